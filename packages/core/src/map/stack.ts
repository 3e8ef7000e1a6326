import type { Point } from '../maths/rect.js';

/** One of several tiles in a cell, or one that is shifted or faded by itself. LDtk's layers have them; Tiled's do not. */
export interface StackedTile {
  readonly column: number;
  readonly row: number;
  readonly id: number;
  readonly flips: number;
  /** From where the tile would be drawn, in the editor's pixels. */
  readonly offset: Point;
  readonly opacity: number;
  /** A layer's stacked tiles are drawn over its plain cells, from the lowest order to the highest. */
  readonly order: number;
}

/** They are drawn in the order of their list. */
export type StackedTileOptions = Pick<StackedTile, 'column' | 'row' | 'id'> &
  Partial<Pick<StackedTile, 'flips' | 'offset' | 'opacity'>>;
