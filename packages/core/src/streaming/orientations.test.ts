import { expect, it } from 'vitest';
import { run } from '../../../../tests/support/streamed-road.js';
import { type LevelPlan, WORLD, objectLayer, servingWorld } from '../../../../tests/support/tiled-world.js';
import { type TileMap, World, loadMap, streamMap } from '../index.js';

const ISOMETRIC = { orientation: 'isometric', tilewidth: 32 };
const OBLIQUE = { orientation: 'oblique', skewx: 4, skewy: 0 };
const STAGGERED = { orientation: 'staggered', tilewidth: 32, staggeraxis: 'y', staggerindex: 'odd' };
const HEXAGONAL = { orientation: 'hexagonal', staggeraxis: 'x', staggerindex: 'even', hexsidelength: 8 };

const EXTRAS = [
  objectLayer('Things', [{ id: 1, name: 'chest', x: 20, y: 12 }], { offsetx: 2 }),
  { type: 'imagelayer', name: 'Sign', image: 'sign.png', offsetx: 3, offsety: 5, parallaxx: 0.5 },
];

/** A level of 4 × 3 cells, and at `x`, `y` from it one of 2 × 4. */
function pair(fields: object, x: number, y: number, ofSecond: object = {}): Record<string, LevelPlan> {
  return {
    a: { x: 100, y: 7, rows: [',,,,', ',,,,', ',,,#'], layers: EXTRAS, fields: { ...fields } },
    b: { x: 100 + x, y: 7 + y, rows: [',#', ',,', ',,', '#,'], layers: EXTRAS, fields: { ...fields, ...ofSecond } },
  };
}

/** Where the editor would draw each tile, object and picture, with the map's corner at `x`, `y` and the view on 0, 0. */
function pictureOf(map: TileMap, x: number, y: number): string[] {
  const { grid, parallaxOrigin } = map;
  const drawn: string[] = [];
  for (const layer of map.layers) {
    const { offset, parallax } = layer.effective;
    const left = x + offset.x - (x + parallaxOrigin.x) * (1 - parallax.x);
    const draw = (what: string | number, across: number, down: number) =>
      drawn.push(`${what} ${left + across} ${y + offset.y + down}`);
    if (layer.kind === 'image') draw(layer.name, 0, 0);
    for (const object of layer.kind === 'objects' ? layer.objects : [])
      draw(object.name, grid.worldToEditorX(object.x, object.y), grid.worldToEditorY(object.x, object.y));
    if (layer.kind !== 'tiles') continue;
    layer.forEachTile(map.bounds, (column, row) =>
      draw(layer.get(column, row), grid.cellToEditorX(column, row), grid.cellToEditorY(column, row)),
    );
  }
  return drawn;
}

it.each([
  // Four columns on is 64 right and 32 down, and the fourth row puts the picture's corner 16 further left.
  ['isometric', pair(ISOMETRIC, 48, 32), [4, 0], 48],
  ['oblique', pair(OBLIQUE, 12, 48), [0, 3], 0],
  ['staggered', pair(STAGGERED, 0, 24, { staggerindex: 'even' }), [0, 3], 0],
  ['hexagonal', pair(HEXAGONAL, -24, 16), [-2, 1], 0],
] as const)('joins %s levels as the editor shows them, from either', async (_, levels, [column, row], originX) => {
  const { read } = servingWorld(levels);
  const alone = await Promise.all(['a', 'b'].map((level) => loadMap(WORLD, { read, level })));
  for (const level of ['a', 'b']) {
    const map = await streamMap(WORLD, { read, level });
    await map.loadAround({ x: 0, y: 0 }, Infinity);
    const shown = alone.flatMap((own) => pictureOf(own, own.level!.x, own.level!.y));
    expect(pictureOf(map, 100 + originX, 7).toSorted()).toEqual(shown.toSorted());
    const wall = map.grid.cellToWorld(column + 1, row);
    expect([map.levelAt(wall)?.name, new World(map).isFree({ ...wall, width: 1, height: 1 })]).toEqual(['b', false]);
  }
});

it.each([
  [pair(ISOMETRIC, 52, 31), /level "b": it lies off the isometric grid of "a"\. In Tiled, move it to 148, 39\./],
  [pair(STAGGERED, 16, 24), /level "b": its cells do not continue those of "a"/],
  [pair(ISOMETRIC, 48, 32, { tilewidth: 64 }), /level "b": its cells are isometric, 64 × 16/],
])('refuses levels that share no grid (%#)', async (levels, message) => {
  await expect(streamMap(WORLD, { read: servingWorld(levels).read })).rejects.toThrow(message);
});

it.each([
  ['isometric', pair(ISOMETRIC, 48, 32)],
  ['staggered', pair(STAGGERED, 128, 0)],
])('lets a hero cross a border between %s levels, and be restored there', async (_, levels) => {
  const open = () => streamMap(WORLD, { read: servingWorld(levels).read, loadRadius: 24 });
  const [map, later] = [await open(), new World(await open())];
  const world = new World(map);
  const { x, y } = map.grid.cellToWorld(0, 0);
  const hero = world.spawn({ x: x - 1, y: y - 1, width: 2, height: 2, vx: 4 * map.grid.cellWidth });
  await run(world, 62);
  expect(map.grid.worldToCell(hero.x + 1, hero.y + 1)).toEqual({ column: 4, row: 0 });
  map.layer('Ground').set(4, 2, 2);
  expect(later.restore(JSON.parse(JSON.stringify(world.snapshot())))).toMatchObject({ mapChanged: false, lost: [] });
  await run(later, 3);
  expect(later.map.layer('Ground').get(4, 2)).toBe(2);
});
