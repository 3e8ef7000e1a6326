import type { Point } from '../../maths/rect.js';

/** Tiled's names for the anchors of tile objects. */
export const ALIGNMENTS: ReadonlyMap<string, Point> = new Map(
  ['topleft', 'top', 'topright', 'left', 'center', 'right', 'bottomleft', 'bottom', 'bottomright'].map(
    (name, index) => [name, { x: (index % 3) / 2, y: Math.floor(index / 3) / 2 }],
  ),
);
