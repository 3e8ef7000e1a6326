import { crc32, inflateSync } from 'node:zlib';
import { expect, it } from 'vitest';
import { PROJECT, intGrid, project, serving, tile } from '../../../../../tests/support/ldtk-project.js';
import { type TileMap, type TraitsCallback, World, loadMap } from '../../index.js';

const load = (...parts: Parameters<typeof project>) => loadMap(PROJECT, serving(project(...parts)));
const rowsOf = (map: TileMap, cell: (column: number, row: number) => unknown) =>
  Array.from({ length: map.rows }, (_row, row) =>
    Array.from({ length: map.columns }, (_column, column) => cell(column, row)).join(''),
  );
const solids = (map: TileMap) => rowsOf(map, (column, row) => (map.traitsAt(column, row).solid ? '#' : '.'));
const valuesOf = (map: TileMap, name: string) =>
  rowsOf(map, (column, row) => map.tile(map.layer(name).get(column, row))?.properties.value ?? '.');

it("gives the first IntGrid layer's values as its ids, and their names as classes", async () => {
  const map = await load([intGrid('Land', ['12..', '..21'], ['grass', 'sand'])]);
  expect(rowsOf(map, (column, row) => map.layer('Land').get(column, row))).toEqual(['1200', '0021']);
  expect(map.tile(2)).toMatchObject({ class: 'sand', properties: { value: 2, colour: '#ff102030' } });
});

it('shows each value as a square of its colour, from a valid PNG', async () => {
  const intGridValues = [
    { value: 70, color: '#FF8001' },
    { value: 1, color: '#000000' },
  ];
  const map = await load([intGrid('Land', ['1...', '....'], [], {}, { intGridValues })]);
  const { art, tileset } = map.tile(70)!;
  expect([map.layer('Land').visible, tileset.renderSize, art?.width, art?.height]).toEqual([true, 'grid', 1, 1]);

  const png = Buffer.from(await (await fetch(art!.image.url)).arrayBuffer());
  const start = png.indexOf('IDAT');
  const end = start + 4 + png.readUint32BE(start - 4);
  const pixel = art!.y * (1 + 3 * png.readUint32BE(16)) + 1 + 3 * art!.x;
  expect(inflateSync(png.subarray(start + 4, end)).toString('hex', pixel, pixel + 3)).toBe('ff8001');
  expect(png.readUint32BE(end)).toBe(crc32(png.subarray(start, end)));
});

it('hides the values under their auto tiles, which are not solid by the name of the layer', async () => {
  const art = { __tilesetDefUid: 1, autoLayerTiles: [tile(0, 0), tile(0, 8)] };
  const map = await load([intGrid('Collisions', ['....', '1...'], ['dirt'], art)]);
  expect(map.layers).toMatchObject([
    { name: 'Collisions', class: 'IntGrid', visible: false },
    { name: 'Collisions', class: 'AutoLayer', visible: true },
  ]);
  expect(solids(map)).toEqual(['....', '#...']);
});

it.each([
  ['Land', ['Walls', 'solid_2', 'dirt', 'Not_solid'], '##..'],
  ['Collisions', ['dirt', 'ladder', 'DeepWater', 'Lava_wall'], '#..#'],
])('decides by their names which values of a layer %s are solid', async (name, names, row) => {
  expect(solids(await load([intGrid(name, ['1234', '....'], names)]))).toEqual([row, '....']);
});

it.each([
  ['OneWay', 'oneWay'],
  ['oneway', 'oneWay'],
  ['One_way_platforms', 'oneWay'],
  ['Ladders', 'ladder'],
  ['sensor_2', 'sensor'],
])('makes a value named %s %s, even among walls', async (name, trait) => {
  const map = await load([intGrid('Collisions', ['1...', '....'], [name])]);
  expect(map.traitsAt(0, 0)).toMatchObject({ solid: false, [trait]: true });
});

it("takes traits from a value's group, and forms from its name", async () => {
  const intGridValues = [
    { value: 1, identifier: 'stone', color: '#000000', groupUid: 1 },
    { value: 2, identifier: 'Ceiling', color: '#000000', groupUid: 0 },
  ];
  const definition = { intGridValues, intGridValuesGroups: [{ uid: 1, identifier: 'walls' }] };
  const map = await load([intGrid('Land', ['12..', '....'], [], {}, definition)]);
  expect(map.tile(1)).toMatchObject({ traits: { solid: true }, properties: { group: 'walls' } });
  expect(map.tile(2)?.traits).toEqual({ form: 'ceiling' });
});

const lowLand: TraitsCallback = (subject) => {
  if (subject.kind === 'layer' && subject.name === 'Land') return { height: 3 };
  return subject.properties.value === 2 ? { solid: true } : { solid: false };
};

it('lets the traits callback overrule names', async () => {
  const json = project([intGrid('Land', ['12..', '....'], ['wall', 'water'])]);
  const map = await loadMap(PROJECT, { ...serving(json), traits: lowLand });
  expect([solids(map), map.traitsAt(1, 0).height]).toEqual([['.#..', '....'], 3]);
});

it('chooses a cell on which every IntGrid layer is exact', async () => {
  const layers = [intGrid('Coarse', ['.12'], ['a', 'b'], { __gridSize: 12 }), intGrid('Fine', ['1..2'], ['a', 'b'])];
  const map = await load(layers, { level: { pxHei: 8 } });
  expect(map.tileWidth).toBe(4);
  expect(valuesOf(map, 'Coarse')).toEqual(['...11122', '...11122']);
  expect(valuesOf(map, 'Fine')).toEqual(['11....22', '11....22']);
});

it('keeps the extra column of a shifted layer, which blocks where it is drawn', async () => {
  const map = await load([intGrid('Land', ['....1', '.....'], ['Wall'], { pxOffsetX: -4, __pxTotalOffsetX: -4 })]);
  expect(valuesOf(map, 'Land')).toEqual(['....1', '.....']);
  expect(map.warnings).toEqual([]);
  expect(new World(map).raycast({ x: 0, y: 1 }, { x: 99, y: 1 })?.x).toBe(4 * map.tileWidth - 4);
});

it('warns once of a value that the layer does not define', async () => {
  const map = await load([intGrid('Land', ['1771', '....'], ['a'])]);
  expect(valuesOf(map, 'Land')).toEqual(['1..1', '....']);
  expect(map.warnings).toEqual([expect.stringContaining('the value 7')]);
});

it('reads the sparse cells and unnumbered values of LDtk 0.7', async () => {
  const instance = {
    intGridCsv: undefined,
    intGrid: [
      { coordId: 1, v: 0 },
      { coordId: 6, v: 1 },
    ],
  };
  const intGridValues = [
    { identifier: 'walls', color: '#ffffff' },
    { identifier: null, color: '#0000ff' },
  ];
  const map = await load([intGrid('Land', ['....', '....'], [], instance, { intGridValues })], {
    root: { jsonVersion: '0.7.2' },
  });
  expect([valuesOf(map, 'Land'), solids(map)]).toEqual([
    ['.1..', '..2.'],
    ['.#..', '....'],
  ]);
});
