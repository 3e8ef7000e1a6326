import { MENDABLE } from './axis.js';
import type { Body } from './body.js';
import type { Caster } from './caster.js';

/**
 * A box that is stopped while less than a skin deep in its obstacle backs out of it. With something close behind, that
 * would hand the overlap on, and in a jam it would pile up in whichever box cannot move.
 */
export class Backing {
  readonly #caster: Caster;
  readonly #behind: Caster;

  constructor(caster: Caster, behind: Caster) {
    this.#caster = caster;
    this.#behind = behind;
  }

  /** Call between a cast and the advance to its obstacle. Keeps the box from backing out unless there is room. */
  limit(body: Body): void {
    const { x, y, obstacle } = this.#caster;
    const { axis } = obstacle;
    if (!obstacle.exists || obstacle.share > 0) return;
    const depth = axis ? (axis.lead - obstacle.face) * axis.sign : obstacle.depth;
    if (depth <= MENDABLE) return;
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
