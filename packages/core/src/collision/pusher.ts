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
  readonly #pushed = new Obstacle();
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
    this.#wanted = caster.yieldTime;
    body.moving = true;
    try {
      if (caster.yielding > 1 && !this.#first.gauging) this.#gauge(body);
      this.#pushAll(body);
    } finally {
      body.moving = false;
    }
  }

  /** If one body will not budge, those beside it must not be pushed further than their pusher then gets. */
  #gauge(body: Body): void {
    const { rehearsal } = this.#arena;
    const first = this.#first;
    const { pushesLeft } = first;
    const mark = rehearsal.begin();
    first.gauging = true;
    this.#reached = this.#wanted;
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
    const { caster, path } = this.#outer;
    const { bodies, passage } = caster;
    const first = this.#first;
    for (let index = 0; index < bodies.count; index++) {
      const other = bodies.things[index]!;
      const response = caster.meeting(body, index);
      if (response === 'pass' || passage.enter >= this.#wanted || !caster.yields(other, response)) continue;
      this.#pushed.clear();
      if (!passage.offerTo(this.#pushed)) continue;
      if (first === this) this.pushesLeft = MOST_PUSHES;
      if (!first.gauging) path.meet(this.#pushed);
      this.#push(other);
    }
  }

  #push(body: Body): void {
    const { caster, force } = this.#outer;
    const axis = this.#pushed.axis!;
    const inner = this.#inner;
    const along = axis.horizontal ? inner.caster.x : inner.caster.y;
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
    if (this.#first.pushesLeft-- > 0) inner.move(body);

    const shortfall = start + distance - along.start;
    if (shortfall * axis.sign <= axis.skin) return;
    this.#reached = Math.max(Math.min(this.#reached, until - shortfall / axis.delta), 0);
    if (force) this.#arena.squash(body, force);
  }
}
