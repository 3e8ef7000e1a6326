import type { Area } from './area.js';
import type { Body } from './body.js';
import { BodyGrid } from './body-grid.js';
import type { Finds } from './finds.js';

/** Up to this many finds are sorted in place, which allocates nothing. */
const FEW = 32;

/** The power of two that holds a box's longer side. The cells of its grid are twice that. */
export function orderOfSize({ width, height }: Pick<Body, 'width' | 'height'>): number {
  const longerSide = Math.max(width, height);
  let size = 1;
  while (size < longerSide) size *= 2;
  while (size / 2 >= longerSide && size > 1 / 1024) size /= 2;
  return size;
}

/** Every body of a world. Each order of size has a grid of its own, so one giant does not coarsen the grid of all. */
export class Crowd {
  /** No body is wider or taller than this. */
  largestSize = 0;
  readonly #grids: BodyGrid[] = [];

  add(body: Body): void {
    const size = orderOfSize(body);
    body.grid = this.#grids.findIndex((grid) => grid.bodySize === size);
    if (body.grid < 0) body.grid = this.#grids.push(new BodyGrid(size)) - 1;
    this.#grids[body.grid]!.add(body);
    this.largestSize = Math.max(this.largestSize, size);
  }

  remove(body: Body): void {
    this.#grids[body.grid]!.remove(body);
    body.grid = -1;
  }

  /** Files a body again after its position has changed. */
  update(body: Body): void {
    if (body.grid >= 0) this.#grids[body.grid]!.update(body);
  }

  /** Adds every body that reaches or touches `area`, and perhaps some that very nearly do, in the order of their ids. */
  search(area: Area, except: Body | undefined, finds: Finds<Body>): void {
    const start = finds.count;
    for (let index = 0; index < this.#grids.length; index++) this.#grids[index]!.search(area, except, finds);
    if (finds.count - start > 1) putInOrder(finds, start);
  }
}

/** The order within a bucket follows from past moves, which a snapshot does not hold. Ids give the same order always. */
function putInOrder(finds: Finds<Body>, start: number): void {
  const bodies = finds.things;
  if (finds.count - start > FEW) {
    const sorted = bodies.slice(start, finds.count).toSorted((a, b) => a.id - b.id);
    for (const [index, body] of sorted.entries()) bodies[start + index] = body;
  }
  let end = start;
  for (let index = start; index < finds.count; index++) {
    const body = bodies[index]!;
    let at = end;
    while (at > start && bodies[at - 1]!.id > body.id) at--;
    if (at > start && bodies[at - 1] === body) continue;
    for (let later = end++; later > at; later--) bodies[later] = bodies[later - 1]!;
    bodies[at] = body;
  }
  finds.count = end;
}
