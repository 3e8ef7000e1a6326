// The lie of the land. Terrain belongs to the corners of cells and heights to their middles. Places are in cells.
import { noise } from '../drawing/noise.js';
import type { Terrain } from '../tiles/terrain.js';

export const COLUMNS = 78;
export const ROWS = 72;
/** The highest rise that the hero climbs, and the height of the crag on which the keep stands, in pixels. */
export const STEP = 8;
export const CRAG = 48;

type Disc = readonly [x: number, y: number, radius: number];
type Point = readonly [x: number, y: number];
type Line = readonly Point[];

// prettier-ignore
const LAND: readonly Disc[] = [
  [38, 38, 23], [38, 16, 13.2], [28, 14.5, 11.4], [49, 14.5, 11.4], [21, 22, 11], [15, 35, 11.5],
  [61, 31, 13], [56, 55, 12], [27, 52, 10], [14, 52, 8.5], [63, 44, 8],
];
// prettier-ignore
const BAYS: readonly Disc[] = [[38.5, 64.4, 10], [2, 45, 5]];
// prettier-ignore
const POOLS: readonly Disc[] = [[22.5, 18, 2.3], [23, 33.5, 2.4]];
// prettier-ignore
const RIVER: Line = [[23, 18], [23, 34], [21, 39], [21, 47], [23, 53], [21, 60], [21, 66]];
// prettier-ignore
const WOODS: readonly Disc[] = [[12, 33, 9], [17, 22, 7], [9, 40, 3], [27, 9, 4], [55, 16, 6], [29, 31, 3], [47, 31, 3]];
// prettier-ignore
const CRAG_TOP: readonly Disc[] = [[38.5, 17, 11.4], [31.5, 12.5, 7.6], [45.5, 12.5, 7.6], [31.5, 20.8, 7.4], [45.5, 20.8, 7.4], [23.5, 20, 7]];
/** Each hill, and its height in steps. */
// prettier-ignore
const HILLS: readonly (readonly [Disc, number])[] = [[[63, 27, 14.5], 5], [[13, 55, 7.5], 2], [[15, 21, 7.5], 2]];
const SQUARE: Disc = [38.5, 45.5, 4.7];
// prettier-ignore
const HIGH_STREET: Line = [[38.5, 24], [38.5, 52]];
// prettier-ignore
const ROADS: readonly Line[] = [
  [[35, 43], [16, 43], [13, 39], [12.5, 33]],
  [[17, 43], [16, 48], [14.5, 54]],
  [[27, 50.5], [55.5, 50.5], [55.5, 52]],
  [[42, 42.5], [55, 42.5], [59.5, 39], [62.5, 35], [62.5, 29]],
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

function distanceTo(line: Line, x: number, y: number): number {
  return Math.min(...line.slice(1).map((to, index) => distanceToStretch(line[index]!, to, x, y)));
}

function inlandAt(x: number, y: number): number {
  return Math.min(depthIn(LAND, x, y) + noise(x / 3.5, y / 3.5, 1) * 0.9, -depthIn(BAYS, x, y));
}

export function terrainAt(x: number, y: number): Terrain {
  const inland = inlandAt(x, y);
  if (inland < -2.2) return 'sea';
  if (inland < 0 || distanceTo(RIVER, x, y) < 1.2 || depthIn(POOLS, x, y) > 0) return 'shallows';
  if (inland < 1.6 + Math.max(0, y - 54) * 0.12) return 'sand';
  if (depthIn([SQUARE], x, y) > 0 || distanceTo(HIGH_STREET, x, y) < 1.6) return 'cobbles';
  if (ROADS.some((road) => distanceTo(road, x, y) < 1.05) || depthIn([SQUARE], x, y) > -0.7) return 'path';
  if (depthIn(WOODS, x, y) + noise(x / 2, y / 2, 2) > 0) return 'woodland';
  return noise(x / 3, y / 3, 3) > 0.15 ? 'meadow' : 'grass';
}

/** In pixels. Where a hill meets the beach, it ends in a cliff. */
export function heightAt(column: number, row: number): number {
  const [x, y] = [column + 0.5, row + 0.5];
  if (inlandAt(x, y) < 2.6) return 0;
  const onCrag = depthIn(CRAG_TOP, x, y);
  if (onCrag > 0) return CRAG;
  const ledge = onCrag + noise(x / 4, y / 4, 5) * 0.9 > -2.6 ? CRAG / 2 : 0;
  // Hills go by squares of four cells, which makes terraces wide enough to read in a plan.
  const [hillX, hillY] = [column | 1, row | 1];
  const steps = HILLS.map(([disc, top]) => Math.min(top, (depthIn([disc], hillX, hillY) / disc[2]) * (top + 1.6)));
  return Math.max(ledge, Math.floor(Math.max(...steps)) * STEP);
}
