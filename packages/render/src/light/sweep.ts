/** Bytes of brightness, row by row. */
export interface Glow {
  texels: Uint8Array;
  width: number;
  height: number;
}

/** Where light comes from, and how far it goes along each axis, in texels from a glow's corner. */
export interface Source {
  x: number;
  y: number;
  reachX: number;
  reachY: number;
}

/** Rectangles that stop light, four numbers each: left, top, right and bottom, in texels. They may have no thickness. */
export class Blockers {
  readonly sides: number[] = [];
  /** How many of `sides` are in use. */
  length = 0;
}

/** The least depth, in texels. It keeps slopes finite beside the source. */
const NEAREST = 1e-4;
const STEEPEST = 1e9;

/** One quarter of the light of a source. Depth is measured away from the source, and slope is sideways over depth. */
class Beam {
  /** The blockers ahead, four numbers each: least and most depth, and the texels at which they begin and end sideways. */
  #ahead = new Float64Array(0);
  #aheadLength = 0;
  /** The slopes that are still lit, as pairs from least to most. */
  #lit = new Float64Array(0);
  #spare = new Float64Array(0);
  #litLength = 0;
  /** For each texel of a line, with one more at each end: the share of it that is lit. */
  #cover = new Float64Array(0);
  /** 1 where a blocker's side lies just before that texel of `#cover`. */
  #barrier = new Uint8Array(0);
  // The line in hand. As arguments, the fractions would be allocated.
  #first = 0;
  #count = 0;
  #middle = 0.5;
  #depth = 0.5;

  /** @param axis 0 to move along x, and 1 along y. */
  shine(glow: Glow, source: Source, blockers: Blockers, axis: number, sign: number): void {
    const { texels, width, height } = glow;
    const start = axis ? source.y : source.x;
    const middle = (this.#middle = axis ? source.x : source.y);
    const reach = axis ? source.reachY : source.reachX;
    const reachAcross = axis ? source.reachX : source.reachY;
    const lineStride = axis ? width : 1;
    const stride = axis ? 1 : width;
    const step = 1 / reachAcross;
    this.#begin(glow, source, blockers, axis, sign);
    const cover = this.#cover;
    const barrier = this.#barrier;

    let line = (sign > 0 ? Math.ceil(start - 0.5) : Math.floor(start - 0.5)) | 0;
    for (; line >= 0 && line < (axis ? height : width) && this.#litLength > 0; line += sign) {
      const depth = (this.#depth = Math.max((line + 0.5 - start) * sign, 2 * NEAREST));
      const left = 1 - (depth * depth) / (reach * reach);
      if (left <= 0) break;
      const half = Math.min(depth + NEAREST, reachAcross * Math.sqrt(left));
      const first = (this.#first = Math.max(Math.ceil(middle - half - 0.5), 0) | 0);
      const count = (this.#count = (Math.min(Math.floor(middle + half - 0.5) + 1, axis ? width : height) - first) | 0);
      if (count <= 0) continue;
      for (let at = 0; at < count + 2; at++) cover[at] = barrier[at] = 0;
      this.#passBlockers();
      this.#measureCover();

      let across = (first + 0.5 - middle) * step;
      for (let at = 1, texel = line * lineStride + first * stride; at <= count; at++, texel += stride, across += step) {
        // Mixing in the neighbours hides the texels' steps along a shadow's edge. It must not reach through a wall.
        const seen = cover[at - 1 + barrier[at]!]! + 2 * cover[at]! + cover[at + 1 - barrier[at + 1]!]!;
        const nearness = left - across * across;
        const brightness = ((255 / 4) * seen * nearness * nearness + 0.5) | 0;
        if (brightness > texels[texel]!) texels[texel] = brightness;
      }
    }
  }

  #begin({ width, height }: Glow, source: Source, { sides, length }: Blockers, axis: number, sign: number): void {
    if (this.#cover.length < width + height + 2) {
      this.#cover = new Float64Array(2 * (width + height + 2));
      this.#barrier = new Uint8Array(this.#cover.length);
    }
    // A blocker splits at most one span of slopes, and its shadow only widens from then on.
    if (this.#ahead.length < length + 4) {
      this.#ahead = new Float64Array(2 * length + 4);
      this.#lit = this.#ahead.slice();
      this.#spare = this.#ahead.slice();
    }
    this.#lit[0] = -STEEPEST;
    this.#lit[1] = STEEPEST;
    this.#litLength = 2;
    const start = axis ? source.y : source.x;
    const ahead = this.#ahead;
    let kept = 0;
    for (let at = 0; at < length; at += 4) {
      const far = (sides[at + axis + 1 + sign]! - start) * sign;
      const from = sides[at + 1 - axis]!;
      const to = sides[at + 3 - axis]!;
      if (far <= 0 || Math.max(from - this.#middle, this.#middle - to) > far + 2) continue;
      ahead[kept++] = Math.max((sides[at + axis + 1 - sign]! - start) * sign, NEAREST);
      ahead[kept++] = Math.max(far, NEAREST);
      ahead[kept++] = from;
      ahead[kept++] = to;
    }
    this.#aheadLength = kept;
  }

  /** Cuts off the shadows of all that lies before the line, and forgets the blockers that lie wholly before it. */
  #passBlockers(): void {
    const ahead = this.#ahead;
    const depth = this.#depth;
    for (let at = this.#aheadLength - 4; at >= 0; at -= 4) {
      const near = ahead[at]!;
      if (near > depth) continue;
      const isPassed = ahead[at + 1]! < depth;
      const end = isPassed ? ahead[at + 1]! : depth;
      const from = ahead[at + 2]! - this.#middle;
      const to = ahead[at + 3]! - this.#middle;
      const least = from / (from < 0 ? near : end);
      const most = to / (to < 0 ? end : near);
      const lit = this.#lit;
      const next = this.#spare;
      let kept = 0;
      for (let pair = 0; pair < this.#litLength; pair += 2) {
        const low = lit[pair]!;
        const high = lit[pair + 1]!;
        if (low < least) {
          next[kept++] = low;
          next[kept++] = high < least ? high : least;
        }
        if (high > most) {
          next[kept++] = low > most ? low : most;
          next[kept++] = high;
        }
      }
      this.#lit = next;
      this.#spare = lit;
      this.#litLength = kept;

      if (isPassed) {
        this.#aheadLength -= 4;
        for (let part = 0; part < 4; part++) ahead[at + part] = ahead[this.#aheadLength + part]!;
        continue;
      }
      for (let side = at + 2; side < at + 4; side++) {
        const before = ((ahead[side]! + 0.5) | 0) - this.#first + 1;
        if (before > 0 && before < this.#count + 2) this.#barrier[before] = 1;
      }
    }
  }

  #measureCover(): void {
    const cover = this.#cover;
    const middle = this.#middle - this.#first + 1;
    for (let pair = 0; pair < this.#litLength; pair += 2) {
      const from = Math.max(middle + this.#lit[pair]! * this.#depth, 0);
      const to = Math.min(middle + this.#lit[pair + 1]! * this.#depth, this.#count + 2);
      if (from >= to) continue;
      const first = from | 0;
      const last = to | 0;
      for (let at = first; at < last; at++) cover[at]! += 1;
      cover[first]! -= from - first;
      cover[last]! += to - last;
    }
  }
}

const beam = new Beam();

/**
 * Raises `glow` to the light of a source. It moves away in four directions, a line of texels at a time, keeping the
 * exact slopes that no blocker has cut off. So a texel gets the very share of it that is lit, which changes smoothly as
 * the source moves, and two blockers that touch at a corner leave no gap.
 */
export function sweep(glow: Glow, source: Source, blockers: Blockers): void {
  for (let quarter = 0; quarter < 4; quarter++) beam.shine(glow, source, blockers, quarter & 1, (quarter & 2) - 1);
}
