import type { Axis } from './axis.js';
import type { Box } from './box.js';
import { Area, type BoxVisitor } from './box-grid.js';
import type { Contact } from './contact.js';
import type { Crowd } from './crowd.js';
import type { Terrain } from './terrain.js';

/** Another box along one axis, and the span of time for which the mover overlaps it there. */
class Slab {
  readonly axis: Axis;
  /** Added to the other box's position, to see it across the seam of a wrapping map. */
  shift = 0;
  low = 0;
  high = 0;
  enter = 0;
  leave = 0;

  constructor(axis: Axis) {
    this.axis = axis;
  }

  /** Works out the times from `low` and `high`, and says whether the move comes level with the other box at all. */
  measure(): boolean {
    const { start, size, skin, delta, sign } = this.axis;
    // The skin is added last, so that equal gaps on the two axes round alike and an exact corner stays a tie.
    const gapBefore = this.low - (start + size) + skin;
    const gapAfter = this.high - start - skin;
    if (sign === 0) {
      this.enter = -Infinity;
      this.leave = Infinity;
      return gapBefore < 0 && gapAfter > 0;
    }
    this.enter = (sign > 0 ? gapBefore : gapAfter) / delta;
    this.leave = (sign > 0 ? gapAfter : gapBefore) / delta;
    this.axis.face = sign > 0 ? this.low : this.high;
    return this.leave > 0 && this.axis.endsPastFace;
  }

  /** For boxes that already overlap: how far apart they must go along this axis. */
  get depth(): number {
    return Math.min(this.axis.start + this.axis.size - this.low, this.high - this.axis.start);
  }

  /** For boxes that already overlap: whether the move brings their middles closer. */
  get closing(): boolean {
    const { start, size, sign, skin } = this.axis;
    return ((this.low + this.high) / 2 - (start + size / 2)) * sign > skin;
  }
}

/** Finds the first other box on a straight move. */
export class BoxSweep implements BoxVisitor {
  readonly #crowd: Crowd;
  readonly #terrain: Terrain;
  readonly #contact: Contact;
  readonly #x: Slab;
  readonly #y: Slab;
  readonly #area = new Area();
  #mover: Box | undefined;

  constructor(crowd: Crowd, terrain: Terrain, x: Axis, y: Axis, contact: Contact) {
    this.#crowd = crowd;
    this.#terrain = terrain;
    this.#contact = contact;
    this.#x = new Slab(x);
    this.#y = new Slab(y);
  }

  /** Offers the first box that `mover` meets, if that is before the contact already found. */
  sweep(mover: Box): void {
    this.#mover = mover;
    if (this.#terrain.wraps) this.#searchEveryLap();
    else this.#search();
  }

  visit(other: Box): void {
    if (other === this.#mover || !other.solid) return;
    const x = this.#x;
    const y = this.#y;
    x.low = other.x + x.shift;
    x.high = x.low + other.width;
    if (!x.measure()) return;
    y.low = other.y + y.shift;
    y.high = y.low + other.height;
    if (!y.measure()) return;

    const last = x.enter > y.enter ? x : y;
    const first = last === x ? y : x;
    if (last.enter < 0) {
      // They overlap already, and may part or slide but not sink further in.
      const shallower = x.depth < y.depth ? x : y;
      if (shallower.closing) this.#contact.hold(shallower.axis);
    } else if (first.enter < 1 && last.enter < first.leave) {
      this.#contact.offer(last.axis);
    }
  }

  #search(): void {
    const time = Math.min(this.#contact.time, 1);
    const x = this.#x.axis;
    const y = this.#y.axis;
    const area = this.#area;
    area.left = x.start - this.#x.shift + Math.min(x.delta * time, 0);
    area.top = y.start - this.#y.shift + Math.min(y.delta * time, 0);
    area.right = area.left + x.size + Math.abs(x.delta * time);
    area.bottom = area.top + y.size + Math.abs(y.delta * time);
    this.#crowd.search(area, this);
  }

  #searchEveryLap(): void {
    const x = this.#x.axis;
    const y = this.#y.axis;
    const lastAcross = this.#lastLap(x);
    const lastDown = this.#lastLap(y);
    for (let down = this.#firstLap(y); down <= lastDown; down++) {
      for (let across = this.#firstLap(x); across <= lastAcross; across++) {
        this.#x.shift = across * this.#terrain.lengthOf(x);
        this.#y.shift = down * this.#terrain.lengthOf(y);
        this.#search();
      }
    }
  }

  /** A box of the lap before can hang over the seam, as far as it is long. Earlier laps of it cover nothing new. */
  #firstLap(axis: Axis): number {
    const lap = this.#terrain.lengthOf(axis);
    const reach = Math.min(axis.start, axis.goal) - Math.min(this.#crowd.largestSize, lap);
    return Math.floor((reach - this.#terrain.startOf(axis)) / lap);
  }

  #lastLap(axis: Axis): number {
    const reach = Math.max(axis.start, axis.goal) + axis.size;
    return Math.floor((reach - this.#terrain.startOf(axis)) / this.#terrain.lengthOf(axis));
  }
}
