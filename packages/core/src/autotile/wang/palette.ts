import { Flip, packCell } from '../../map/flips.js';
import type { Tileset } from '../../map/tileset.js';
import type { TileMap } from '../../map/tile-map.js';
import type { WangSet } from '../../map/wang-set.js';
import type { TerrainTile } from '../options.js';
import { POSITIONS_OF, POSITION_COUNT, type SharersAt, flippedPosition, sharersOn } from './positions.js';
import { Transitions } from './transitions.js';

/** The colours at a tile's eight positions, and the tiles that have them. */
export interface Pattern {
  readonly colours: Uint8Array;
  readonly tiles: TerrainTile[];
  /** The probability of each of those, and their sum. */
  readonly chances: number[];
  chance: number;
}

/** The weight of a wish that must come true. */
export const BINDING = 255;
/** Makes a wish of any weight count for more than all those without one. */
const WEIGHT_UNIT = 4096;

const { horizontal: H, vertical: V, diagonal: D } = Flip;
const NO_TRANSFORMATIONS = { hflip: false, vflip: false, rotate: false, preferuntransformed: false };
const palettes = /* @__PURE__ */ new WeakMap<WangSet, Palette>();

export function paletteOf(map: TileMap, tileset: Tileset, set: WangSet): Palette {
  let palette = palettes.get(set);
  if (!palette) palettes.set(set, (palette = new Palette(map, tileset, set)));
  return palette;
}

/** A Wang set, arranged for finding the tiles that fit a cell. */
export class Palette {
  readonly positions: readonly number[];
  readonly sharersAt: SharersAt;
  readonly transitions: Transitions;
  /** That of an empty cell. It has tiles if the set lists some without colours, such as a blob that touches no other. */
  readonly blank: Pattern;
  readonly #set: WangSet;
  /** By the colours of the corners, and then of the sides. */
  readonly #patterns = new Map<number, Map<number, Pattern>>();
  readonly #patternsByCell = new Map<number, Pattern>();
  /** Those that can be laid. */
  readonly #usable: Pattern[] = [];

  constructor(map: TileMap, tileset: Tileset, set: WangSet) {
    this.#set = set;
    this.positions = POSITIONS_OF[set.kind];
    this.sharersAt = sharersOn(map.grid);
    this.blank = this.#intern(new Uint8Array(POSITION_COUNT));
    this.#usable.push(this.blank);
    const ids = [...set.tiles.keys()].toSorted((a, b) => a - b);
    for (const id of ids) this.#add(tileset, id, 0);
    const { allowed, prefersUnturned } = turnsOf(tileset, map);
    for (const id of ids) {
      for (const flips of allowed) {
        if (!prefersUnturned || this.patternOf(id, flips)!.tiles.length === 0) this.#add(tileset, id, flips);
      }
    }
    this.transitions = new Transitions(set);
  }

  /** `undefined` for a tile that is not of the set. */
  patternOf(id: number, flips: number): Pattern | undefined {
    let pattern = this.#patternsByCell.get(packCell(id, flips));
    const stated = !pattern && this.#set.tiles.get(id);
    if (stated) {
      const colours = new Uint8Array(POSITION_COUNT);
      for (const position of this.positions) colours[flippedPosition(position, flips)] = stated[position]!;
      this.#patternsByCell.set(packCell(id, flips), (pattern = this.#intern(colours)));
    }
    return pattern;
  }

  /** The positions at which the set has a colour: on a mixed set, some are only on sides or only on corners. */
  positionsOf(colour: number): readonly number[] {
    const isUsed = (kind: WangSet['kind']): boolean =>
      this.#usable.some(({ colours }) => POSITIONS_OF[kind].some((position) => colours[position] === colour));
    if (this.#set.kind !== 'mixed' || colour === 0 || isUsed('edge') === isUsed('corner')) return this.positions;
    return POSITIONS_OF[isUsed('edge') ? 'edge' : 'corner'];
  }

  /**
   * The patterns that come nearest to a cell's wishes, which are eight colours and eight weights from `start` on. A
   * colour is the nearer, the fewer transitions lead from it to the one wished for.
   */
  closest(wishes: Uint8Array, weights: Uint8Array, start: number): readonly Pattern[] {
    const exact = this.#patterns.get(wordOf(wishes, start + 1))?.get(wordOf(wishes, start));
    if (exact && (exact === this.blank || exact.tiles.length > 0)) return [exact];

    let best: Pattern[] = [];
    let least = Number.MAX_VALUE;
    for (const pattern of this.#usable) {
      let cost = 0;
      for (const position of this.positions) {
        const steps = this.transitions.between(wishes[start + position]!, pattern.colours[position]!);
        const weight = weights[start + position]!;
        if (steps > 0) cost += weight === BINDING ? Infinity : steps + weight * WEIGHT_UNIT;
        if (cost > least) break;
      }
      if (cost < least) [best, least] = [[pattern], cost];
      else if (cost === least) best.push(pattern);
    }
    return best;
  }

  #add(tileset: Tileset, id: number, flips: number): void {
    const pattern = this.patternOf(id, flips)!;
    // The marks of a tile may all be at positions that this kind of set ignores.
    if (pattern === this.blank && this.#set.tiles.get(id)!.some(Boolean)) return;
    const tile = tileset.tile(id);
    const chance = pattern.colours.reduce(
      (product, colour) => product * (this.#set.colours[colour - 1]?.probability ?? 1),
      tile ? (tile.probability ?? 1) : 0,
    );
    if (!(chance > 0)) return;
    if (pattern.tiles.length === 0 && pattern !== this.blank) this.#usable.push(pattern);
    pattern.tiles.push({ id, flips });
    pattern.chances.push(chance);
    pattern.chance += chance;
  }

  #intern(colours: Uint8Array): Pattern {
    const [corners, sides] = [wordOf(colours, 1), wordOf(colours, 0)];
    const bySides = this.#patterns.get(corners) ?? new Map<number, Pattern>();
    const pattern = bySides.get(sides) ?? { colours, tiles: [], chances: [], chance: 0 };
    this.#patterns.set(corners, bySides.set(sides, pattern));
    return pattern;
  }
}

/** Every other one of eight colours, in one number. */
function wordOf(colours: Uint8Array, first: number): number {
  return colours[first]! | (colours[first + 2]! << 8) | (colours[first + 4]! << 16) | (colours[first + 6]! << 24);
}

/** The flips that a tileset's transformations allow. */
function turnsOf({ editorSettings }: Tileset, { grid }: TileMap): { allowed: number[]; prefersUnturned: boolean } {
  const stated = editorSettings?.['transformations'];
  const { hflip, vflip, rotate, preferuntransformed } = {
    ...NO_TRANSFORMATIONS,
    ...(typeof stated === 'object' && stated),
  };
  const mirrors = [...(hflip ? [H] : []), ...(vflip ? [V] : []), ...(hflip && vflip ? [H | V] : [])];
  // A hexagon cannot take a quarter turn.
  const rotates = rotate && grid.orientation !== 'hexagonal';
  const turns = [D | H, H | V, D | V, ...(hflip || vflip ? [H, D, V, D | H | V] : [])];
  return { allowed: rotates ? turns : mirrors, prefersUnturned: preferuntransformed };
}
