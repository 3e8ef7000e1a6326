import { Axis } from './axis.js';
import type { Blocked, Box } from './box.js';
import { BoxSweep } from './box-sweep.js';
import { Contact } from './contact.js';
import type { Crowd } from './crowd.js';
import { startsBeyondEdge, startsInSolidCell } from './embedding.js';
import { type Terrain, wrapInto } from './terrain.js';
import { sweepTiles } from './tile-sweep.js';

/** A slanting line round a wrapping map may never repeat nor meet anything, so it has to be cut off somewhere. */
const MOST_LAPS = 64;

/**
 * Works out where a move ends: along its straight line to the first obstacle, then along that obstacle.
 * Set `x.delta` and `y.delta`, call `slide`, and read the end from `x.start` and `y.start`. Numbers travel in
 * fields because V8 allocates for each fraction passed to a call that it does not inline.
 */
export class Mover {
  readonly x: Axis;
  readonly y: Axis;
  /** Whether the last move went over the seam of a wrapping map. */
  wrapped = false;

  readonly #terrain: Terrain;
  readonly #contact = new Contact();
  readonly #boxSweep: BoxSweep;

  constructor(terrain: Terrain, crowd: Crowd) {
    this.x = new Axis(true, terrain.map.grid.cellWidth);
    this.y = new Axis(false, terrain.map.grid.cellHeight);
    this.#terrain = terrain;
    this.#boxSweep = new BoxSweep(crowd, terrain, this.x, this.y, this.#contact);
  }

  /** Leaves `box` as it is, and writes to `blocked` which sides were stopped. */
  slide(box: Box, blocked: Blocked): void {
    const { x, y } = this;
    this.#load(box);
    x.goal = x.start + x.delta;
    y.goal = y.start + y.delta;
    // Each contact ends the motion along one axis, so there are at most two legs.
    while (x.sign !== 0 || y.sign !== 0) this.#travel(box);
    this.#wrap();
    blocked.left = x.stopped < 0;
    blocked.right = x.stopped > 0;
    blocked.up = y.stopped < 0;
    blocked.down = y.stopped > 0;
  }

  /** Whether a box is inside a solid cell or beyond a solid edge. */
  isEmbedded(box: Box): boolean {
    const { x, y } = this;
    const terrain = this.#terrain;
    x.delta = y.delta = 0;
    this.#load(box);
    x.locate();
    y.locate();
    return startsInSolidCell(terrain, x, y) || startsBeyondEdge(terrain, x) || startsBeyondEdge(terrain, y);
  }

  #load(box: Box): void {
    const { x, y } = this;
    const terrain = this.#terrain;
    x.start = box.x;
    y.start = box.y;
    // On a wrapping map, the part of a box beyond one lap covers nothing new.
    x.size = terrain.wraps ? Math.min(box.width, terrain.lengthOf(x)) : box.width;
    y.size = terrain.wraps ? Math.min(box.height, terrain.lengthOf(y)) : box.height;
    x.stopped = y.stopped = 0;
    this.wrapped = false;
    this.#wrap();
    terrain.bound(x, y);
    x.aim();
    y.aim();
  }

  #travel(box: Box): void {
    const { x, y } = this;
    const contact = this.#contact;
    if (this.#terrain.wraps) this.#limitLaps();
    contact.clear();
    sweepTiles(this.#terrain, x, y, contact);
    if (box.solid) this.#boxSweep.sweep(box);

    if (contact.axis) {
      this.#stopAtContact(contact.axis, contact.axis === x ? y : x);
    } else {
      x.start = x.goal;
      y.start = y.goal;
    }
    x.delta = x.goal - x.start;
    y.delta = y.goal - y.start;
    x.aim();
    y.aim();
  }

  #stopAtContact(axis: Axis, other: Axis): void {
    const { face } = this.#contact;
    const share = (face - axis.lead) / axis.delta;
    if (share > 0) other.start += other.delta * Math.min(share, 1);
    if (face !== axis.lead) axis.start = axis.sign > 0 ? face - axis.size : face;
    // Taking a fraction away and adding it back can come out one bit too high.
    if (axis.sign > 0 && axis.start + axis.size > face) axis.start -= (Math.abs(face) + axis.size) * Number.EPSILON;
    axis.goal = axis.start;
    axis.stopped = axis.sign;
  }

  #limitLaps(): void {
    const { x, y } = this;
    const width = this.#terrain.lengthOf(x);
    const height = this.#terrain.lengthOf(y);
    const laps = Math.max(Math.abs(x.delta) / width, Math.abs(y.delta) / height);
    if (laps <= MOST_LAPS) return;
    if (x.sign === 0 || y.sign === 0) {
      // Along one axis every lap is like the first.
      x.delta = (x.delta % width) + x.sign * width;
      y.delta = (y.delta % height) + y.sign * height;
    } else {
      x.delta *= MOST_LAPS / laps;
      y.delta *= MOST_LAPS / laps;
    }
    x.goal = x.start + x.delta;
    y.goal = y.start + y.delta;
  }

  #wrap(): void {
    if (!this.#terrain.wraps) return;
    this.#wrapAxis(this.x);
    this.#wrapAxis(this.y);
  }

  #wrapAxis(axis: Axis): void {
    const least = this.#terrain.startOf(axis);
    const lap = this.#terrain.lengthOf(axis);
    if (axis.start >= least && axis.start < least + lap) return;
    axis.start = wrapInto(axis.start, least, lap);
    this.wrapped = true;
  }
}
