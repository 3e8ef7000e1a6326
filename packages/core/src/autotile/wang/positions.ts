import { Flip } from '../../map/flips.js';
import type { Cell, Grid } from '../../map/grid.js';
import type { WangSet } from '../../map/wang-set.js';

/* A tile has eight positions, numbered clockwise from its top side. The odd ones are corners. */

export const POSITION_COUNT = 8;

export const POSITIONS_OF: Readonly<Record<WangSet['kind'], readonly number[]>> = {
  edge: [0, 2, 4, 6],
  corner: [1, 3, 5, 7],
  mixed: [0, 1, 2, 3, 4, 5, 6, 7],
};

/** A neighbour that has the same side or corner: the step to it, and which of its own positions that is. */
export interface Sharer extends Cell {
  readonly position: number;
}

/** For a cell, the sharers of each of its positions. */
export type SharersAt = (column: number, row: number) => readonly (readonly Sharer[])[];

/** To the neighbour beyond each position. */
interface Steps {
  readonly columns: readonly number[];
  readonly rows: readonly number[];
}

const SQUARE_STEPS: Steps = { columns: [0, 1, 1, 1, 0, -1, -1, -1], rows: [-1, -1, 0, 1, 1, 1, 0, -1] };
/** By the stagger's axis, from a line that is not shifted and from one that is. Tiled takes hexagons for diamonds. */
const STAGGERED_STEPS = {
  x: [
    { columns: [1, 2, 1, 0, -1, -2, -1, 0], rows: [-1, 0, 0, 1, 0, 0, -1, -1] },
    { columns: [1, 2, 1, 0, -1, -2, -1, 0], rows: [0, 0, 1, 1, 1, 0, 0, -1] },
  ],
  y: [
    { columns: [0, 1, 0, 0, -1, -1, -1, 0], rows: [-1, 0, 1, 2, 1, 0, -1, -2] },
    { columns: [1, 1, 1, 0, 0, -1, 0, 0], rows: [-1, 0, 1, 2, 1, 0, -1, -2] },
  ],
};

export function sharersOn({ stagger }: Grid): SharersAt {
  if (!stagger) {
    const sharers = sharersOf(SQUARE_STEPS);
    return () => sharers;
  }
  const byShift = STAGGERED_STEPS[stagger.axis].map(sharersOf);
  const shiftOfEven = stagger.index === 'even' ? 1 : 0;
  return (column, row) => byShift[((stagger.axis === 'x' ? column : row) & 1) ^ shiftOfEven]!;
}

/** Where a position of a tile comes to lie when the tile has these flips. */
export function flippedPosition(position: number, flips: number): number {
  const turned = flips & Flip.diagonal ? 6 - position : position;
  const mirrored = flips & Flip.horizontal ? -turned : turned;
  return wrapped(flips & Flip.vertical ? 4 - mirrored : mirrored);
}

function sharersOf({ columns, rows }: Steps): Sharer[][] {
  const sharer = (direction: number, position: number): Sharer => ({
    column: columns[wrapped(direction)]!,
    row: rows[wrapped(direction)]!,
    position: wrapped(position),
  });
  return POSITIONS_OF.mixed.map((position) => [
    sharer(position, position + 4),
    ...(position % 2 === 1 ? [sharer(position - 1, position + 2), sharer(position + 1, position - 2)] : []),
  ]);
}

function wrapped(position: number): number {
  return position & (POSITION_COUNT - 1);
}
