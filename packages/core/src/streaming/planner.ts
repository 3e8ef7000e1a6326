import type { Grid } from '../map/grid.js';
import type { Rect } from '../maths/rect.js';
import { intersect } from '../map/cell-rect.js';
import { ANYWHERE } from '../map/cell-chunks.js';
import type { LevelIndex } from './level-index.js';
import type { LevelSlot } from './level-slot.js';

/** A level stays until it is this many radii away, so that pacing to and fro loads nothing twice. */
const KEPT_RADII = 1.5;
/** The plan is made again when a hero or a view has moved by this share of the radius. */
const STRIDE = 1 / 8;
/** A view that is zoomed far out gets no more than so many levels, the nearest to its middle. */
const MOST_LEVELS_IN_VIEW = 128;

/** An area that `loadAround` has asked for. */
interface Hold {
  readonly slots: readonly LevelSlot[];
  isSettled: boolean;
  hasBeenEntered: boolean;
}

/** Decides which levels should be in, by where the heroes and the views are. */
export class Planner {
  /** The nearest first. */
  wanted: readonly LevelSlot[] = [];
  /** The wanted levels, and those that may stay if they are in. */
  kept: ReadonlySet<LevelSlot> = new Set();
  /** The pixels that repeat in every direction, if a world on the map wraps. */
  period: Rect | undefined;
  readonly #index: LevelIndex<LevelSlot>;
  readonly #grid: Grid;
  readonly #radius: number;
  #holds: Hold[] = [];
  /** Copies of the areas that the plan was made for, or `undefined` if it is stale. */
  #planned: Rect[] | undefined;

  constructor(index: LevelIndex<LevelSlot>, grid: Grid, radius: number) {
    this.#index = index;
    this.#grid = grid;
    this.#radius = radius;
  }

  /** Makes a new plan if the areas have moved far, and says whether it did. Otherwise it allocates nothing. */
  review(areas: readonly Rect[], count: number): boolean {
    if (!this.#hasMoved(areas, count)) return false;
    const planned = (this.#planned = areas.slice(0, count).map(({ x, y, width, height }) => ({ x, y, width, height })));
    const copies = planned.flatMap((area) => copiesOf(area, this.period));
    const near = (radii: number): Set<LevelSlot> =>
      new Set(copies.flatMap((area) => this.near(area, this.#radius * radii).slice(0, MOST_LEVELS_IN_VIEW * radii)));
    const wanted = near(1);
    this.#holds = this.#holds.filter((hold) => {
      const isInside = hold.slots.some((slot) => wanted.has(slot));
      hold.hasBeenEntered ||= isInside;
      return isInside || !hold.hasBeenEntered || !hold.isSettled;
    });
    const held = this.#holds.flatMap(({ slots }) => slots);
    this.wanted = [...new Set([...wanted, ...held])];
    // With nothing to go by, as before the hero is spawned, all that is in stays.
    this.kept = new Set(count > 0 ? [...this.wanted, ...near(KEPT_RADII)] : this.#index.all);
    return true;
  }

  /**
   * Keeps the levels of an area in, until a hero has been there and left, or another area is asked for after this one
   * has loaded.
   */
  async hold(centre: Rect, radius: number, load: (slots: readonly LevelSlot[]) => Promise<void>): Promise<void> {
    const hold = { slots: this.near(centre, radius), isSettled: false, hasBeenEntered: false };
    this.#holds = [...this.#holds.filter(({ isSettled }) => !isSettled), hold];
    this.#planned = undefined;
    try {
      await load(hold.slots);
    } finally {
      hold.isSettled = true;
      this.#planned = undefined;
    }
  }

  /** The levels within a distance of an area, the nearest to its middle first. */
  near(area: Rect, distance: number): LevelSlot[] {
    const grid = this.#grid;
    // A level that is exactly so far away counts, so the search goes a cell further.
    const margin = Math.min(distance, Number.MAX_SAFE_INTEGER) + Math.max(grid.cellWidth, grid.cellHeight);
    const [width, height] = [area.width + 2 * margin, area.height + 2 * margin];
    const cells = intersect(grid.worldToCells({ x: area.x - margin, y: area.y - margin, width, height }), ANYWHERE);
    const middle = { x: area.x + area.width / 2, y: area.y + area.height / 2, width: 0, height: 0 };
    return this.#index
      .within(cells)
      .map((slot) => ({ slot, rect: grid.cellsToWorld(slot.cells) }))
      .filter(({ slot, rect }) => Math.min(gap(area, rect), gap(area, slot.level)) <= distance)
      .toSorted((a, b) => gap(middle, a.rect) - gap(middle, b.rect))
      .map(({ slot }) => slot);
  }

  #hasMoved(areas: readonly Rect[], count: number): boolean {
    const planned = this.#planned;
    if (planned?.length !== count) return true;
    for (let index = 0; index < count; index++) {
      const [then, now] = [planned[index]!, areas[index]!];
      const across = Math.abs(now.x - then.x) + Math.abs(now.width - then.width);
      const down = Math.abs(now.y - then.y) + Math.abs(now.height - then.height);
      if (Math.max(across, down) > this.#radius * STRIDE) return true;
    }
    return false;
  }
}

/** An area, and where it lies again beyond each edge of a world that wraps. */
function copiesOf(area: Rect, period: Rect | undefined): Rect[] {
  if (!period) return [area];
  const turns = [0, -1, 1];
  return turns.flatMap((across) =>
    turns.map((down) => ({ ...area, x: area.x + across * period.width, y: area.y + down * period.height })),
  );
}

/** The distance between the nearest points of two rectangles. */
function gap(a: Rect, b: Rect): number {
  const across = Math.max(a.x - b.x - b.width, b.x - a.x - a.width, 0);
  const down = Math.max(a.y - b.y - b.height, b.y - a.y - a.height, 0);
  return Math.sqrt(across * across + down * down);
}
