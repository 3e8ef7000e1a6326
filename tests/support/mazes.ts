/* Maps of every orientation, for the tests of paths and behaviours. */

import {
  type Actor,
  type ActorOptions,
  type Cell,
  type Point,
  TileLayer,
  TileMap,
  type TileMapOptions,
  World,
  type WorldOptions,
} from '../../packages/core/src/index.js';

export type Layout = Pick<TileMapOptions, 'tileWidth' | 'tileHeight'> & Partial<TileMapOptions>;

/** A body of 8 × 8 fits a cell of each. */
export const LAYOUTS: [string, Layout][] = [
  ['orthogonal', { tileWidth: 16, tileHeight: 16 }],
  ['oblong orthogonal', { tileWidth: 24, tileHeight: 10 }],
  ['isometric', { orientation: 'isometric', tileWidth: 32, tileHeight: 16 }],
  ['oblique', { orientation: 'oblique', tileWidth: 16, tileHeight: 16, skew: { x: 6, y: 0 } }],
  ['staggered', { orientation: 'staggered', tileWidth: 32, tileHeight: 16 }],
  [
    'column-staggered',
    { orientation: 'staggered', tileWidth: 32, tileHeight: 16, stagger: { axis: 'x', index: 'even' } },
  ],
  ['pointy hexagonal', { orientation: 'hexagonal', tileWidth: 28, tileHeight: 32, stagger: { sideLength: 16 } }],
  [
    'flat hexagonal',
    { orientation: 'hexagonal', tileWidth: 32, tileHeight: 28, stagger: { axis: 'x', sideLength: 16 } },
  ],
];

/** `#` is a wall, which is tile 1 of the layer "tiles". */
export function mazeOf(rows: readonly string[], layout: Layout, options?: WorldOptions): World {
  const { tilesets, columns } = TileMap.fromRows(rows, { tileSize: 16 });
  const size = { columns, rows: rows.length };
  const cells = Uint32Array.from(rows.join(''), (character) => Number(character === '#'));
  const layers = [new TileLayer({ name: 'tiles', patches: [{ column: 0, row: 0, ...size, cells }] })];
  return new World(new TileMap({ ...size, ...layout, tilesets, layers }), options);
}

/** A seeded sequence from 0 to 1. */
export function dice(seed: number): () => number {
  const world = new World(TileMap.fromRows(['.'], { tileSize: 1 }), { seed });
  return () => world.random();
}

export function randomRows(random: () => number, size: number, solidShare: number): string[] {
  const row = () => Array.from({ length: size }, () => (random() < solidShare ? '#' : '.')).join('');
  return Array.from({ length: size }, row);
}

export function openCells(rows: readonly string[]): Cell[] {
  return rows.flatMap((line, row) => Array.from(line).flatMap((cell, column) => (cell === '#' ? [] : { column, row })));
}

export function middleOf({ x, y, width, height }: Actor): Point {
  return { x: x + width / 2, y: y + height / 2 };
}

/** An actor, of 8 × 8 by default, in the middle of a cell. */
export function spawnIn(world: World, { column, row }: Cell, options: Partial<ActorOptions> = {}): Actor {
  const { width = 8, height = 8 } = options;
  const { x, y } = world.map.grid.cellToWorld(column, row);
  return world.spawn({ x: x - width / 2, y: y - height / 2, width, height, ...options });
}

export function distance(from: Point, to: Point): number {
  return Math.hypot(to.x - from.x, to.y - from.y);
}
