import type { Grid } from '../../map/grid.js';
import { type Outline, mapOutline, rectangle } from '../../map/outline.js';
import { type Convex, NOISE, linesAlong } from './convex.js';
import { cutPolygon } from './cut-polygon.js';

/** A whole cell, from the top-left of its box in the world. */
export function cellOutline(grid: Grid): Outline {
  const { width, height } = grid.cellsToWorld({ column: 0, row: 0, columns: 1, rows: 1 });
  if (!grid.stagger) return rectangle({ x: 0, y: 0, width, height });
  const inColumns = grid.stagger.axis === 'x';
  const [length, breadth, step] = inColumns ? [width, height, grid.cellWidth] : [height, width, grid.cellHeight];
  const along = [0, length - step, step, length, step, length - step];
  const across = [breadth / 2, 0, 0, breadth / 2, breadth, breadth];
  const points = along.map((value, index) =>
    inColumns ? { x: value, y: across[index]! } : { x: across[index]!, y: value },
  );
  return { points, closed: true };
}

/** False if a corner is too far away to compute with. */
export function isComputable({ points }: Outline): boolean {
  return points.every(({ x, y }) => Math.abs(x) + Math.abs(y) < Number.MAX_SAFE_INTEGER);
}

/** The convex pieces of an outline. One that is not computable has none. */
export function cutOutline(outline: Outline): Convex[] {
  if (!isComputable(outline)) return [];
  const { points, closed } = mapOutline(outline, ({ x, y }) => ({ x: withoutNoise(x), y: withoutNoise(y) }));
  return closed ? cutPolygon(points) : linesAlong(points);
}

/** Scaling and projecting leave a corner a hair off the round number that it shares with its neighbour. */
function withoutNoise(value: number): number {
  const round = Math.round(value * 256) / 256;
  return Math.abs(value - round) < NOISE ? round + 0 : value;
}
