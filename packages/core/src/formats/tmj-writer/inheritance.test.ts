import { describe, expect, it } from 'vitest';
import { type TileMap, loadMap } from '../../index.js';
import { type SaveMapOptions, saveMap } from './index.js';

const int = (name: string, value: number) => ({ name, type: 'int', value });
const ints = (values: Record<string, number>) =>
  `<properties>${Object.entries(values)
    .map(([name, value]) => `<property name="${name}" type="int" value="${value}"/>`)
    .join('')}</properties>`;

/** The project, a template and a tileset, before and after their author has changed every number in them. */
function filesAt(version: number): Record<string, string> {
  const loot = { name: 'loot', type: 'class', propertyType: 'Loot', value: { gold: 20 + version } };
  const foe = [int('hp', 10 + version), { name: 'solid', type: 'bool', value: version === 0 }, loot];
  return {
    project: JSON.stringify([
      { name: 'Foe', type: 'class', members: foe },
      { name: 'Loot', type: 'class', members: [int('gold', 1), int('gems', 30 + version), int('keys', 0)] },
    ]),
    'art/t.tsx': `<tileset tilewidth="8" tileheight="8"><image source="t.png" width="16" height="8"/>
      <tile id="0" type="Foe">${ints({ weight: 40 + version })}</tile></tileset>`,
    'art/orc.tx': `<template><tileset firstgid="1" source="t.tsx"/>
      <object name="Orc ${version}" gid="1" width="${4 + version}" height="4" opacity="0.5" visible="0">
        ${ints({ speed: 50 + version })}
      </object></template>`,
  };
}

const foeAt = (version: number) => ({
  hp: 10 + version,
  solid: version === 0,
  loot: { gold: 20 + version, gems: 30 + version, keys: 0 },
});

function load(text: string, version = 0) {
  const files = filesAt(version);
  return loadMap('maps/a', { project: 'project', read: (url) => Buffer.from(files[url] ?? text) });
}

const tmx = (content: string, attributes = '') =>
  `<map width="1" height="1" tilewidth="8" tileheight="8" ${attributes}>${content}</map>`;
const objects = (content: string) =>
  tmx(`<tileset firstgid="7" source="../art/t.tsx"/><objectgroup>${content}</objectgroup>`);
const saved = (map: TileMap, options?: SaveMapOptions) => JSON.parse(saveMap(map, options));
const afterUpdate = async (text: string, options?: SaveMapOptions) => load(saveMap(await load(text), options), 1);

describe("a class's defaults", () => {
  it('go on following the project, whatever has the class', async () => {
    const colour = '<wangcolor class="Foe" color="#ff0000"/>';
    const tileset = `<tileset firstgid="1" class="Foe" tilewidth="8" tileheight="8">
      <image source="t.png" width="8" height="8"/>
      <tile id="0" type="Foe"><objectgroup><object type="Foe" width="8" height="8"/></objectgroup></tile>
      <wangsets><wangset class="Foe">${colour}</wangset></wangsets></tileset>`;
    const layers = `<group class="Foe"><layer class="Foe"/></group><imagelayer class="Foe"/>
      <objectgroup class="Foe"><object type="Foe"/><object gid="1"/></objectgroup>`;
    const map = await afterUpdate(tmx(tileset + layers, 'class="Foe"'));
    const [wangSet] = map.tilesets[0]!.wangSets!;
    const ofTileset = [map.tilesets[0], map.tile(1), map.tile(1)?.shapes[0], wangSet, wangSet?.colours[0]];
    const owners = [map, map.tree[0], ...map.layers, ...map.objects, ...ofTileset];
    expect(owners.map((owner) => owner?.properties)).toEqual(Array.from({ length: 12 }, () => foeAt(1)));
    expect(map.objects[0]?.traits.solid).toBe(false);
  });

  it('do not take back a value that was set, even to the default', async () => {
    const map = await afterUpdate(objects(`<object type="Foe">${ints({ hp: 10 })}</object>`));
    expect(map.objects[0]?.properties).toEqual({ ...foeAt(1), hp: 10 });
  });

  it.each([
    tmx(`<properties><property name="boss" type="class" propertytype="Foe"><properties>
      <property name="loot" type="class" propertytype="Loot">${ints({ keys: 2 })}</property>
      </properties></property></properties>`),
    JSON.stringify({
      width: 1,
      height: 1,
      tilewidth: 8,
      tileheight: 8,
      layers: [],
      properties: [{ name: 'boss', type: 'class', propertytype: 'Foe', value: { loot: { keys: 2 } } }],
    }),
  ])('stay out of class values at any depth (%#)', async (text) => {
    expect(saved(await load(text)).properties[0].value).toEqual({ loot: { keys: 2 } });
    const { properties } = await afterUpdate(text);
    expect(properties.boss).toEqual({ ...foeAt(1), loot: { gold: 21, gems: 31, keys: 2 } });
  });

  it('give way to a value that the game has written', async () => {
    const map = await load(tmx('', 'class="Foe"'));
    Object.assign(map.properties, { hp: 3 });
    expect(saved(map).properties).toEqual([int('hp', 3)]);
  });
});

it('a tile object follows its tile in all that it does not set', async () => {
  const map = await afterUpdate(objects(`<object gid="7"/><object gid="7">${ints({ weight: 40, hp: 10 })}</object>`));
  expect(map.objects.map(({ properties }) => properties)).toEqual([
    { ...foeAt(1), weight: 41 },
    { ...foeAt(1), weight: 40, hp: 10 },
  ]);
});

describe('an instance of a template', () => {
  const ORC = objects('<object id="1" template="../art/orc.tx" x="3" y="5"/>');

  it('is saved as one, by a path from the saved file', async () => {
    const [layer] = saved(await load(ORC), { url: 'saves/1/a.tmj' }).layers;
    expect(layer.objects).toEqual([{ id: 1, template: '../../art/orc.tx', x: 3, y: 5 }]);
    expect((await afterUpdate(ORC)).objects[0]).toMatchObject({
      name: 'Orc 1',
      width: 5,
      shape: { id: 7 },
      properties: { ...foeAt(1), weight: 41, speed: 51 },
    });
  });

  it('keeps its overrides', async () => {
    const fields = 'name="Orc 0" type="Elf" gid="8" width="4" height="9" opacity="1" visible="1"';
    const map = await afterUpdate(
      objects(`<object template="../art/orc.tx" ${fields}>${ints({ speed: 50 })}</object>`),
    );
    expect(map.objects[0]).toMatchObject({
      name: 'Orc 0',
      class: 'Elf',
      shape: { id: 8 },
      width: 4,
      height: 9,
      opacity: 1,
      visible: true,
      properties: { speed: 50 },
    });
  });

  it('is detached by embedTilesets, and still follows the project', async () => {
    const [orc] = (await afterUpdate(ORC, { embedTilesets: true })).objects;
    expect(orc).toMatchObject({ name: 'Orc 0', properties: { ...foeAt(1), weight: 40, speed: 50 } });
  });

  it('is detached when the game has changed it', async () => {
    const [renamed, faster] = await Promise.all([load(ORC), load(ORC)]);
    Object.assign(renamed.objects[0]!, { name: 'Chief' });
    Object.assign(faster.objects[0]!.properties, { speed: 99 });
    expect(saved(renamed).layers[0].objects[0]).toMatchObject({ name: 'Chief', properties: [int('speed', 50)] });
    expect(saved(faster).layers[0].objects[0]).toMatchObject({ name: 'Orc 0', properties: [int('speed', 99)] });
  });
});

describe("the editor's own settings", () => {
  it('never give out the id of a deleted layer or object again', async () => {
    const layer = '<objectgroup id="2"><object id="3"/><object/></objectgroup>';
    const file = saved(await load(tmx(layer, 'nextlayerid="9" nextobjectid="40"')));
    expect(file).toMatchObject({ nextlayerid: 9, nextobjectid: 41, layers: [{ objects: [{ id: 3 }, { id: 40 }] }] });
  });

  it.each(['', 'nextlayerid="1" nextobjectid="0"', 'nextlayerid="x" nextobjectid="-4"'])(
    'go above the ids in use, from %j',
    async (attributes) => {
      const file = saved(await load(tmx('<objectgroup id="2"><object id="3"/></objectgroup>', attributes)));
      expect(file).toMatchObject({ nextlayerid: 3, nextobjectid: 4 });
    },
  );

  it('keep the export target, the chunk size and the compression level', async () => {
    const settings =
      '<editorsettings><chunksize width="8" height="4"/><export target="a.lua" format="lua"/></editorsettings>';
    const again = await load(saveMap(await load(tmx(settings, 'compressionlevel="7"'))));
    expect(saved(again, { url: 'saves/a.tmj' })).toMatchObject({
      compressionlevel: 7,
      editorsettings: { chunksize: { width: 8, height: 4 }, export: { target: '../maps/a.lua', format: 'lua' } },
    });
  });
});
