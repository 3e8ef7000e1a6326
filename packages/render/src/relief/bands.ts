import type { PerspectiveLens } from '../optics/perspective-lens.js';

/** A range of distances from the eye over which level ground is read at one level of detail. */
export interface Band {
  readonly from: number;
  readonly to: number;
  /** A texel is two to this power world pixels wide. */
  readonly level: number;
  /** Whether a pixel takes two reads, along the slant. */
  readonly isSlanted: boolean;
}

/** A linear filter takes in every texel while a pixel spans no more than this many. */
const MOST_TEXELS = 1 / 0.6;
/** In device pixels. A band starts this far under the nearer one, so that rounding leaves no gap. */
const OVERLAP = 0.25;

/**
 * Cuts level ground `height` below the eye into bands, from far to near. How much ground a pixel covers depends on the
 * distance alone, so the bands do a mipmap's work without a shader having to. The last runs to `lens.far`, or stops
 * where `coarsest` is no longer enough if `stopsShort`.
 */
export function bandsOf(
  lens: PerspectiveLens,
  height: number,
  levels: { readonly finest: number; readonly coarsest: number; readonly stopsShort: boolean },
): Band[] {
  const focal = lens.focalLength * lens.screen.resolution;
  const bands: Band[] = [];
  let from = 0;
  for (let step = -1; from < lens.far && levels.finest + step <= levels.coarsest; step++) {
    const level = levels.finest + Math.max(step, 0);
    const isSlanted = step >= 0;
    // At distance d a pixel covers d / focal across, and d² / (focal × height) along the slant.
    const span = MOST_TEXELS * 2 ** level;
    const reach = Math.min(span * focal, Math.sqrt(span * (isSlanted ? 2 : 1) * focal * height));
    const isLast = isSlanted && level === levels.coarsest && !levels.stopsShort;
    const to = isLast ? lens.far : Math.min(reach, lens.far);
    if (to > from) bands.unshift({ from: underlap(lens, height, from), to, level, isSlanted });
    from = Math.max(from, to);
  }
  return bands;
}

/** The distance at which to start ground that must meet other ground ending at `distance`. */
export function underlap(lens: PerspectiveLens, height: number, distance: number): number {
  const perPixel = distance ** 2 / (lens.focalLength * lens.screen.resolution * height);
  return Math.max(distance - OVERLAP * perPixel, distance / 2);
}
