import { Flip } from './flips.js';

/** Clockwise. */
export const COMPASS_POINTS = ['north', 'east', 'south', 'west'] as const;

/** A direction in the world. North is towards smaller y. */
export type CompassPoint = (typeof COMPASS_POINTS)[number];

const OTHER_NAMES: Readonly<Record<CompassPoint, RegExp>> = {
  north: /^(?:north|up|top)$/,
  east: /^(?:east|right)$/,
  south: /^(?:south|down|bottom)$/,
  west: /^(?:west|left)$/,
};

/** The sides that a text such as "north, east" or "up left" lists, or `undefined` if it has any other word. */
export function sidesNamed(text: string): CompassPoint[] | undefined {
  const words = text
    .toLowerCase()
    .split(/[\s,;|&]+/)
    .filter(Boolean);
  const named = words.map((word) => COMPASS_POINTS.find((side) => OTHER_NAMES[side].test(word)));
  return named.includes(undefined) ? undefined : COMPASS_POINTS.filter((side) => named.includes(side));
}

/** A direction along one of the world's axes. */
export interface AxisDirection {
  /** Whether it runs along x. */
  readonly horizontal: boolean;
  /** 1 towards east or south, and -1 towards west or north. */
  readonly sign: number;
}

/** Where a tile's direction points once the tile is flipped. */
export function directionOf(point: CompassPoint, flips = 0): AxisDirection {
  const horizontal = (point === 'east' || point === 'west') === ((flips & Flip.diagonal) === 0);
  const isMirrored = (flips & (horizontal ? Flip.horizontal : Flip.vertical)) !== 0;
  return { horizontal, sign: (point === 'east' || point === 'south') === isMirrored ? -1 : 1 };
}
