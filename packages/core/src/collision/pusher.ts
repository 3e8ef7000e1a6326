import type { Axis } from './axis.js';
import type { Body } from './body.js';
import { Obstacle } from './hit.js';
import type { Arena, Mover } from './mover.js';

/** A push passes on to at most this many bodies. The rest stand firm. */
const MOST_PUSHES = 256;

/** Pushes bodies out of a mover's way. Each goes by a move of its own, so it meets walls and pushes others in turn. */
export class Pusher {
  /** How many more bodies may be pushed, until the move that began it all pushes its next. */
  pushesLeft = 0;
  /** Whether the pushes are only made to learn how far they get, here or further out. */
  gauging = false;

  readonly #arena: Arena;
  readonly #outer: Mover;
  readonly #inner: Mover;
  /** The pusher that began it all, whose `pushesLeft` and `gauging` count. */
  readonly #first: Pusher;
  /** Reused. The first `#pushCount` are the bodies pushed on this leg, in the order in which the mover meets them. */
  readonly #pushes: Obstacle[] = [];
  #pushCount = 0;
  /** The share of the leg for which the way is to be cleared, and the share for which that has worked. */
  #wanted = 0;
  #reached = 0;

  /** @param cause The pusher that moves `outer`, if any does. */
  constructor(arena: Arena, outer: Mover, inner: Mover, cause: Pusher | undefined) {
    this.#arena = arena;
    this.#outer = outer;
    this.#inner = inner;
    this.#first = cause ? cause.#first : this;
    inner.passive = true;
    inner.cause = this;
  }

  /** Clears the leg that the outer mover has just cast, up to its `yieldTime`. */
  clearWay(body: Body): void {
    const { caster } = this.#outer;
    this.#wanted = this.#reached = caster.yieldTime;
    body.moving = true;
    try {
      if (caster.yielding > 1 && !this.#first.gauging) this.#gauge(body);
      this.#pushAll(body);
    } finally {
      body.moving = false;
    }
  }

  /**
   * Records the contacts of the pushes, once the outer mover has cast its leg again. Only then is it known how far
   * the mover gets, as a push can put something else in its way.
   */
  recordContacts(): void {
    const { deflection, path } = this.#outer;
    deflection.measureLeg();
    for (let index = 0; index < this.#pushCount; index++) {
      const pushed = this.#pushes[index]!;
      if (pushed.holds || pushed.time < deflection.legShare) path.meet(pushed);
    }
  }

  /** If one body will not budge, those beside it must not be pushed further than their pusher then gets. */
  #gauge(body: Body): void {
    const { rehearsal } = this.#arena;
    const first = this.#first;
    const { pushesLeft } = first;
    const mark = rehearsal.begin();
    first.gauging = true;
    try {
      this.#pushAll(body);
    } finally {
      first.gauging = false;
      first.pushesLeft = pushesLeft;
      rehearsal.undo(mark);
    }
    this.#wanted = this.#reached;
  }

  #pushAll(body: Body): void {
    const { caster } = this.#outer;
    const { bodies, passage } = caster;
    const first = this.#first;
    this.#pushCount = 0;
    for (let index = 0; index < bodies.count; index++) {
      const other = bodies.things[index]!;
      const response = caster.meeting(body, index);
      if (response === 'pass' || passage.enter >= this.#wanted || !caster.yields(other, response)) continue;
      const pushed = (this.#pushes[this.#pushCount] ??= new Obstacle());
      pushed.clear();
      if (!passage.offerTo(pushed)) continue;
      if (first === this) this.pushesLeft = MOST_PUSHES;
      this.#keepInOrder(pushed);
      this.#push(index, pushed.axis!);
      // A push can shove another body onto a part of the leg that the mover will not get to.
      if (!first.gauging) this.#wanted = this.#reached;
    }
  }

  #keepInOrder(pushed: Obstacle): void {
    const pushes = this.#pushes;
    let at = this.#pushCount++;
    for (; at > 0 && pushes[at - 1]!.share > pushed.share; at--) pushes[at] = pushes[at - 1]!;
    pushes[at] = pushed;
  }

  /** Pushes one of the bodies that the outer mover has found. */
  #push(index: number, axis: Axis): void {
    const { caster, force } = this.#outer;
    const { things, shiftsX, shiftsY } = caster.bodies;
    const body = things[index]!;
    const inner = this.#inner;
    const along = axis.horizontal ? inner.caster.x : inner.caster.y;
    const aside = axis.horizontal ? inner.caster.y : inner.caster.x;
    const { leave, axis: across } = caster.passage.abreast;
    // A platform keeps hold of what it pushes, or it would drop a rider on its rim.
    const until = force ? this.#wanted : Math.min(this.#wanted, leave + across.skin / Math.abs(across.delta));
    const end = until < 1 ? axis.start + axis.delta * until : axis.goal;
    const distance = (axis.sign > 0 ? end + axis.size : end) - axis.face;
    const start = axis.horizontal ? body.x : body.y;
    inner.caster.x.delta = inner.caster.y.delta = 0;
    along.delta = distance;
    inner.force = force;
    along.start = start;
    aside.start = axis.horizontal ? body.y : body.x;
    if (this.#first.pushesLeft-- > 0) inner.move(body);

    const shortfall = start + distance - along.start;
    if (shortfall * axis.sign <= axis.skin) return;
    const limit = Math.max(until - shortfall / axis.delta, 0);
    // A body that has slid out of the way along a slant, or that the mover has passed by then, does not stop it.
    // That is judged just past the limit, when two that meet corner to corner are abreast.
    const moverSide = across.start + across.delta * (limit + (2 * axis.skin) / Math.abs(axis.delta));
    const side = aside.start + (axis.horizontal ? shiftsY : shiftsX)[index]! - moverSide;
    const breadth = axis.horizontal ? body.height : body.width;
    if (force && (side >= across.size - across.skin || side + breadth <= across.skin)) return;
    this.#reached = Math.min(this.#reached, limit);
    if (force) this.#arena.squash(body, force);
  }
}
