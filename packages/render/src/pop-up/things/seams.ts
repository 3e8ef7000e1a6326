import { difference } from '../evidence/colours.js';
import { isTerrain } from '../evidence/ground.js';
import { EAST, NORTH, type Patch, SOUTH, type Site, WEST, opposite } from '../evidence/site.js';
import type { Evidence } from '../evidence/sites.js';
import { roughnessOf } from '../evidence/texture.js';
import { type Fits, Join, gapAt } from './fit.js';

/** In cells: the most between two posts of one fence. */
export const WIDEST_GAP = 0.2;
/** A patch with more than this share of green is foliage. */
const LEAFY = 0.4;

export interface Bond {
  readonly patch: Patch;
  readonly join: number;
}

/** Decides which patch carries on from which across the edges of cells. */
export class Seams {
  readonly #evidence: Evidence;
  readonly #fits: Fits;
  /** Four for each patch. `null` is a side on which it has none. */
  readonly #bonds: (Bond | null | undefined)[] = [];

  constructor(evidence: Evidence, fits: Fits) {
    this.#evidence = evidence;
    this.#fits = fits;
  }

  /** A patch has at most one partner on each side. */
  across(patch: Patch, side: number): Bond | null {
    const known = this.#bonds[4 * patch.serial + side];
    if (known !== undefined) return known;
    const other = gapAt(patch.art, side) <= WIDEST_GAP ? patch.site.beside(side) : undefined;
    if (!other || other.candidates.length === 0) return null;
    if (side === EAST || side === SOUTH) this.#pairUp(patch.site, other, side);
    else this.#pairUp(other, patch.site, opposite(side));
    return this.#bonds[4 * patch.serial + side] ?? null;
  }

  /** Whether a patch runs on into ground of its own layer, as the edge of a path or a pond does. */
  runsIntoGround({ painted, art, site, tile }: Patch, side: number): boolean {
    if (gapAt(art, side) > 0) return false;
    const edge = painted.edge(side);
    if (edge.length < 0.9 * edge.pixels.length || art.edge(side).length <= edge.length / 2) return false;
    const next = site.beside(side)?.patches.find((other) => other.tile.source === tile.source);
    const isGround = next?.lies === 'floor' || next?.lies === 'liquid';
    if (!isGround) return false;
    const { join } = this.#fits.of(painted, next.painted, side);
    // Rough art matches nearly anything pixel by pixel, so its mean colour must match too.
    return join === Join.drawn || (join === Join.match && difference(edge.colour, next.painted.colour) < 30);
  }

  /** Whether a tile mostly follows itself this way, and not both ways. */
  runsOn({ tile, art: { box, body } }: Patch, side: number): boolean {
    const { total, goesEast, goesSouth, fills } = this.#evidence.ground.census.useOf(tile.id);
    const isThin = side === EAST || box.right - box.left < 0.8 * body.width;
    const follows = (side === EAST ? goesEast : goesSouth) >= 0.45 * total;
    return isThin && !tile.area && total >= 4 && follows && fills < 0.1 * total;
  }

  /** The surest pair on a seam chooses first, and of equals the one whose layers are nearest. */
  #pairUp({ candidates: firsts }: Site, { candidates: seconds }: Site, side: number): void {
    const bonds = this.#bonds;
    const back = opposite(side);
    while (bonds.length < 4 * (Math.max(firsts.at(-1)!.serial, seconds.at(-1)!.serial) + 1)) bonds.push(undefined);
    for (let left = Math.min(firsts.length, seconds.length); left > 0; left--) {
      let bestRank = 0;
      let first: Patch | undefined;
      let second: Patch | undefined;
      for (let at = 0; at < firsts.length * seconds.length; at++) {
        const a = firsts[at % firsts.length]!;
        const b = seconds[Math.floor(at / firsts.length)]!;
        const join = bonds[4 * a.serial + side] || bonds[4 * b.serial + back] ? Join.none : this.#joinOf(a, b, side);
        const nearness = a.tile === b.tile ? 0.9 : 0.5 / (1 + Math.abs(a.tile.source.depth - b.tile.source.depth));
        if (join === Join.none || join + nearness <= bestRank) continue;
        bestRank = join + nearness;
        first = a;
        second = b;
      }
      if (!first || !second) break;
      bonds[4 * first.serial + side] = { patch: second, join: Math.floor(bestRank) };
      bonds[4 * second.serial + back] = { patch: first, join: Math.floor(bestRank) };
    }
    for (let at = 0; at < firsts.length; at++) bonds[4 * firsts[at]!.serial + side] ??= null;
    for (let at = 0; at < seconds.length; at++) bonds[4 * seconds[at]!.serial + back] ??= null;
  }

  /** @param side `EAST` or `SOUTH`, from `a` to `b`. */
  #joinOf(a: Patch, b: Patch, side: number): number {
    if (gapAt(a.art, side) + gapAt(b.art, opposite(side)) > WIDEST_GAP) return Join.none;
    if (a.tile === b.tile) return Join.drawn;
    const { overlap, join } = this.#fits.of(a.art, b.art, side);
    if (join === Join.drawn) return join;
    if (a.site.statedKind !== b.site.statedKind) return Join.none;
    if (a.site.statedKind && overlap >= 0.3) return Join.match;
    // The foot of one thing, with the top of a nearer one just below it.
    if (side === SOUTH && b.tile.traits.overhead && !a.tile.traits.overhead) return Join.none;
    if (this.#isTerrainUnder(a, b) || this.#isTerrainUnder(b, a)) return Join.none;
    if (isShadeBeside(a, b) || isShadeBeside(b, a)) return Join.none;
    if (this.#isLine(a, b, side)) return Join.match;
    const isLeafy = a.art.greenShare > LEAFY;
    const isOtherLeafy = b.art.greenShare > LEAFY;
    if (join === Join.none || ((a.tile.area || b.tile.area) && (isLeafy || isOtherLeafy))) return Join.none;
    // Furniture is drawn on a layer above the wall that it stands against.
    const isInFront = side === SOUTH && !a.tile.traits.overhead && b.tile.source.depth > a.tile.source.depth;
    const isBeside = side === EAST && a.tile.source !== b.tile.source;
    if ((isInFront || isBeside) && (this.#evidence.setting.isIndoors || join === Join.meet)) return Join.none;
    if (side === EAST ? isRoofBesideRock(a, b) : isTrimOverFloor(a, b)) return Join.none;
    if (join === Join.match) return join;
    // A trunk is narrower than its cell. What fills the cell below a crown, on another layer, is a roof in front of it.
    const isBehindRoof = isLeafy && b.art.isOpaque && a.tile.source !== b.tile.source;
    if ((side === EAST || isBehindRoof) && isLeafy !== isOtherLeafy) return Join.none;
    return this.#isBuilt(a) && this.#isBuilt(b) ? join : Join.none;
  }

  /** A house or a fence is no part of the bank that it was put beside. */
  #isTerrainUnder({ tile: land }: Patch, { tile: built }: Patch): boolean {
    const { map } = this.#evidence;
    return land.source.depth < built.source.depth && isTerrain(map.tile(land.id)) && !isTerrain(map.tile(built.id));
  }

  /** The posts of a fence need not touch. */
  #isLine(a: Patch, b: Patch, side: number): boolean {
    const isAlike = a.tile.source === b.tile.source && difference(a.art.colour, b.art.colour) < 14;
    return isAlike && a.art.greenShare <= LEAFY && (this.runsOn(a, side) || this.runsOn(b, side));
  }

  /** Whether anything but its look says that a patch is part of something built. A doorway has walls on three sides. */
  #isBuilt({ site, tile }: Patch): boolean {
    if (site.isSolid || tile.traits.overhead || !this.#evidence.ground.census.hasCollisions) return true;
    return [NORTH, EAST, WEST].every((side) => site.beside(side)?.isSolid);
  }
}

/** A roof may have the colour of the cliff beside it. What it belongs to lies below it. */
function isRoofBesideRock(a: Patch, b: Patch): boolean {
  const [roof, rock] = a.tile.traits.overhead ? [a, b] : [b, a];
  const isRoof = roof.tile.traits.overhead && roof.art.isOpaque && !roof.site.isSolid;
  return isRoof && !rock.tile.traits.overhead && rock.site.isSolid && roughnessOf(rock.art) > 0.5;
}

/** A thin line on the floor along a wall is its shade. Joined, they would be judged by the floor, and lie flat. */
function isShadeBeside(wall: Patch, { art: { box, body }, site, tile }: Patch): boolean {
  if (!wall.site.isSolid || site.isSolid || tile.traits.overhead) return false;
  const [across, down] = [(box.right - box.left) / body.width, (box.bottom - box.top) / body.height];
  return Math.min(across, down) <= 1 / 8 && Math.max(across, down) === 1;
}

/** Whether the overhead trim of a wall merely touches the floor before it. */
function isTrimOverFloor({ tile, art, site }: Patch, floor: Patch): boolean {
  const isTrim = tile.traits.overhead && site.isSolid && art.coverage < 0.25;
  return isTrim && floor.art.isOpaque && !floor.site.isSolid && !floor.tile.traits.overhead;
}
