import { ROUNDING_OVERLAP } from './axis.js';
import type { Body } from './body.js';
import type { BoxCaster } from './box-caster.js';

/**
 * A box that is stopped while less than a skin deep in its obstacle is normally moved back out of it. If something is
 * close behind, that only moves the overlap there, and in a queue of boxes the overlaps would add up in the one that
 * cannot move. This prevents it.
 */
export class Depenetration {
  readonly #caster: BoxCaster;
  readonly #behind: BoxCaster;

  constructor(caster: BoxCaster, behind: BoxCaster) {
    this.#caster = caster;
    this.#behind = behind;
  }

  /**
   * Call between a cast and the advance to its obstacle. Cancels the move back out if something is in the way of it.
   */
  limit(body: Body): void {
    const { x, y, obstacle } = this.#caster;
    const { axis } = obstacle;
    if (!obstacle.exists || obstacle.fraction > 0) return;
    const depth = axis ? (axis.lead - obstacle.face) * axis.sign : obstacle.depth;
    if (depth <= ROUNDING_OVERLAP) return;
    const behind = this.#behind;
    behind.load(body);
    behind.x.start = x.start;
    behind.y.start = y.start;
    behind.x.delta = obstacle.normalX * depth;
    behind.y.delta = obstacle.normalY * depth;
    behind.aim();
    if (!behind.cast(body)) return;
    if (axis) obstacle.face = axis.lead;
    else obstacle.depth = 0;
  }
}
