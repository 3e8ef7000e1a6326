/**
 * Bits that say how a quad meets the picture, and what its shader can leave out. In software WebGL and on weak GPUs
 * every one of those steps costs a good part of a texture read.
 */
export const Finish = {
  /** Covers whatever is there. */
  none: 0,
  /** Is hidden by what has `written` itself nearer. */
  tested: 1 << 0,
  /** Is tested, and hides what comes later and lies behind it. */
  written: 1 << 1,
  /** Shows only where it would fail the test. */
  hidden: 1 << 2,
  /** Has a colour under its art, and so needs no blending. */
  opaque: 1 << 3,
  /** Keeps only its opaque texels. */
  solidPart: 1 << 4,
  /** Keeps only the rest. */
  sheerPart: 1 << 5,
  /** Is opaque where its art is half so or more, and has holes elsewhere. */
  cutOut: 1 << 6,
  /** Is nearer than the fog, or no part of the world. */
  fogless: 1 << 7,
  /** Is no part of the world. */
  unlit: 1 << 8,
  /** Has white vertices. */
  untinted: 1 << 9,
  /** Shows its art at full size or more, and so needs no mipmap. */
  enlarged: 1 << 10,
  /** Has texels that cover whole pixels, if the view lies on the target's. */
  exact: 1 << 11,
  /** Is seen at such a slant that a pixel covers several texels one way. */
  slanted: 1 << 12,
  /** Is opaque, and shows its colour only where its art has none at all. */
  filled: 1 << 13,
  /** Shows one cell of a swatch, and none of its neighbours. */
  oneCell: 1 << 14,
} as const;

/** Sky and background: neither fog nor lamps reach them. */
export const BACKDROP = Finish.fogless | Finish.unlit;
