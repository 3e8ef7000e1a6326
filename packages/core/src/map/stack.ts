import type { Point } from '../maths/rect.js';

/** One of several tiles in a cell, or one that is shifted or faded by itself. LDtk's layers have them; Tiled's do not. */
export interface StackedTile {
  readonly column: number;
  readonly row: number;
  /** The tile's id in the map. */
  readonly id: number;
  /** Its {@link Flip} bits. */
  readonly flips: number;
  /** From where the tile would be drawn, in the editor's pixels. */
  readonly offset: Point;
  /** From 0, clear, to 1. */
  readonly opacity: number;
  /** A layer's stacked tiles are drawn over its plain cells, from the lowest order to the highest. */
  readonly order: number;
}

/** A stacked tile for a new layer. They are drawn in the order of their list, unless they state an `order`. */
export type StackedTileOptions = Pick<StackedTile, 'column' | 'row' | 'id'> &
  Partial<Pick<StackedTile, 'flips' | 'offset' | 'opacity' | 'order'>>;

/** Whether two stacks of one cell hold the same. A plain cell has none. */
export function isSameStack(a: readonly StackedTile[] = [], b: readonly StackedTile[] = []): boolean {
  return a.length === b.length && a.every((tile, index) => isSameTile(tile, b[index]!));
}

function isSameTile(a: StackedTile, b: StackedTile): boolean {
  const looksSame = a.id === b.id && a.flips === b.flips && a.opacity === b.opacity;
  return looksSame && a.offset.x === b.offset.x && a.offset.y === b.offset.y && a.order === b.order;
}
