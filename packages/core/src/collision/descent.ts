import { AIRBORNE, type Body, downOf } from './body.js';
import type { Caster } from './caster.js';
import { type Deflection, isWalkable } from './deflection.js';
import type { Path } from './path.js';
import { BARRIER } from './solids/piece.js';

/** Follows ground that falls away under a walk, or a body would hop down every slope. */
export class Descent {
  readonly #caster: Caster;
  readonly #deflection: Deflection;
  readonly #path: Path;
  /** The steepest way down that the walk is known to have passed over. */
  #gradient = 0;

  constructor(caster: Caster, deflection: Deflection, path: Path) {
    this.#caster = caster;
    this.#deflection = deflection;
    this.#path = path;
  }

  /** Sets a box down at the end of its move, and says whether it did. A drop that no slope explains is a ledge. */
  keepToGround(body: Body): boolean {
    const caster = this.#caster;
    const deflection = this.#deflection;
    const path = this.#path;
    const { x, y, obstacle } = caster;
    const footing = Math.max(body.footing, deflection.footing);
    if (footing === AIRBORNE) return false;
    const stride = Math.abs(x.start - path.points[0]!);
    x.delta = 0;
    y.delta = (stride * (deflection.steepest + body.maxSlope) + 4 * y.skin) * downOf(body);
    caster.aim();
    caster.yieldTime = Infinity;
    deflection.footing = AIRBORNE;
    if (!caster.cast(body) || !deflection.isGround(body)) return false;

    const drop = Math.abs(y.delta) * obstacle.share - stride * deflection.steepest - 2 * y.skin;
    this.#gradient = Math.max(footing, Math.abs(obstacle.normalX / obstacle.normalY));
    if (drop > stride * this.#gradient) this.#findSlopesPassed(body);
    if (drop > stride * this.#gradient) return false;
    caster.advance();
    path.time = 1;
    if (!deflection.hasLanded || obstacle.share > 0) path.meet(obstacle);
    deflection.land();
    return true;
  }

  /** One stride can pass over the whole of a short, steep slope. It lies under the way of the box's hind corner. */
  #findSlopesPassed(body: Body): void {
    const caster = this.#caster;
    const { x, y, area, pieces } = caster;
    const from = this.#path.points[0]!;
    const way = x.start > from ? 1 : -1;
    area.left = Math.min(from, x.start) + (way > 0 ? 0 : x.size);
    area.right = area.left + Math.abs(x.start - from);
    if (body.gravity > 0) area.top = y.start + y.size;
    else area.bottom = y.start;
    caster.findPieces(BARRIER);
    for (let index = 0; index < pieces.count; index++) {
      const { role, left, right, slants } = pieces.things[index]!;
      const shift = pieces.shiftsX[index]!;
      if (role === 'sensor' || role === 'ladder' || left + shift >= area.right || right + shift <= area.left) continue;
      for (let side = 0; side < slants.length; side++) {
        const slant = slants[side]!;
        if (!isWalkable(slant, body)) continue;
        this.#gradient = Math.max(this.#gradient, (slant.normalX * way) / Math.abs(slant.normalY));
      }
    }
  }
}
