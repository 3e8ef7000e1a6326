import type { Area } from './area.js';
import { BodyGrid } from './body-grid.js';
import type { Body } from './body.js';
import type { Candidates } from './candidates.js';

/** Up to this many candidates are sorted in place by insertion, which allocates nothing. */
const FEW = 32;

/** A box's size class: the least power of two that holds its longer side. The cells of its grid are twice as large. */
export function sizeClassOf({ width, height }: Pick<Body, 'width' | 'height'>): number {
  const longerSide = Math.max(width, height);
  let size = 1;
  while (size < longerSide) size *= 2;
  while (size / 2 >= longerSide && size > 1 / 1024) size /= 2;
  return size;
}

/**
 * Finds the bodies near an area. Each size class has a grid of its own, so one huge body does not make the grid coarse
 * for all.
 */
export class BroadPhase {
  /** No body is wider or taller than this. */
  largestSize = 0;
  readonly #grids: BodyGrid[] = [];

  add(body: Body): void {
    const size = sizeClassOf(body);
    body.grid = this.#grids.findIndex((grid) => grid.bodySize === size);
    if (body.grid < 0) body.grid = this.#grids.push(new BodyGrid(size)) - 1;
    this.#grids[body.grid]!.add(body);
    this.largestSize = Math.max(this.largestSize, size);
  }

  remove(body: Body): void {
    this.#grids[body.grid]!.remove(body);
    body.grid = -1;
  }

  /** Call after a body's position has changed. */
  update(body: Body): void {
    if (body.grid >= 0) this.#grids[body.grid]!.update(body);
  }

  /** Adds every body that overlaps or touches `area`, and perhaps near misses, in the order of their ids. */
  search(area: Area, except: Body | undefined, candidates: Candidates<Body>): void {
    const start = candidates.count;
    for (let index = 0; index < this.#grids.length; index++) this.#grids[index]!.search(area, except, candidates);
    if (candidates.count - start > 1) sortById(candidates, start);
  }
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
