// The shape of the fairground: an island of lawns and ponds, with avenues that meet at a round square.
import { noise } from '../drawing/noise.js';
import type { Terrain } from '../tiles/terrain.js';

/** In cells. The dry land then has about two cells for each of 20,000 wanderers. */
export const SIZE = 232;
export const MIDDLE = SIZE / 2;

const SQUARE = 7.5;
/** The radii of the ring roads. */
export const RINGS = [17, 40, 66, 94];
/** Right of and below the middle, and the radius. Each is repeated at every quarter turn. */
const PONDS = [
  [11, 26, 4.2],
  [49, 21, 6.5],
  [30, 76, 4.5],
] as const;

export const lengthOf = (right: number, down: number): number => Math.sqrt(right * right + down * down);

/** How many cells a corner of the grid is from water. It is negative under water. */
function inland(column: number, row: number): number {
  const [right, down] = [column - MIDDLE, row - MIDDLE];
  const coast = MIDDLE - 8 - Math.sqrt(lengthOf(right * right, down * down)) + noise(column / 9, row / 9, 5) * 3;
  const turns = [
    [right, down],
    [-down, right],
    [-right, -down],
    [down, -right],
  ] as const;
  const banks = PONDS.flatMap(([x, y, radius]) => turns.map((turn) => lengthOf(turn[0] - x, turn[1] - y) - radius));
  return Math.min(coast * 0.6, Math.min(...banks) + noise(column / 3, row / 3, 6));
}

/** The terrain at a corner of the grid. */
export function terrainAt(column: number, row: number): Terrain {
  const shore = inland(column, row);
  if (shore < 1.8) return shore < -2 ? 'sea' : shore < 0 ? 'shallows' : 'sand';
  // The fountain stands in the middle of a cell, so the roads are centred on that.
  const [across, along] = [Math.abs(column - MIDDLE - 0.5), Math.abs(row - MIDDLE - 0.5)];
  const [radius, offAvenue] = [lengthOf(across, along), Math.min(across, along)];
  if (shore < 3.2) return 'grass';
  if (radius < SQUARE || (offAvenue < 2 && shore > 4.5)) return 'cobbles';
  const isLane = Math.abs(across - along) < 1.5 && radius > RINGS[0]!;
  if (isLane || RINGS.some((ring) => Math.abs(radius - ring) < 1.2)) return 'path';
  const growth = noise(column / 6, row / 6, 7);
  return growth > 0.35 ? 'meadow' : growth < -0.4 && radius > RINGS[0]! ? 'woodland' : 'grass';
}
