// The lie of the land. Terrain belongs to the corners of cells, and every figure here is in cells.
import { noise } from '../drawing/noise.js';
import type { Terrain } from '../tiles/terrain.js';

export const COLUMNS = 54;
export const ROWS = 50;

type Disc = readonly [x: number, y: number, radius: number];
type Point = readonly [x: number, y: number];

const LAND: readonly Disc[] = [
  [26, 24, 18.5],
  [26.5, 11.5, 9],
  [19, 12, 8],
  [33, 12, 8],
  [13, 19, 9],
  [41, 23, 9.5],
  [14.5, 35, 9.4],
  [38, 35, 9],
];
const WATER: readonly Disc[] = [
  [26.5, 49, 9.6],
  [2.5, 27, 4.5],
  [8.5, 26.5, 2.8],
];
const WOODS: readonly Disc[] = [
  [11, 17, 8],
  [16, 9, 3],
  [8, 33, 3],
  [38, 12, 5.5],
  [44, 35, 2.5],
];
const SQUARE: Disc = [26.5, 31, 3.7];
const HIGH_STREET: readonly [Point, Point] = [
  [26.5, 18],
  [26.5, 38],
];
// prettier-ignore
const ROADS: readonly (readonly Point[])[] = [
  [[13.5, 37.5], [16, 37.5], [19, 34.5], [33, 34.5], [38, 32.5], [41.5, 30.5], [41.5, 28]],
  [[33, 26.5], [19, 26.5], [16.5, 23], [15, 20.5], [12, 18.5]],
];

function length(dx: number, dy: number): number {
  return Math.sqrt(dx * dx + dy * dy);
}

/** How far inside the nearest disc a point lies; negative outside. */
function depthIn(discs: readonly Disc[], x: number, y: number): number {
  return Math.max(...discs.map(([centreX, centreY, radius]) => radius - length(x - centreX, y - centreY)));
}

function distanceToStretch([fromX, fromY]: Point, [toX, toY]: Point, x: number, y: number): number {
  const [dx, dy] = [toX - fromX, toY - fromY];
  const share = Math.max(0, Math.min(1, ((x - fromX) * dx + (y - fromY) * dy) / (dx * dx + dy * dy)));
  return length(x - fromX - dx * share, y - fromY - dy * share);
}

function isOnRoad(x: number, y: number): boolean {
  return ROADS.some((road) => road.slice(1).some((to, index) => distanceToStretch(road[index]!, to, x, y) < 0.85));
}

export function terrainAt(x: number, y: number): Terrain {
  const inland = Math.min(depthIn(LAND, x, y) + noise(x / 3.5, y / 3.5, 1) * 0.9, -depthIn(WATER, x, y));
  if (inland < -2.2) return 'sea';
  if (inland < 0) return 'shallows';
  if (inland < 1.6 + Math.max(0, y - 38) * 0.4) return 'sand';
  if (depthIn([SQUARE], x, y) > 0 || distanceToStretch(...HIGH_STREET, x, y) < 1) return 'cobbles';
  if (isOnRoad(x, y) || depthIn([SQUARE], x, y) > -0.7) return 'path';
  if (depthIn(WOODS, x, y) + noise(x / 2, y / 2, 2) > 0) return 'woodland';
  return noise(x / 3, y / 3, 3) > 0.15 ? 'meadow' : 'grass';
}
