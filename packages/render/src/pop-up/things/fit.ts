// How well two patches fit together along a seam, by their pixels and by their places in the tileset.

import { Flip, type TileMap } from '@tileprism/core';
import { plainIdOf } from '../../layers/plain-id.js';
import { difference } from '../evidence/colours.js';
import type { PatchArt } from '../evidence/patch-art.js';
import { EAST, NORTH, SOUTH, WEST, opposite } from '../evidence/site.js';

/**
 * How surely two patches side by side show one thing. Their outlines may only `meet`, their colours may `match` as
 * well, or the artist may have `drawn` them as one picture.
 */
export const Join = { none: 0, meet: 1, match: 2, drawn: 3 } as const;

export interface Fit {
  /** The share of the seam's body pixels that are body on both sides. */
  readonly overlap: number;
  readonly join: number;
}

/** Remembers the fit of each pair of pictures, since a map repeats a few pairs many times. */
export class Fits {
  readonly #map: TileMap;
  /** By the first picture and the side, and then by the second. */
  readonly #known: (Map<PatchArt, Fit> | undefined)[] = [];

  constructor(map: TileMap) {
    this.#map = map;
  }

  /** @param side From `a` to `b`. */
  of(a: PatchArt, b: PatchArt, side: number): Fit {
    while (this.#known.length < 4 * (a.serial + 1)) this.#known.push(undefined);
    const known = (this.#known[4 * a.serial + side] ??= new Map<PatchArt, Fit>());
    let fit = known.get(b);
    if (!fit) known.set(b, (fit = measureFit(this.#map, a, b, side)));
    return fit;
  }
}

/** From a patch's body to one side of its cell, in cells. */
export function gapAt({ box, body }: PatchArt, side: number): number {
  if (side === NORTH || side === SOUTH) return (side === NORTH ? box.top : body.height - box.bottom) / body.height;
  return (side === WEST ? box.left : body.width - box.right) / body.width;
}

function measureFit(map: TileMap, first: PatchArt, second: PatchArt, side: number): Fit {
  if (gapAt(first, side) + gapAt(second, opposite(side)) > 0) return { overlap: 0, join: Join.none };
  const a = first.edge(side);
  const b = second.edge(opposite(side));
  const { length } = a.pixels;
  let shared = 0;
  let step = 0;
  for (let at = 0; at < length; at++) {
    if (!a.pixels[at] || !b.pixels[at]) continue;
    shared++;
    step += difference(a.pixels[at]!, b.pixels[at]!);
  }
  const overlap = shared / (a.length + b.length - shared || 1);
  if (overlap >= 0.3 && followsInSheet(map, first, second, side)) return { overlap, join: Join.drawn };
  // Round things that only touch, such as barrels in a row, narrow towards the seam from both sides.
  const isClosing = a.length < 0.75 * a.innerLength && b.length < 0.75 * b.innerLength;
  if (overlap < 0.6 || isClosing) return { overlap, join: Join.none };
  const isSmooth = step / shared <= 0.8 * (a.grain + b.grain) + 10 || difference(a.colour, b.colour) < 8;
  if (isSmooth) return { overlap, join: Join.match };
  return { overlap, join: overlap >= 0.75 && (2 * shared >= length || overlap === 1) ? Join.meet : Join.none };
}

/** Whether two tiles lie in their tileset as they do on the map. */
function followsInSheet(map: TileMap, { tile: a }: PatchArt, { tile: b }: PatchArt, side: number): boolean {
  const [first, second] = [plainIdOf(map, a.id), plainIdOf(map, b.id)];
  const tileset = map.tile(first)?.tileset;
  if (!tileset?.sheet || a.flips !== b.flips || map.tile(second)?.tileset !== tileset) return false;
  const isAcross = side === EAST || side === WEST;
  const isMirrored = (a.flips & (isAcross ? Flip.horizontal : Flip.vertical)) !== 0;
  const isAlongRow = isAcross === ((a.flips & Flip.diagonal) === 0);
  const step = (isAlongRow ? 1 : tileset.sheet.columns) * (isMirrored === (side === EAST || side === SOUTH) ? -1 : 1);
  const wraps = isAlongRow && (Math.max(first, second) - tileset.firstId) % tileset.sheet.columns === 0;
  return second === first + step && !wraps;
}
