import type { CellRect } from '../../../map/cell-rect.js';
import { mix } from '../../../map/checksum.js';
import type { Cell } from '../../../map/grid.js';
import { type TileMap, firstLayersOf } from '../../../map/tile-map.js';
import type { MapProfile } from '../model/format.js';
import { evidenceOf, LEAST_EVIDENCE } from './evidence.js';
import { type Comparison, type Feature, type Features, comparedPart } from './features.js';

export const MOST_LANDMARKS = 32;
/** Bounds the search for a shift on a map that repeats itself. */
const MOST_PLACES = 32;
/** With fewer features than this, a shift of the whole map cannot be told from one building having been moved. */
const MANY_FEATURES = 256;
const NO_SHIFT: Cell = { column: 0, row: 0 };

/** How many of an earlier map's landmarks a shift puts on the features of a later one. */
interface Fit {
  /** In cells. */
  readonly shift: Cell;
  /** The share of the landmarks that are there. */
  readonly kept: number;
  /** The same for those away from the border. */
  readonly innerKept: number;
}

/** Where an earlier map's landmarks are on a later one. */
export interface Alignment extends Fit {
  /** Whether more of them are there than an unrelated map would have by chance. */
  readonly isBeyondChance: boolean;
  /** Whether the content is there but has moved within the map's border, which is no reason to move a saved game. */
  readonly isRearranged: boolean;
}

/** Whether a corner touches none of the outermost cells. Unrelated levels often have the same wall round them. */
export function isInner({ column: left, row: top, columns, rows }: CellRect, column: number, row: number): boolean {
  return column > left + 1 && column < left + columns - 1 && row > top + 1 && row < top + rows - 1;
}

type RankedFeature = Feature & { readonly rank: number };

/** Draws an even sample of a map's features, inner ones first. The order in which they are offered does not matter. */
export class LandmarkSampler {
  #chosen: RankedFeature[] = [];
  #worstRank = Infinity;

  offer(column: number, row: number, hash: number, inner: boolean): void {
    const rank = (mix(hash ^ Math.imul(row, 0x9e3779b1) ^ Math.imul(column, 0x85ebca77)) >>> 3) + (inner ? 0 : 2 ** 29);
    if (rank <= this.#worstRank) this.#choose({ column, row, hash, rank });
  }

  /** As `MapProfile.landmarks`. */
  list(): number[] {
    return this.#chosen.flatMap(({ column, row, hash }) => [column, row, hash]);
  }

  #choose(feature: RankedFeature): void {
    this.#chosen = [...this.#chosen, feature]
      .toSorted((a, b) => a.rank - b.rank || a.row - b.row || a.column - b.column || a.hash - b.hash)
      .slice(0, MOST_LANDMARKS);
    this.#worstRank = this.#chosen[MOST_LANDMARKS - 1]?.rank ?? Infinity;
  }
}

/**
 * Finds how far an update has moved the map's content, as editors do when a map grows or is cropped at its left or top.
 * Neither Tiled nor LDtk records that in the map.
 */
export function align(saved: MapProfile, present: MapProfile, map: TileMap, features: Features): Alignment {
  const byTiles = new Search(saved, present, map, features, 'tiles');
  const fit = byTiles.bestFit();
  const evidence = byTiles.evidenceFor(fit);
  const isBeyondChance = evidence >= LEAST_EVIDENCE;
  if (fit.innerKept > 2 / 3) return { ...fit, isBeyondChance, isRearranged: false };

  // The map may have been repainted with other tiles.
  const byShape = new Search(saved, present, map, features, 'shape');
  const repainted = byShape.bestFit();
  if (repainted.innerKept >= 1 / 2 && byShape.evidenceFor(repainted) > Math.max(evidence, LEAST_EVIDENCE)) {
    return { ...repainted, isBeyondChance: true, isRearranged: false };
  }
  return { ...fit, isBeyondChance, isRearranged: byTiles.findsRearranged() };
}

/** Looks for a saved map's landmarks on the present one. */
class Search {
  readonly #saved: MapProfile;
  readonly #present: MapProfile;
  readonly #map: TileMap;
  readonly #features: Features;
  readonly #comparison: Comparison;
  readonly #landmarks: Feature[];
  readonly #inner: Feature[];

  constructor(saved: MapProfile, present: MapProfile, map: TileMap, features: Features, comparison: Comparison) {
    this.#saved = saved;
    this.#present = present;
    this.#map = map;
    this.#features = features;
    this.#comparison = comparison;
    this.#landmarks = Array.from({ length: saved.landmarks.length / 3 }, (_, index): Feature => {
      const [column = 0, row = 0, hash = 0] = saved.landmarks.slice(3 * index, 3 * index + 3);
      return { column, row, hash };
    });
    this.#inner = this.#landmarks.filter(({ column, row }) => isInner(saved.bounds, column, row));
  }

  bestFit(): Fit {
    const unmoved = this.#fitAt(NO_SHIFT);
    if (unmoved.innerKept > 2 / 3) return unmoved;
    const [then, now] = [this.#saved.bounds, this.#present.bounds];
    const growth = { column: now.columns - then.columns, row: now.rows - then.rows };
    const isByResize = ({ column, row }: Cell): boolean => isUpTo(column, growth.column) && isUpTo(row, growth.row);
    const isPossible = (shift: Cell): boolean => this.#saved.features >= MANY_FEATURES || isByResize(shift);
    // An infinite map's bounds move with its content.
    const origin = { column: now.column - then.column, row: now.row - then.row };
    const anchored = [origin, growth, { ...growth, row: 0 }, { ...growth, column: 0 }];
    const best = this.#bestOf([...anchored, ...this.#shifts(isPossible)]);
    // A shift has to explain at least half of what is missing without it, and a border alone has to match in full.
    const least = this.#inner.length > 0 ? (1 + unmoved.innerKept) / 2 : 1;
    return best.innerKept >= least ? best : unmoved;
  }

  /** Whether some shift finds nearly all the inner landmarks, and the map has little else. */
  findsRearranged(): boolean {
    const { features, innerFeatures } = this.#saved;
    if (features >= MANY_FEATURES || this.#present.innerFeatures > 1.5 * innerFeatures) return false;
    const best = this.#bestOf([NO_SHIFT, ...this.#shifts(() => true)]);
    return best.innerKept >= 7 / 8 && this.evidenceFor(best) >= LEAST_EVIDENCE;
  }

  evidenceFor({ shift }: Fit): number {
    const hasInner = this.#inner.length > 0;
    return evidenceOf(
      (hasInner ? this.#inner : this.#landmarks).map(({ column, row, hash }) => ({
        column: column + shift.column,
        row: row + shift.row,
        hash,
      })),
      (column, row, hash) => this.#features.has(column, row, hash, this.#comparison),
      (column, row) => !hasInner || isInner(this.#present.bounds, column, row),
    );
  }

  #bestOf(shifts: readonly Cell[]): Fit {
    return shifts
      .map((shift) => this.#fitAt(shift))
      .toSorted((a, b) => b.innerKept - a.innerKept || b.kept - a.kept || lengthOf(a.shift) - lengthOf(b.shift))[0]!;
  }

  #fitAt(shift: Cell): Fit {
    const [landmarks, inner] = [this.#landmarks, this.#inner];
    const found = landmarks.filter(({ column, row, hash }) =>
      this.#features.has(column + shift.column, row + shift.row, hash, this.#comparison),
    );
    const kept = landmarks.length > 0 ? found.length / landmarks.length : 1;
    const innerKept = inner.length > 0 ? found.filter((each) => inner.includes(each)).length / inner.length : kept;
    return { shift, kept, innerKept };
  }

  /** The shifts that would put some landmark on a feature like it. */
  #shifts(isPossible: (shift: Cell) => boolean): Cell[] {
    const searches = new Map<number, { landmark: Feature; shifts: Cell[] }[]>();
    for (const landmark of this.#landmarks) {
      const key = comparedPart(landmark.hash, this.#comparison);
      searches.set(key, [...(searches.get(key) ?? []), { landmark, shifts: [] }]);
    }
    for (const layer of firstLayersOf(this.#map)) {
      if (layer.kind === 'group') continue;
      this.#features.forEachIn(layer, (column, row, hash) => {
        for (const { landmark, shifts } of searches.get(comparedPart(hash, this.#comparison)) ?? []) {
          const shift = { column: column - landmark.column, row: row - landmark.row };
          if (shifts.length < MOST_PLACES && isPossible(shift)) shifts.push(shift);
        }
      });
    }
    const all = [...searches.values()].flat().flatMap(({ shifts }) => shifts);
    return [...new Map(all.map((shift) => [`${shift.column},${shift.row}`, shift])).values()];
  }
}

/** Whether `value` is from 0 to `end`, which may be negative. */
function isUpTo(value: number, end: number): boolean {
  return value >= Math.min(end, 0) && value <= Math.max(end, 0);
}

function lengthOf({ column, row }: Cell): number {
  return Math.abs(column) + Math.abs(row);
}
