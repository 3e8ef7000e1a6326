import { BARRIER } from '../geometry/solids/piece.js';
import { AIRBORNE, type Body, downOf } from './body.js';
import type { Caster } from './caster.js';
import { type Deflection, isWalkable } from './deflection.js';
import type { Path } from './path.js';

/** Keeps a walk on the ground, or a body would hop down every slope and small step. */
export class Descent {
  readonly #caster: Caster;
  readonly #deflection: Deflection;
  readonly #path: Path;
  /** The steepest way down that the walk is known to have passed over. */
  #gradient = 0;
  readonly #lip: number = 0;

  /** @param lip The highest lip, in pixels. */
  constructor(caster: Caster, deflection: Deflection, path: Path, lip: number) {
    this.#lip = lip;
    this.#caster = caster;
    this.#deflection = deflection;
    this.#path = path;
  }

  /**
   * Sets a box down at the end of its move, and says whether it did. A drop is a ledge unless a slope explains it, or it
   * is a step of the map that the body could go back up.
   */
  keepToGround(body: Body): boolean {
    const caster = this.#caster;
    const deflection = this.#deflection;
    const path = this.#path;
    const { x, y, obstacle } = caster;
    const footing = Math.max(body.footing, deflection.footing);
    if (footing === AIRBORNE) return false;
    const stride = Math.abs(x.start - path.points[0]!);
    const step = Math.max(body.cornerCorrection, this.#lip);
    x.delta = 0;
    y.delta = (stride * (deflection.steepest + body.maxSlope) + step + 4 * y.skin) * downOf(body);
    caster.aim();
    caster.yieldTime = Infinity;
    deflection.footing = AIRBORNE;
    if (!caster.cast(body) || !deflection.isGround(body)) return false;

    let drop = Math.abs(y.delta) * obstacle.share - stride * deflection.steepest - 2 * y.skin;
    if (drop > 0 && !obstacle.body && !this.#leavesBody(body)) drop -= obstacle.axis ? step : this.#lip;
    this.#gradient = Math.max(footing, Math.abs(obstacle.normalX / obstacle.normalY));
    if (drop > stride * this.#gradient) this.#findSlopesPassed(body);
    if (drop > stride * this.#gradient) return false;
    caster.advance();
    path.time = 1;
    if (!deflection.hasLanded || obstacle.share > 0) path.meet(obstacle);
    deflection.land();
    return true;
  }

  /**
   * For a box that began its move on the ground. A one-way platform has no side to step up, so the box would fall
   * through one that is a small step above the ground it has left, or walk under a ramp whose foot has a lip. Sets it on
   * such a platform, and says whether it did.
   */
  stepOntoOneWay(body: Body): boolean {
    const caster = this.#caster;
    const { x, y, obstacle, underLip } = caster;
    const hasGround = this.#deflection.footing !== AIRBORNE;
    if ((hasGround && !underLip) || this.#leavesBody(body)) return false;
    let gradient = 0;
    for (let side = 0; side < (underLip?.slants.length ?? 0); side++) {
      const slant = underLip!.slants[side]!;
      if (isWalkable(slant, body)) gradient = Math.max(gradient, Math.abs(slant.normalX / slant.normalY));
    }
    const step = hasGround ? this.#lip : Math.max(body.cornerCorrection, this.#lip);
    const from = y.start;
    caster.yieldTime = Infinity;
    x.delta = 0;
    y.delta = -(step + Math.abs(x.start - this.#path.points[0]!) * gradient + 4 * y.skin);
    caster.aim();
    caster.cast(body);
    caster.advance();
    y.goal = from;
    caster.aimAtGoal();
    const isOnPlatform = caster.cast(body) && obstacle.piece !== undefined && obstacle.piece.role !== 'solid';
    if (!isOnPlatform || !this.#deflection.isGround(body)) {
      y.start = from;
      return false;
    }
    caster.advance();
    this.#path.time = 1;
    this.#path.meet(obstacle);
    this.#deflection.land();
    return true;
  }

  /** Whether the ground that the box has left was another body, in this move or else at the end of its last. */
  #leavesBody(body: Body): boolean {
    for (let hit = this.#path.hits ?? body.hits; hit; hit = hit.next) {
      if (hit.body && hit.normalY * body.gravity < 0) return true;
    }
    return false;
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
