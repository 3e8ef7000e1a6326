import { expect, it } from 'vitest';
import {
  PROJECT,
  autoLayer,
  intGrid,
  project,
  serving,
  tile,
  tileLayer,
  tileset,
} from '../../../../../tests/support/ldtk-project.js';
import { Flip, type TileMap, loadMap } from '../../index.js';

const load = (...parts: Parameters<typeof project>) => loadMap(PROJECT, serving(project(...parts)));
const withTileset = (fields: Record<string, unknown>) => ({ defs: { tilesets: [tileset(fields)] } });

/** Where a view draws each tile of a layer, in order, as [x, y, the art's x, the art's y]. */
function drawn(map: TileMap, name: string) {
  const layer = map.layer(name);
  const plain: { column: number; row: number; id: number; offset: { x: number; y: number } }[] = [];
  layer.forEachTile(map.bounds, (column, row, id) => {
    if (layer.stackAt(column, row).length === 0) plain.push({ column, row, id, offset: { x: 0, y: 0 } });
  });
  const stacked = layer.stackedTiles().toSorted((a, b) => a.order - b.order);
  return [...plain, ...stacked].map(({ column, row, id, offset }) => {
    const art = map.tile(id)!.art!;
    return [column * map.tileWidth + offset.x, (row + 1) * map.tileHeight - art.height + offset.y, art.x, art.y];
  });
}

it('puts the first layer listed on top', async () => {
  const map = await load([tileLayer('Roofs', []), autoLayer('Grass', []), tileLayer('Ground', [])]);
  expect(map.layers.map(({ name }) => name)).toEqual(['Ground', 'Grass', 'Roofs']);
});

it('makes plain cells of tiles that are alone on the grid, with their flips', async () => {
  const map = await load([tileLayer('A', [tile(0, 0, 8, 0, { f: 1 }), tile(24, 8, 16, 8, { f: 2 })])]);
  const layer = map.layer('A');
  expect([map.columns, map.rows, map.tileWidth, layer.hasStacks]).toEqual([4, 2, 8, false]);
  expect([layer.get(0, 0), layer.get(3, 1)]).toEqual([2, 7]);
  expect([layer.flipsAt(0, 0), layer.flipsAt(3, 1)]).toEqual([Flip.horizontal, Flip.vertical]);
  expect(map.tile(7)?.art).toMatchObject({ image: { url: 'maps/art.png' }, x: 16, y: 8, width: 8, height: 8 });
});

it('keeps every tile of a cell, in the order of the file', async () => {
  const map = await load([tileLayer('A', [tile(8, 0, 16), tile(8, 0, 0), tile(8, 0, 8)])]);
  expect(
    map
      .layer('A')
      .stackAt(1, 0)
      .map(({ id }) => id),
  ).toEqual([3, 1, 2]);
  expect(map.layer('A').get(1, 0)).toBe(2);
});

it('draws a tile on the grid after an earlier one that reaches into its cell from off the grid', async () => {
  const map = await load([autoLayer('A', [tile(3, -2, 8), tile(8, 0, 16)])]);
  expect(drawn(map, 'A')).toEqual([
    [3, -2, 8, 0],
    [8, 0, 16, 0],
  ]);
});

it("keeps a tile's own alpha", async () => {
  const map = await load([autoLayer('A', [tile(0, 0, 0, 0, { a: 0.25 })])]);
  expect(map.layer('A').stackAt(0, 0)).toMatchObject([{ opacity: 0.25 }]);
});

it('keeps a tile that overhangs the level in a cell of the map, and drops one that is wholly outside', async () => {
  const map = await load([autoLayer('A', [tile(-7, 15), tile(32, 0), tile(0, -8)])]);
  expect(map.layer('A').stackedTiles()).toMatchObject([{ column: 0, row: 1, offset: { x: -7, y: 7 } }]);
});

it("keeps a tile from outside the level that its layer's offset brings in", async () => {
  const map = await load([autoLayer('A', [tile(0, 16)], { __pxTotalOffsetY: -8 })]);
  expect(drawn(map, 'A')).toEqual([[0, 16, 0, 0]]);
});

it('rounds a level up to whole cells', async () => {
  const map = await load([tileLayer('A', [tile(32, 16)])], { level: { pxWid: 33, pxHei: 20 } });
  expect([map.columns, map.rows, map.layer('A').get(4, 2), map.level?.width]).toEqual([5, 3, 1, 33]);
});

it('cuts tiles by their source position, through padding and spacing, whatever their tile id', async () => {
  const art = withTileset({ padding: 3, spacing: 2, pxWid: 34, pxHei: 24 });
  const map = await load([tileLayer('A', [tile(0, 0, 23, 13, { t: 0 })])], art);
  expect(map.layer('A').get(0, 0)).toBe(6);
  expect(drawn(map, 'A')).toEqual([[0, 0, 23, 13]]);
  expect(map.tilesets[0]?.sheet).toMatchObject({ margin: 3, spacing: 2, columns: 3, count: 6 });
});

it("shows what there is of a tile that the image's edge cuts short, flipped or not", async () => {
  const map = await load([tileLayer('A', [tile(0, 0, 32), tile(8, 0, 32, 0, { f: 1 })])], withTileset({ pxWid: 35 }));
  expect(drawn(map, 'A')).toEqual([
    [0, 0, 32, 0],
    [13, 0, 32, 0],
  ]);
  expect(map.tile(map.layer('A').get(0, 0))?.art).toMatchObject({ width: 3, height: 8 });
});

it('warns once of tiles from outside the image, and draws nothing for them', async () => {
  const map = await load([tileLayer('A', [tile(0, 0, 64), tile(8, 0, -1, -1)])]);
  expect(drawn(map, 'A')).toEqual([]);
  expect(map.warnings).toEqual([expect.stringContaining('layer "A": tiles outside')]);
});

it("takes a layer's overriding tileset, and lists no tileset that the level does not use", async () => {
  const tilesets = [tileset(), tileset({ uid: 2, relPath: 'snow.png' })];
  const map = await load([tileLayer('A', [tile(0, 0)], { overrideTilesetUid: 2 })], { defs: { tilesets } });
  expect(map.layer('A').get(0, 0)).toBe(9);
  expect(map.tilesets.flatMap(({ images }) => images)).toMatchObject([{ url: 'maps/snow.png' }]);
});

it("warns of tiles from the editor's own icons, which have no file", async () => {
  const map = await load([tileLayer('A', [tile(0, 0)])], withTileset({ relPath: null, embedAtlas: 'LdtkIcons' }));
  expect([map.tilesets, map.warnings]).toEqual([[], [expect.stringContaining('no tileset with an image file')]]);
});

it.each([
  ['top-left', 0, 0, 0, [8, 8]],
  ['centre', 0.5, 0.5, 0, [4, 4]],
  ['bottom-right', 1, 1, 0, [0, 0]],
  ['top-left, flipped', 0, 0, 3, [0, 0]],
])('places art larger than its grid by a pivot at the %s', async (_name, tilePivotX, tilePivotY, f, position) => {
  const layer = tileLayer('A', [tile(8, 8, 0, 0, { f })], {}, { tilePivotX, tilePivotY });
  expect(drawn(await load([layer], withTileset({ tileGridSize: 16 })), 'A')).toEqual([[...position, 0, 0]]);
});

it("reads a layer's opacity, offset, visibility and parallax", async () => {
  const instance = { __opacity: 0.5, __pxTotalOffsetX: 3, __pxTotalOffsetY: -4, visible: false };
  const map = await load([tileLayer('A', [], instance, { parallaxFactorX: 0.25, parallaxScaling: false })]);
  const expected = { opacity: 0.5, offset: { x: 3, y: -4 }, visible: false, parallax: { x: 0.75, y: 1 } };
  expect(map.layer('A')).toMatchObject(expected);
  expect([map.parallaxOrigin, map.warnings]).toEqual([{ x: 16, y: 8 }, []]);
});

it('warns that parallax does not scale a layer', async () => {
  const map = await load([tileLayer('A', [], {}, { parallaxFactorX: 0.25, parallaxScaling: true })]);
  expect(map.warnings).toEqual([expect.stringContaining('parallax scaling')]);
});

it('stacks the tiles of a grid finer than the IntGrid', async () => {
  const values = intGrid('Zones', ['..'], ['a'], { __gridSize: 16 });
  const map = await load([tileLayer('A', [tile(16, 0), tile(24, 8, 8)]), values]);
  expect([map.tileWidth, map.layer('A').stackAt(1, 0).length]).toEqual([16, 2]);
  expect(drawn(map, 'A')).toEqual([
    [16, 0, 0, 0],
    [24, 8, 8, 0],
  ]);
});

it('blocks every cell under a solid tile of a coarser grid', async () => {
  const layers = [tileLayer('Walls', [tile(16, 0)], { __gridSize: 16 }), intGrid('Zones', ['....', '....'], ['a'])];
  const map = await load(layers, withTileset({ tileGridSize: 16 }));
  const rows = [0, 1].map((row) =>
    [0, 1, 2, 3].map((column) => (map.traitsAt(column, row).solid ? '#' : '.')).join(''),
  );
  expect(rows).toEqual(['..##', '..##']);
  expect(drawn(map, 'Walls')).toEqual([[16, 0, 0, 0]]);
  expect(map.layers.filter(({ name, visible }) => name === 'Walls' && visible)).toHaveLength(1);
});

it('finds traits in enum tags, by the ids that LDtk gives where a column is cut short', async () => {
  const enumTags = [
    { enumValueId: 'Solid', tileIds: [5] },
    { enumValueId: 'Upright', tileIds: [5] },
  ];
  const map = await load([tileLayer('A', [tile(0, 0, 0, 8)])], withTileset({ pxWid: 35, enumTags }));
  expect(map.traitsAt(0, 0)).toMatchObject({ solid: true, form: 'upright' });
  expect(map.tile(map.layer('A').get(0, 0))).toMatchObject({
    class: 'Solid',
    properties: { $tags: ['Solid', 'Upright'] },
  });
});

it.each([
  '{ "solid": true, "height": 24, "side": 2, "__proto__": "stone" }',
  'solid=true\r\nheight = 24\r\nside=2\r\n__proto__=stone',
  'A hard rock.\nSolid: True\nheight: 24\nside: 2\n__proto__: stone',
])('finds traits and properties in the custom data %j, and keeps its text', async (data) => {
  const map = await load([tileLayer('A', [tile(0, 0)])], withTileset({ customData: [{ tileId: 0, data }] }));
  expect(map.traitsAt(0, 0)).toMatchObject({ solid: true, form: 'block', height: 24, side: 3 });
  const properties = Object.entries(map.tile(1)!.properties);
  expect(properties).toEqual(
    expect.arrayContaining([
      ['$data', data],
      ['__proto__', 'stone'],
      ['height', 24],
    ]),
  );
});

it.each(['oneWay: true', 'One_way = True'])('finds a one-way platform in the custom data %j', async (data) => {
  const map = await load([tileLayer('Walls', [tile(0, 0)])], withTileset({ customData: [{ tileId: 0, data }] }));
  expect(map.traitsAt(0, 0)).toMatchObject({ solid: false, oneWay: true });
});
