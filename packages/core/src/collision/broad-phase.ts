import type { Area } from './area.js';
import { BodyGrid } from './body-grid.js';
import type { Body } from './body.js';
import type { Candidates } from './candidates.js';
import { masksMatch, mayBlock } from './pair-response.js';

/** Up to this many candidates are sorted in place by insertion, which allocates nothing. */
const FEW = 32;
/** Every search looks at every grid, so further kinds of bodies go in the common ones. */
const MOST_GRIDS = 32;
const COMMON = '';

/** A box's size class: the least power of two that holds its longer side. The cells of its grid are twice as large. */
export function sizeClassOf({ width, height }: Pick<Body, 'width' | 'height'>): number {
  const longerSide = Math.max(width, height);
  let size = 1;
  while (size < longerSide) size *= 2;
  while (size / 2 >= longerSide && size > 1 / 1024) size /= 2;
  return size;
}

/** Which bodies a search for one body must find: those that may block it, or overlap it, or listen for that too. */
export type Interest = 'blocking' | 'overlapping' | 'listening';

/**
 * Finds the bodies near an area. Each size class has a grid of its own, so one huge body does not make the grid coarse
 * for all. So does each kind of body that can pile up, such as sparks, so that searches can skip the whole pile.
 */
export class BroadPhase {
  /** No body is wider or taller than this. */
  largestSize = 0;
  /** Set when a body moves, leaves or collides in another way, but not when one arrives. */
  isDisturbed = false;
  #revision = 0;
  readonly #grids: BodyGrid[] = [];

  /** It differs from its last reading if `isDisturbed` has been set since. */
  get revision(): number {
    if (this.isDisturbed) this.#revision++;
    this.isDisturbed = false;
    return this.#revision;
  }

  add(body: Body): void {
    const size = sizeClassOf(body);
    body.grid = this.#gridFor(size, kindOf(body));
    this.#grids[body.grid]!.add(body);
    this.largestSize = Math.max(this.largestSize, size);
  }

  remove(body: Body): void {
    this.#grids[body.grid]!.remove(body);
    body.grid = -1;
    this.isDisturbed = true;
  }

  /** Call after a body's position has changed. */
  update(body: Body): void {
    if (body.grid < 0) return;
    this.#grids[body.grid]!.update(body);
    this.isDisturbed = true;
  }

  /** Call after anything else that says whom a body meets has changed. */
  refile(body: Body): void {
    if (body.grid < 0) return;
    this.remove(body);
    this.add(body);
  }

  /**
   * Adds every body that overlaps or touches `area`, and perhaps near misses, in the order of their ids. A search for a
   * `seeker` leaves that out, and may leave out those that are of no `interest` to it.
   */
  search(area: Area, seeker: Body | undefined, candidates: Candidates<Body>, interest: Interest = 'blocking'): void {
    const start = candidates.count;
    for (let index = 0; index < this.#grids.length; index++) {
      const grid = this.#grids[index]!;
      if (seeker === undefined || mayInterest(grid, seeker, interest)) grid.search(area, seeker, candidates);
    }
    if (candidates.count - start > 1) sortById(candidates, start);
  }

  #gridFor(size: number, kind: string): number {
    const grids = this.#grids;
    const own = grids.findIndex((grid) => grid.bodySize === size && grid.kind === kind);
    if (own >= 0) return own;
    const vacant = grids.findIndex((grid) => grid.isEmpty);
    if (vacant < 0 && grids.length >= MOST_GRIDS && kind !== COMMON) return this.#gridFor(size, COMMON);
    const index = vacant < 0 ? grids.length : vacant;
    grids[index] = new BodyGrid(size, kind);
    return index;
  }
}

/** Bodies that block their like cannot pile up, so they share a grid, and one search finds them all. */
function kindOf(body: Body): string {
  const blocks = mayBlock(body);
  return blocks && masksMatch(body, body) ? COMMON : `${body.layer} ${body.mask} ${blocks} ${body.listens}`;
}

function mayInterest(grid: BodyGrid, seeker: Body, interest: Interest): boolean {
  if ((seeker.mask & grid.layers) === 0 || (seeker.layer & grid.masks) === 0) return false;
  return interest === 'blocking' ? grid.blocks : interest === 'overlapping' || grid.listens;
}

/**
 * Sorts by id and drops duplicates. The order in a bucket depends on past moves, which a snapshot does not store, so a
 * restored world would otherwise diverge.
 */
function sortById(candidates: Candidates<Body>, start: number): void {
  const bodies = candidates.items;
  if (candidates.count - start > FEW) {
    const sorted = bodies.slice(start, candidates.count).toSorted((a, b) => a.id - b.id);
    for (const [index, body] of sorted.entries()) bodies[start + index] = body;
  }
  let end = start;
  for (let index = start; index < candidates.count; index++) {
    const body = bodies[index]!;
    let at = end;
    while (at > start && bodies[at - 1]!.id > body.id) at--;
    if (at > start && bodies[at - 1] === body) continue;
    for (let later = end++; later > at; later--) bodies[later] = bodies[later - 1]!;
    bodies[at] = body;
  }
  candidates.count = end;
}
