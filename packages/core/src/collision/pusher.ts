import type { Body } from './body.js';
import { Obstacle } from './hit.js';
import type { Arena, Mover } from './mover.js';

/** Pushes bodies out of a mover's way. Each goes by a move of its own, so it meets walls and pushes others in turn. */
export class Pusher {
  readonly #arena: Arena;
  readonly #outer: Mover;
  readonly #inner: Mover;
  readonly #pushed = new Obstacle();

  constructor(arena: Arena, outer: Mover, inner: Mover) {
    this.#arena = arena;
    this.#outer = outer;
    this.#inner = inner;
    inner.passive = true;
  }

  /** Clears the leg that the outer mover has just cast, up to its `yieldTime`. */
  clearWay(body: Body): void {
    const { caster, path } = this.#outer;
    const { bodies, passage } = caster;
    body.moving = true;
    try {
      for (let index = 0; index < bodies.count && this.#arena.pushesLeft > 0; index++) {
        const other = bodies.things[index]!;
        const response = caster.meeting(body, index);
        if (response === 'pass' || passage.enter >= caster.yieldTime || !caster.yields(other, response)) continue;
        this.#pushed.clear();
        passage.offerTo(this.#pushed);
        path.meet(this.#pushed);
        this.#push(other);
      }
    } finally {
      body.moving = false;
    }
  }

  #push(body: Body): void {
    const { caster, force } = this.#outer;
    const { axis } = caster.passage;
    const inner = this.#inner;
    const along = axis.horizontal ? inner.caster.x : inner.caster.y;
    const end = caster.yieldTime < 1 ? axis.start + axis.delta * caster.yieldTime : axis.goal;
    const distance = (axis.sign > 0 ? end + axis.size : end) - this.#pushed.face;
    const target = (axis.horizontal ? body.x : body.y) + distance;
    inner.caster.x.delta = inner.caster.y.delta = 0;
    along.delta = distance;
    inner.force = force;
    this.#arena.pushesLeft--;
    inner.move(body);
    if (force && (target - along.start) * axis.sign > axis.skin) this.#arena.squash(body, force);
  }
}
