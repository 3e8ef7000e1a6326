import type { Slant } from '../geometry/polygons/convex.js';
import type { Piece } from '../geometry/solids/piece.js';
import type { Axis } from './axis.js';
import type { Body } from './body.js';
import type { Candidates } from './candidates.js';
import type { Obstacle } from './hit.js';

/** A shape's extent on one axis, and the interval of time for which the moving box overlaps it on that axis. */
class Slab {
  readonly axis: Axis;
  /** Added to the shape's position, to see it across the seam of a wrapping map. */
  shift = 0;
  low = 0;
  high = 0;
  enter = 0;
  leave = 0;

  constructor(axis: Axis) {
    this.axis = axis;
  }

  /**
   * Computes `enter` and `leave` from `low` and `high`, and says whether the move ever overlaps the shape on this axis.
   */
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

  /** For a box that is inside already: how far it must go along this axis to get out. */
  get depth(): number {
    return Math.min(this.axis.start + this.axis.size - this.low, this.high - this.axis.start);
  }

  /** For a box that is inside already: whether the move brings their middles closer, by more than a rounding error. */
  get closing(): boolean {
    const { start, size, delta, sign, skin } = this.axis;
    return delta * sign > skin && ((this.low + this.high) / 2 - (start + size / 2)) * sign > skin;
  }
}

/**
 * The time of impact of a moving box with one convex shape, by the slab method. The two overlap while the box is more
 * than a skin behind every side of the shape, so the side hit is the one that it crosses last. After `meetsBody` or
 * `meetsPiece` returns true, the fields describe that impact.
 */
export class TimeOfImpact {
  /**
   * The time at which the box is one skin deep: below 0 if it starts deeper, and above 1 if the move ends shallower.
   */
  enter = 0;
  #leave = 0;
  /** The time by which it had crossed all the other sides. */
  #alongside = 0;
  readonly #x: Slab;
  readonly #y: Slab;
  #slab: Slab;
  #slant: Slant | undefined;
  #body: Body | undefined;
  #piece: Piece | undefined;
  /**
   * For the sloped side last measured: the distance to it, the change in that over the move, and the skin along its
   * normal.
   */
  #gap = 0;
  #rate = 0;
  #skin = 0;

  constructor(x: Axis, y: Axis) {
    this.#x = this.#slab = new Slab(x);
    this.#y = new Slab(y);
  }

  get startsInside(): boolean {
    return this.enter < 0;
  }

  /**
   * The slab of the other axis. Its `leave` is the time at which the box slides off the end of the side that it hit.
   */
  get crossSlab(): { readonly axis: Axis; readonly leave: number } {
    return this.#slab === this.#x ? this.#y : this.#x;
  }

  /** The axis that the side hit blocks. A body has no sloped sides, so for a body this always describes the hit. */
  get axis(): Axis {
    return this.#slab.axis;
  }

  /** Whether the box comes down on the shape from outside it. */
  get lands(): boolean {
    if (this.startsInside) return false;
    return this.#slant ? this.#slant.normalY < 0 : this.#slab === this.#y && this.#y.axis.sign > 0;
  }

  /** Whether the box comes at a one-way piece from the side on which it is stopped. */
  isStoppedBy({ span: { stops } }: Piece): boolean {
    if (!stops || this.startsInside) return false;
    const { horizontal, sign } = stops;
    if (this.#slant) return (horizontal ? this.#slant.normalX : this.#slant.normalY) * sign < 0;
    return this.#slab.axis.horizontal === horizontal && this.#slab.axis.sign === sign;
  }

  /** The time at which the box would come out on the far side. */
  get leave(): number {
    return this.#leave;
  }

  /** Whether the box comes up under the shape from outside it. */
  get lifts(): boolean {
    return !this.startsInside && this.#slab === this.#y && this.#y.axis.sign < 0;
  }

  meetsBody(candidates: Candidates<Body>, index: number): boolean {
    const body = (this.#body = candidates.items[index]!);
    const x = this.#x;
    const y = this.#y;
    this.#piece = undefined;
    x.low = body.x + candidates.shiftsX[index]!;
    x.high = x.low + body.width;
    y.low = body.y + candidates.shiftsY[index]!;
    y.high = y.low + body.height;
    return this.#crossesSlabs() && this.#overlaps();
  }

  meetsPiece(candidates: Candidates<Piece>, index: number): boolean {
    const piece = (this.#piece = candidates.items[index]!);
    const x = this.#x;
    const y = this.#y;
    this.#body = undefined;
    x.shift = candidates.shiftsX[index]!;
    y.shift = candidates.shiftsY[index]!;
    x.low = piece.left + x.shift;
    x.high = piece.right + x.shift;
    y.low = piece.top + y.shift;
    y.high = piece.bottom + y.shift;
    if (!this.#crossesSlabs()) return false;
    for (let side = 0; side < piece.slants.length; side++) if (!this.#crossesSlant(piece.slants[side]!)) return false;
    return this.#overlaps();
  }

  /**
   * Makes this shape the obstacle, unless an earlier one is known. A box that starts inside may leave or slide, but not
   * go deeper.
   */
  offerTo(obstacle: Obstacle): boolean {
    const slant = this.#slant;
    let kept: boolean;
    if (this.startsInside) kept = this.#hold(obstacle);
    else kept = slant ? this.#offerSlant(obstacle, slant) : obstacle.offer(this.#slab.axis);
    if (!kept) return false;
    obstacle.alongside = this.#alongside;
    obstacle.waitUntilAlongside(this.#x.axis, this.#y.axis);
    obstacle.body = this.#body;
    obstacle.piece = this.#piece;
    obstacle.shiftX = this.#x.shift;
    obstacle.shiftY = this.#y.shift;
    return true;
  }

  #crossesSlabs(): boolean {
    const x = this.#x;
    const y = this.#y;
    if (!x.measure() || !y.measure()) return false;
    this.#slab = x.enter > y.enter ? x : y;
    this.#slant = undefined;
    this.enter = this.#slab.enter;
    this.#alongside = Math.min(x.enter, y.enter);
    this.#leave = Math.min(x.leave, y.leave);
    return true;
  }

  #crossesSlant(slant: Slant): boolean {
    this.#measureSlant(slant);
    const deepGap = this.#gap + this.#skin;
    if (this.#rate >= 0) {
      if (this.#rate > 0) this.#leave = Math.min(this.#leave, -deepGap / this.#rate);
      return deepGap < 0;
    }
    // A slide along a slope drifts into it by rounding. That is ignored up to a quarter of a skin, and then corrected
    // as a hit.
    if (this.#gap + this.#rate >= -this.#skin / 4) return false;
    const enter = deepGap / -this.#rate;
    this.#alongside = Math.max(this.#alongside, Math.min(enter, this.enter));
    if (enter > this.enter) {
      this.enter = enter;
      this.#slant = slant;
    }
    return true;
  }

  #overlaps(): boolean {
    return this.#alongside < 1 && this.enter <= this.#leave;
  }

  #measureSlant({ normalX, normalY, offset }: Slant): void {
    const x = this.#x.axis;
    const y = this.#y.axis;
    const cornerX = (normalX > 0 ? x.start : x.start + x.size) - this.#x.shift;
    const cornerY = (normalY > 0 ? y.start : y.start + y.size) - this.#y.shift;
    this.#gap = cornerX * normalX + cornerY * normalY - offset;
    this.#rate = x.delta * normalX + y.delta * normalY;
    this.#skin = x.skin * Math.abs(normalX) + y.skin * Math.abs(normalY);
  }

  #offerSlant(obstacle: Obstacle, slant: Slant): boolean {
    if (this.enter >= obstacle.time) return false;
    this.#measureSlant(slant);
    obstacle.faceSlant(slant);
    obstacle.time = this.enter;
    obstacle.fraction = Math.max(this.#gap / -this.#rate, 0);
    // Correcting every rounding error would make a box creep down the slope that it stands on.
    obstacle.depth = -this.#gap > this.#skin / 8 ? -this.#gap : 0;
    return true;
  }

  /** For a box that starts inside: blocks the move only if it goes deeper through the side of least penetration. */
  #hold(obstacle: Obstacle): boolean {
    const slab = this.#x.depth < this.#y.depth ? this.#x : this.#y;
    let { depth } = slab;
    let nearest: Slant | undefined;
    for (let side = 0; side < (this.#piece?.slants.length ?? 0); side++) {
      const slant = this.#piece!.slants[side]!;
      this.#measureSlant(slant);
      if (-this.#gap >= depth) continue;
      depth = -this.#gap;
      nearest = slant;
    }
    if (!nearest) return slab.closing && obstacle.hold(slab.axis);
    this.#measureSlant(nearest);
    if (this.#rate >= -this.#skin) return false;
    obstacle.faceSlant(nearest);
    obstacle.time = obstacle.fraction = obstacle.depth = 0;
    return (obstacle.startedInside = true);
  }
}
