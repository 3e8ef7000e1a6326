import type { Anchor } from '../../map/tileset.js';

/** Tiled's names for the anchors of tile objects. */
export const ALIGNMENTS: ReadonlyMap<string, Anchor> = new Map(
  ['topleft', 'top', 'topright', 'left', 'center', 'right', 'bottomleft', 'bottom', 'bottomright'].map(
    (name, index) => [name, { x: (index % 3) / 2, y: Math.floor(index / 3) / 2 }],
  ),
);
