export const SAMPLINGS = ['crisp', 'smooth', 'nearest'] as const;

/**
 * How art is enlarged. `crisp` keeps pixel art sharp, and mixes two texels only in a screen pixel that straddles them.
 * `smooth` blends between texels, for painted art. `nearest` never mixes, so texels differ in width at a fractional zoom.
 *
 * Tilesets need no padding or extruding: no zoom, camera position or pixel ratio shows a seam or a neighbouring tile's
 * colour, and `smooth` blends across the borders of ground tiles. Flat and isometric pictures scroll by whole device
 * pixels, so art does not shimmer. Shrunk art is averaged, and in the distance trilinearly. Sprites and tile objects
 * are averaged down to 1/8 of their size, and sampled below that.
 */
export type Sampling = (typeof SAMPLINGS)[number];
