import { expect, it, vi } from 'vitest';
import { Flip, loadMap, propertyType } from '../../index.js';

const tileset = (name: string, tiles = '') =>
  `<tileset name="${name}" tilewidth="8" tileheight="8"><image source="t.png" width="32" height="8"/>${tiles}</tileset>`;
const properties = (values: Record<string, string>) =>
  `<properties>${Object.entries(values)
    .map(([name, value]) => `<property name="${name}" value="${value}"/>`)
    .join('')}</properties>`;

const FILES: Record<string, string> = {
  'sets/t.png': '',
  'sets/ground.tsx': tileset('ground'),
  'sets/props.tsx': tileset(
    'props',
    `<tile id="2" type="Chest">${properties({ a: 'tile', b: 'tile', c: 'tile' })}</tile>`,
  ),
  'parts/chest.tx': `<template><tileset firstgid="11" source="../sets/props.tsx"/>
    <object gid="${0x80000000 + 13}" width="20" height="10">${properties({ b: 'template', c: 'template' })}</object></template>`,
  'parts/area.tx': `<template><object id="9" name="Pool" type="Water" x="5" width="30" height="20" rotation="90" visible="0" opacity="0.5">
    <properties><property name="song" type="file" value="drip.ogg"/></properties><ellipse/></object></template>`,
  'parts/area.json': JSON.stringify({
    type: 'template',
    object: {
      id: 9,
      name: 'Pool',
      type: 'Water',
      x: 5,
      width: 30,
      height: 20,
      rotation: 90,
      visible: false,
      opacity: 0.5,
      ellipse: true,
      properties: [{ name: 'song', type: 'file', value: 'drip.ogg' }],
    },
  }),
};
const GROUND = '<tileset firstgid="1" source="sets/ground.tsx"/>';
const PROPS = '<tileset firstgid="40" source="./sets/props.tsx"/>';

function load(objects: string, before = GROUND, others: Record<string, string> = {}) {
  const map = `<map width="1" height="1" tilewidth="8" tileheight="8">${before}<objectgroup name="Things">${objects}</objectgroup></map>`;
  const files: Record<string, string> = { ...FILES, 'a.tmx': map, ...others };
  return loadMap('a.tmx', { read: vi.fn((url: string) => Buffer.from(files[url]!)) });
}

it.each(['parts/area.tx', 'parts/area.json'])(
  'gives an object all that it leaves out, but not its place, from %s',
  async (template) => {
    const objects = [{ id: 3, y: 2, template }];
    const json = JSON.stringify({
      width: 1,
      height: 1,
      tilewidth: 8,
      tileheight: 8,
      layers: [{ type: 'objectgroup', objects }],
    });
    for (const map of [
      await load(`<object id="3" y="2" template="${template}"/>`),
      await load('', '', { 'a.tmx': json }),
    ]) {
      expect(map.objects).toMatchObject([
        {
          id: 3,
          x: 0,
          y: 2,
          name: 'Pool',
          class: 'Water',
          width: 30,
          height: 20,
          rotation: Math.PI / 2,
          visible: false,
          opacity: 0.5,
          shape: { kind: 'ellipse' },
        },
      ]);
      expect(propertyType(map.objects[0]!.properties, 'song')).toEqual({ kind: 'file', url: 'parts/drip.ogg' });
    }
  },
);

it('lets an object override it, even with the values that are otherwise defaults', async () => {
  const { objects } = await load(`<object template="parts/area.tx" name="Well" class="Hole" width="1" height="2"
    rotation="0" visible="1" opacity="1"><polygon points="0,0"/></object>`);
  expect(objects).toMatchObject([
    {
      name: 'Well',
      class: 'Hole',
      width: 1,
      height: 2,
      rotation: 0,
      visible: true,
      opacity: 1,
      shape: { kind: 'polygon' },
    },
  ]);
});

it("lays an object's properties over its template's, and those over its tile's", async () => {
  const { objects } = await load(`<object template="parts/chest.tx">${properties({ c: 'own' })}</object>`);
  expect(objects).toMatchObject([{ class: 'Chest', properties: { a: 'tile', b: 'template', c: 'own' } }]);
});

it("counts an inherited gid in the template's tileset, and an overriding one in the map", async () => {
  const map = await load(
    '<object template="parts/chest.tx"/><object template="parts/chest.tx" gid="2"/>',
    GROUND + PROPS,
  );
  expect(map.objects.map(({ shape }) => shape)).toEqual([
    { kind: 'tile', id: 42, flips: Flip.horizontal },
    { kind: 'tile', id: 2, flips: 0 },
  ]);
  expect(map.tilesets).toHaveLength(2);
});

it('adds a tileset that the map does not list, once, and reads each file once', async () => {
  const objects = ['parts/chest.tx', 'parts/../parts/chest.tx', 'parts/copy.tx'].map(
    (path) => `<object template="${path}"/>`,
  );
  const map = await load(objects.join(''), GROUND, { 'parts/copy.tx': FILES['parts/chest.tx']! });
  expect(map.tilesets).toMatchObject([{ name: 'ground' }, { name: 'props', firstId: 5 }]);
  expect(map.objects.map(({ shape }) => shape.kind === 'tile' && map.tile(shape.id)?.art?.x)).toEqual([16, 16, 16]);
  const urls = vi.mocked(map.read!).mock.calls.flat();
  expect(urls).toEqual([...new Set(urls)]);
});

it('does not let an added tileset cover a stray id of the map', async () => {
  const map = await load(
    '<object template="parts/chest.tx"/>',
    `${GROUND}<layer><data encoding="csv">6</data></layer>`,
  );
  expect([map.tile(6), map.tilesets[1]?.firstId]).toEqual([undefined, 7]);
});

it("does not take the next tileset's tile for one that the template's tileset lacks", async () => {
  const template = '<template><tileset firstgid="1" source="sets/ground.tsx"/><object gid="40"/></template>';
  const map = await load('<object template="b.tx"/>', GROUND + PROPS, { 'b.tx': template });
  expect(map.objects[0]?.shape.kind).toBe('rectangle');
  expect(map.warnings).toEqual([expect.stringContaining('b.tx, object: no tileset covers the tile id 40')]);
});

it("serves a tile's collision shapes, where a missing one only warns", async () => {
  const shapes =
    '<objectgroup><object template="../parts/area.tx"/><object id="2" template="gone.tx" x="3"/></objectgroup>';
  const map = await load('', GROUND, { 'sets/ground.tsx': tileset('ground', `<tile id="0">${shapes}</tile>`) });
  expect(map.tile(1)?.shapes).toMatchObject([
    { width: 30, shape: { kind: 'ellipse' } },
    { x: 3, width: 0 },
  ]);
  expect(map.warnings).toEqual([expect.stringContaining('tile 0, object 2: sets/gone.tx could not be read')]);
});

const referringTo = (path: string) => `<template><object template="${path}"/></template>`;

it('may be made from another', async () => {
  const map = await load('<object template="b.tx"/>', GROUND, { 'b.tx': referringTo('parts/area.tx') });
  expect(map.objects).toMatchObject([{ name: 'Pool' }]);
});

it.each([
  ['unreadable-file', 'a.tmx, layer "Things", object 6: b.tx could not be read', {}],
  ['invalid-file', 'b.tx: a Tiled template expected, "tileset" found', { 'b.tx': tileset('t') }],
  ['invalid-file', 'b.tx, object: it is missing', { 'b.tx': '<template/>' }],
  ['invalid-file', 'b.tx, object: the template refers to itself (b.tx → b.tx)', { 'b.tx': referringTo('./b.tx') }],
  [
    'invalid-file',
    'refers to itself (b.tx → c.tx → b.tx)',
    { 'b.tx': referringTo('c.tx'), 'c.tx': referringTo('b.tx') },
  ],
])('is refused as %s: %s', async (code, problem, files) => {
  const loading = load('<object id="6" template="b.tx"/>', GROUND, files);
  await expect(loading).rejects.toMatchObject({ code, message: expect.stringContaining(problem) });
});
