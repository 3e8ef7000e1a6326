import { expect, it } from 'vitest';
import * as tiled from '../../../../../tests/support/tiled-world.js';
import {
  EditHistory,
  Flip,
  type TerrainOptions,
  TileLayer,
  type TileMap,
  fillTerrain,
  loadMap,
  paintTerrain,
  streamMap,
} from '../../index.js';

interface Sketch {
  /** Each tile's colours, clockwise from its top side. `a` is the first colour, and `.` is none. */
  readonly tiles: readonly string[];
  readonly kind?: string;
  readonly tileset?: object;
  readonly map?: object;
  /** The id in every cell at first. */
  readonly ground?: number;
  readonly size?: number;
  readonly probabilities?: Record<string, number>;
}

const NAMES = ['a', 'b', 'c'];

/** The tiles in which two colours share the corners, from all of the first to all of the second. */
function cornerTiles([first, second]: string): string[] {
  return Array.from({ length: 16 }, (_, mask) =>
    [0, 1, 2, 3].map((bit) => `.${(mask >> bit) & 1 ? second : first}`).join(''),
  );
}

const sideTiles = (pair: string): string[] => cornerTiles(pair).map((tile) => `${tile.slice(1)}.`);

function wangSet(
  name: string,
  kind: string,
  tiles: readonly string[],
  firstTile = 0,
  probabilities: Sketch['probabilities'] = {},
) {
  return {
    name,
    type: kind,
    colors: NAMES.map((colour) => ({ name: colour, color: '#000000', probability: probabilities[colour] })),
    wangtiles: tiles.map((tile, index) => ({
      tileid: firstTile + index,
      wangid: Array.from(tile, (colour) => NAMES.indexOf(colour) + 1),
    })),
  };
}

async function sketch({ tiles, kind = 'corner', tileset, map: fields, ground = 1, size = 5, probabilities }: Sketch) {
  const sheet = { tilewidth: 8, tileheight: 8, image: 'a.png', imagewidth: 8, imageheight: 800 };
  const layer = { type: 'tilelayer', name: 'Ground', width: size, height: size, data: Array(size ** 2).fill(ground) };
  const json = {
    width: size,
    height: size,
    tilewidth: 8,
    tileheight: 8,
    layers: [layer],
    ...fields,
    tilesets: [{ firstgid: 1, ...sheet, wangsets: [wangSet('Set', kind, tiles, 0, probabilities)], ...tileset }],
  };
  const map = await loadMap('a.tmj', { read: () => Buffer.from(JSON.stringify(json)) });
  return { map, layer: map.layer('Ground'), tiles };
}

/** The colour at a point of a cell's picture, each way from -1 to 1. */
function colourAt(map: TileMap, column: number, row: number, x: number, y: number): string {
  const layer = map.layer('Ground');
  const flips = layer.flipsAt(column, row);
  const mirrored = [flips & Flip.horizontal ? -x : x, flips & Flip.vertical ? -y : y];
  const [artX, artY] = flips & Flip.diagonal ? mirrored.toReversed() : mirrored;
  const position = Number('701682543'[(artY! + 1) * 3 + artX! + 1]);
  const colours = map.tilesets[0]!.wangSets!.map(({ tiles }) => tiles.get(layer.get(column, row))).find(Boolean);
  return NAMES[(colours?.[position] ?? 0) - 1] ?? '.';
}

/** The colours at the corners of the grid, with `!` where the cells there disagree. */
function corners(map: TileMap, { column, row, columns, rows } = map.bounds): string[] {
  const at = (x: number, y: number): string => {
    const cells = [
      [-1, -1],
      [-1, 0],
      [0, -1],
      [0, 0],
    ].filter(([dx, dy]) => x + dx! >= 0 && y + dy! >= 0 && x + dx! < columns && y + dy! < rows);
    const found = new Set(
      cells.map(([dx, dy]) => colourAt(map, column + x + dx!, row + y + dy!, -2 * dx! - 1, -2 * dy! - 1)),
    );
    return found.size > 1 ? '!' : [...found][0]!;
  };
  return Array.from({ length: rows + 1 }, (_, y) => Array.from({ length: columns + 1 }, (__, x) => at(x, y)).join(''));
}

const idsOf = (layer: TileLayer): number[] => [...layer.copyPatch(layer.extent).cells];
const shareOf = (layer: TileLayer, id: number): number =>
  idsOf(layer).filter((each) => each === id).length / idsOf(layer).length;

it('paints a whole cell, one corner, and the far corner of the map', async () => {
  const { map, layer } = await sketch({ tiles: cornerTiles('ab') });
  expect(paintTerrain(layer, 1, 1, 'b')).toBe(true);
  paintTerrain(layer, 3, 1, 2, { part: 'top-right' });
  paintTerrain(layer, 0, 4, 'b');
  paintTerrain(layer, 5, 5, 'b', { part: 'top-left' });
  expect(corners(map)).toEqual(['aaaaaa', 'abbaba', 'abbaaa', 'aaaaaa', 'bbaaaa', 'bbaaab']);
});

it('leads through the colours between two that no tile joins', async () => {
  const { map, layer } = await sketch({ tiles: [...cornerTiles('ab'), ...cornerTiles('bc')] });
  expect(paintTerrain(layer, 2, 2, 'c')).toBe(true);
  expect(corners(map)).toEqual(['aaaaaa', 'abbbba', 'abccba', 'abccba', 'abbbba', 'aaaaaa']);
});

it('paints the cell alone, and says so, where the set has no way to its neighbours', async () => {
  const { layer } = await sketch({ tiles: cornerTiles('ab'), ground: 0, size: 3 });
  expect(paintTerrain(layer, 1, 1, 'b')).toBe(false);
  expect(idsOf(layer)).toEqual([0, 0, 0, 0, 16, 0, 0, 0, 0]);
  paintTerrain(layer, 1, 1, null);
  expect(shareOf(layer, 0)).toBe(1);
});

it('grows an infinite map into emptiness, and erases it again', async () => {
  const { map, layer } = await sketch({
    tiles: cornerTiles('.a').slice(1),
    map: { infinite: true, layers: [{ type: 'tilelayer', name: 'Ground', chunks: [] }] },
  });
  const area = { column: -41, row: -8, columns: 3, rows: 3 };
  paintTerrain(layer, -40, -7, 'a');
  expect([layer.extent, corners(map, area)]).toEqual([area, ['....', '.aa.', '.aa.', '....']]);
  paintTerrain(layer, -40, -7, 0);
  expect(layer.tilesInUse()).toEqual([]);
});

it('lays a road side by side in an edge set, and a crossing in a whole cell', async () => {
  const { layer, tiles } = await sketch({ kind: 'edge', tiles: sideTiles('ab') });
  paintTerrain(layer, 0, 0, 'b', { part: 'right' });
  paintTerrain(layer, 1, 0, 'b', { part: 'bottom' });
  paintTerrain(layer, 3, 3, 'b');
  const sidesAt = (column: number, row: number) => tiles[layer.get(column, row) - 1]!.replaceAll('.', '');
  expect([sidesAt(0, 0), sidesAt(1, 0), sidesAt(1, 1), sidesAt(0, 1)]).toEqual(['abaa', 'aabb', 'baaa', 'aaaa']);
  expect([sidesAt(3, 3), sidesAt(3, 2), sidesAt(4, 3), sidesAt(4, 4)]).toEqual(['bbbb', 'aaba', 'aaab', 'aaaa']);
  expect(() => paintTerrain(layer, 0, 0, 'b', { part: 'top-left' })).toThrow('one of: cell, top, right, bottom, left');
});

it('paints only the sides of a mixed set with a colour that is never on a corner', async () => {
  const { layer, tiles } = await sketch({
    kind: 'mixed',
    tiles: sideTiles('.b').map((tile) => tile.replaceAll('.', 'a')),
  });
  expect(paintTerrain(layer, 2, 2, 'b')).toBe(true);
  expect([tiles[layer.get(2, 2) - 1], tiles[layer.get(2, 1) - 1]]).toEqual(['babababa', 'aaaabaaa']);
});

it('erases from a blob set, keeps a lone blob, and leaves other tiles alone', async () => {
  const { layer } = await sketch({ kind: 'mixed', tiles: ['........', '..a.....', '..a...a.', '......a.'], ground: 0 });
  for (const [column, id] of [2, 3, 3, 4].entries()) layer.set(column, 0, id);
  layer.set(1, 1, 50);
  expect(paintTerrain(layer, 1, 0, null)).toBe(true);
  expect(idsOf(layer).slice(0, 7)).toEqual([1, 0, 2, 4, 0, 0, 50]);
});

it.each([
  [{ rotate: true }, ['.b.a.a.a', '.b.b.a.a']],
  [{ hflip: true, vflip: true }, ['.b.a.a.a', '.b.b.a.a', '.b.a.a.b']],
])('turns tiles as %o allows', async (transformations, borders) => {
  const tiles = ['.a.a.a.a', '.b.b.b.b', ...borders];
  const { map, layer } = await sketch({ tiles, size: 3, tileset: { transformations } });
  expect(paintTerrain(layer, 1, 1, 'b')).toBe(true);
  expect(corners(map)).toEqual(['aaaa', 'abba', 'abba', 'aaaa']);
  expect(layer.tilesInUse().some(({ flips }) => flips & Flip.diagonal)).toBe('rotate' in transformations);
});

it.each([
  [true, 1],
  [false, 8],
])('with preferuntransformed %s, lays a plain tile in %i ways', async (preferuntransformed, ways) => {
  const transformations = { rotate: true, hflip: true, preferuntransformed };
  const { map, layer } = await sketch({ tiles: ['.a.a.a.a'], size: 12, tileset: { transformations } });
  fillTerrain(layer, map.bounds, 'a');
  expect(layer.tilesInUse()).toHaveLength(ways);
});

it('chooses by probability, the same way each time, unless the seed differs', async () => {
  const tileset = {
    tiles: [
      { id: 1, probability: 0.25 },
      { id: 2, probability: 0 },
    ],
  };
  const { map, layer } = await sketch({ tiles: Array(3).fill('.a.a.a.a'), size: 50, tileset });
  const filled = (options: TerrainOptions) => (fillTerrain(layer, map.bounds, 'a', options), idsOf(layer));
  const first = filled({});
  expect([shareOf(layer, 2), shareOf(layer, 3)]).toEqual([expect.closeTo(0.2, 1), 0]);
  expect(filled({ seed: 1 })).not.toEqual(first);
  expect(filled({ seed: 0 })).toEqual(first);
  expect(filled({ choose: (tiles, column) => tiles[column % 2]! }).slice(0, 4)).toEqual([1, 2, 1, 2]);

  layer.set(0, 0, 3);
  paintTerrain(layer, 1, 1, 'a');
  expect(layer.get(0, 0)).toBe(3);
});

it('takes the likelier colour where two would lead equally well', async () => {
  const tiles = [
    ...cornerTiles('.a').slice(1),
    ...cornerTiles('.b').slice(1),
    ...cornerTiles('ac'),
    ...cornerTiles('bc'),
  ];
  const { map, layer } = await sketch({ tiles, ground: 0, probabilities: { a: 0.001 } });
  paintTerrain(layer, 2, 2, 'c');
  expect(corners(map)[1]).toBe('.bbbb.');
});

it('keeps the seam to one corner where three colours meet in a set of pairs', async () => {
  const { map, layer } = await sketch({ tiles: ['ab', 'bc', 'ac'].flatMap(cornerTiles), size: 12 });
  const wanted = (column: number, row: number) => (row < 6 ? 'c' : column < 6 ? 'a' : 'b');
  expect(fillTerrain(layer, { column: -9, row: -9, columns: 99, rows: 99 }, wanted, { part: 'top-left' })).toBe(false);
  const strays = corners(map).flatMap((line, row) =>
    line.split('').filter((colour, column) => colour !== wanted(column, row)),
  );
  expect(strays).toEqual(['!']);
});

it('fills in the transition between two colours of one stroke', async () => {
  const { map, layer } = await sketch({ tiles: ['ab', 'bc'].flatMap(cornerTiles) });
  expect(fillTerrain(layer, map.bounds, (column) => (column < 3 ? 'c' : 'a'))).toBe(true);
  for (const line of corners(map)) expect(line).toMatch(/^c+b{1,2}a+$/);
});

it.each(['x', 'y'].flatMap((axis) => ['odd', 'even'].map((index) => [axis, index])))(
  'joins the diamonds of a map staggered along %s, %s',
  async (staggeraxis, staggerindex) => {
    const { map, layer } = await sketch({
      tiles: cornerTiles('ab'),
      size: 7,
      map: { orientation: 'staggered', staggeraxis, staggerindex },
    });
    paintTerrain(layer, 3, 3, 'b');
    const middle = map.grid.cellToWorld(3, 3);
    layer.forEachTile(map.bounds, (column, row) => {
      const { x, y } = map.grid.cellToWorld(column, row);
      // A tile's top-left corner is the top of its diamond.
      for (const [right, down] of [
        [-1, -1],
        [1, -1],
        [1, 1],
        [-1, 1],
      ] as const) {
        const distance = Math.abs(x + 2 * (right - down) - middle.x) + Math.abs(y + 2 * (right + down) - middle.y);
        expect(colourAt(map, column, row, right, down)).toBe(distance === 4 ? 'b' : 'a');
      }
    });
  },
);

it('takes a colour from the set in use nearby, or from the one that is named', async () => {
  const wangsets = [wangSet('Summer', 'corner', cornerTiles('ab')), wangSet('Winter', 'corner', cornerTiles('ab'), 20)];
  const { layer } = await sketch({ tiles: [], ground: 21, tileset: { wangsets } });
  paintTerrain(layer, 0, 0, 'b');
  paintTerrain(layer, 4, 4, 'b', { set: 'Summer' });
  expect([layer.get(0, 0), layer.get(4, 4)]).toEqual([36, 16]);
});

it('mends across the border of two streamed levels, once both are in', async () => {
  const art = tiled.tileset({
    imageheight: 64,
    tilecount: 16,
    wangsets: [wangSet('Set', 'corner', cornerTiles('ab'))],
  });
  const level = { rows: [',,', ',,'], fields: { tilesets: [{ firstgid: 1, ...art }] } };
  const { read } = tiled.servingWorld({ west: { x: 0, ...level }, east: { x: 32, ...level } });
  const map = await streamMap(tiled.WORLD, { read });
  expect(() => paintTerrain(map.layer('Ground'), 1, 0, 'b')).toThrow('"east", and that is not loaded');
  await map.loadAround({ x: 0, y: 0 }, 100);
  expect(paintTerrain(map.layer('Ground'), 1, 0, 'b')).toBe(true);
  expect([corners(map, { column: 0, row: 0, columns: 4, rows: 2 }), map.layer('Ground').get(1, -1)]).toEqual([
    ['abbaa', 'abbaa', 'aaaaa'],
    0,
  ]);
});

it('finishes the border before it throws what a listener threw, and is one stroke to undo', async () => {
  const { map, layer } = await sketch({ tiles: cornerTiles('ab'), size: 3 });
  const history = new EditHistory(map);
  const stop = map.onEdit(() => {
    throw new Error('listener');
  });
  expect(() => paintTerrain(layer, 1, 1, 'b')).toThrow('listener');
  expect(corners(map)).toEqual(['aaaa', 'abba', 'abba', 'aaaa']);
  stop();
  history.undo();
  expect(shareOf(layer, 1)).toBe(1);
});

it('refuses bad arguments, and paints nothing then', async () => {
  const { map, layer } = await sketch({ tiles: cornerTiles('ab') });
  const paint = (options: object) => () => paintTerrain(layer, 1, 1, 'b', options);
  expect(() => paintTerrain(layer, 1, 1, 'lava')).toThrow('The map has no Wang colour "lava". It has: "a", "b", "c".');
  expect(() => paintTerrain(layer, 1, 1, 'B')).toThrow('Did you mean "b"?');
  expect(() => paintTerrain(layer, 5, 1, 'b')).toThrow('column must be a whole number from 0 to 4');
  expect(() => paintTerrain(layer, 1, 1, 1.5)).toThrow('A terrain must be');
  expect(() => paintTerrain(new TileLayer(), 1, 1, 'b')).toThrow('layer must be a tile layer of a map');
  expect(paint({ parts: 'top' })).toThrow('part');
  expect(paint({ set: 'Spring' })).toThrow('no Wang set "Spring"');
  expect(paint({ choose: () => ({ id: 1, flips: 0 }) })).toThrow('one of the tiles');
  expect(() => fillTerrain(layer, map.bounds, (_, row) => (row < 4 ? 'b' : 'lava'))).toThrow('"lava"');
  expect(shareOf(layer, 1)).toBe(1);
});
