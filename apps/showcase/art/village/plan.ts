import type { Terrain } from './ground.js';
import type { HOUSES } from './houses.js';
import type { PLANTS } from './plants.js';
import type { PROPS } from './props.js';
import type { TREES } from './trees.js';

export type Spot = readonly [x: number, y: number];
export type Area = readonly [column: number, row: number, columns: number, rows: number];

/** Where each of a table of pictures is put. */
export type Sites<Table> = { readonly [Name in keyof Table]?: readonly Spot[] };

/** An object for the game: a point, or with a size a rectangle. */
export interface Place {
  readonly name?: string;
  readonly type?: string;
  readonly spot: Spot;
  readonly size?: Spot;
  readonly properties?: Readonly<Record<string, string | number>>;
}

/** Where everything in a village is, in cells. */
export interface Plan {
  readonly columns: number;
  readonly rows: number;
  /** The terrain at a corner of the cells. */
  readonly terrainAt: (x: number, y: number) => Terrain;
  /** How many cells a point lies inside the forest, which is negative in the clearing. */
  readonly forestDepth: (x: number, y: number) => number;
  /** Each house's western column, and the row before its door. */
  readonly houses?: Sites<typeof HOUSES>;
  readonly stalls?: readonly Spot[];
  /** The deck of each. They run from west to east. */
  readonly bridges?: readonly Area[];
  /** Stretches from west to east: the column and row at which each starts, and its length. */
  readonly fences?: readonly (readonly [...Spot, length: number])[];
  /** The cell that each stands in and blocks. */
  readonly trees?: Sites<typeof TREES>;
  readonly props?: Sites<typeof PROPS>;
  /** The foot of each. These block nothing. */
  readonly plants?: Sites<typeof PLANTS>;
  readonly waterWheels?: readonly Spot[];
  readonly places: readonly Place[];
}

/** How far a point is from a line through these spots. */
export function distanceTo(line: readonly Spot[], x: number, y: number): number {
  const distances = line.slice(1).map(([toX, toY], index) => {
    const [fromX, fromY] = line[index]!;
    const [across, down] = [toX - fromX, toY - fromY];
    const share = Math.max(0, Math.min(1, ((x - fromX) * across + (y - fromY) * down) / (across ** 2 + down ** 2)));
    return Math.hypot(x - fromX - share * across, y - fromY - share * down);
  });
  return Math.min(...distances);
}
