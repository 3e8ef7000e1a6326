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

// Reused by every sweep.
/** The slopes (texels sideways for each texel of depth) that are still lit, as pairs from least to most. */
let lit: number[] = [];
let spare: number[] = [];
let litLength = 0;
/** For each texel of a line, with one more at each end: the share of it that is lit. */
let cover = new Float32Array(0);
/** 1 where a blocker's side lies just before that texel of `cover`. */
let barrier = new Uint8Array(0);

/**
 * Raises `glow` to the light of a source. It moves away in four directions, a line of texels at a time, keeping the
 * exact slopes that no blocker has cut off. So a texel gets the very share of it that is lit, which changes smoothly as
 * the source moves, and two blockers that touch at a corner leave no gap.
 */
export function sweep(glow: Glow, source: Source, blockers: Blockers): void {
  const longest = Math.max(glow.width, glow.height) + 3;
  if (cover.length < longest) {
    cover = new Float32Array(longest);
    barrier = new Uint8Array(longest);
  }
  for (let quarter = 0; quarter < 4; quarter++) sweepQuarter(glow, source, blockers, quarter & 1, (quarter & 2) - 1);
}

/** @param axis 0 to move along x, and 1 along y. */
function sweepQuarter(glow: Glow, source: Source, { sides, length }: Blockers, axis: number, sign: number): void {
  const { texels, width, height } = glow;
  const start = axis ? source.y : source.x;
  const middle = axis ? source.x : source.y;
  const reach = axis ? source.reachY : source.reachX;
  const reachAcross = axis ? source.reachX : source.reachY;
  const lineStride = axis ? width : 1;
  const stride = axis ? 1 : width;
  lit[0] = -STEEPEST;
  lit[1] = STEEPEST;
  litLength = 2;

  let passed = 0;
  let line = sign > 0 ? Math.ceil(start - 0.5) : Math.floor(start - 0.5);
  for (; line >= 0 && line < (axis ? height : width) && litLength > 0; line += sign) {
    const depth = Math.max((line + 0.5 - start) * sign, 2 * NEAREST);
    const left = 1 - (depth / reach) ** 2;
    if (left <= 0) break;
    const half = Math.min(depth + NEAREST, reachAcross * Math.sqrt(left));
    const first = Math.max(Math.ceil(middle - half - 0.5), 0);
    const count = Math.min(Math.floor(middle + half - 0.5) + 1, axis ? width : height) - first;
    if (count <= 0) continue;

    barrier.fill(0, 0, count + 2);
    for (let at = 0; at < length; at += 4) {
      const near = Math.max((sides[at + axis + 1 - sign]! - start) * sign, NEAREST);
      const far = (sides[at + axis + 1 + sign]! - start) * sign;
      if (near > depth || far < passed || far <= 0) continue;
      const from = sides[at + 1 - axis]! - middle;
      const to = sides[at + 3 - axis]! - middle;
      const end = Math.max(Math.min(far, depth), near);
      const least = from / (from < 0 ? near : end);
      const most = to / (to < 0 ? end : near);
      let kept = 0;
      for (let pair = 0; pair < litLength; pair += 2) {
        const low = lit[pair]!;
        const high = lit[pair + 1]!;
        if (low < least) {
          spare[kept++] = low;
          spare[kept++] = Math.min(high, least);
        }
        if (high > most) {
          spare[kept++] = Math.max(low, most);
          spare[kept++] = high;
        }
      }
      swapLit(kept);
      if (far < depth) continue;
      for (let side = at + 1 - axis; side < at + 4; side += 2) {
        const before = Math.round(sides[side]!) - first + 1;
        if (before > 0 && before < count + 2) barrier[before] = 1;
      }
    }
    passed = depth;

    cover.fill(0, 0, count + 2);
    for (let pair = 0; pair < litLength; pair += 2) {
      const from = Math.max(middle + lit[pair]! * depth - first + 1, 0);
      const to = Math.min(middle + lit[pair + 1]! * depth - first + 1, count + 2);
      for (let at = Math.floor(from); at < to; at++) cover[at]! += Math.min(at + 1, to) - Math.max(at, from);
    }

    for (let at = 1, texel = line * lineStride + first * stride; at <= count; at++, texel += stride) {
      // Mixing in the neighbours hides the texels' steps along a shadow's edge. It must not reach through a wall.
      const seen = (cover[at - 1 + barrier[at]!]! + 2 * cover[at]! + cover[at + 1 - barrier[at + 1]!]!) / 4;
      const across = (first + at - 0.5 - middle) / reachAcross;
      const nearness = left - across * across;
      texels[texel] = Math.max(texels[texel]!, 255 * seen * nearness * nearness + 0.5);
    }
  }
}

function swapLit(length: number): void {
  const old = lit;
  lit = spare;
  spare = old;
  litLength = length;
}
