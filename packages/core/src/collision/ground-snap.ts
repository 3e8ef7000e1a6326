import { BARRIER } from '../geometry/solids/piece.js';
import { AIRBORNE, type Body, downOf } from './body.js';
import type { BoxCaster } from './box-caster.js';
import { type Deflection, isWalkable } from './deflection.js';
import type { MoveRecord } from './move-record.js';

/** Snaps a walking body to the ground. Otherwise it would hop down every slope and small step. */
export class GroundSnap {
  readonly #caster: BoxCaster;
  readonly #deflection: Deflection;
  readonly #record: MoveRecord;
  /** The steepest downward gradient that this move is known to have crossed. */
  #gradient = 0;
  readonly #lip: number = 0;

  /** @param lip The highest lip, in pixels. */
  constructor(caster: BoxCaster, deflection: Deflection, record: MoveRecord, lip: number) {
    this.#lip = lip;
    this.#caster = caster;
    this.#deflection = deflection;
    this.#record = record;
  }

  /**
   * Snaps the box down to the ground at the end of its move, and says whether it did. It does so only if a slope
   * accounts for the drop, or if the drop is a step that the body could climb back. Any other drop is a ledge, and the
   * body falls.
   */
  keepToGround(body: Body): boolean {
    const caster = this.#caster;
    const deflection = this.#deflection;
    const record = this.#record;
    const { x, y, obstacle } = caster;
    const groundSlope = Math.max(body.groundSlope, deflection.groundSlope);
    if (groundSlope === AIRBORNE) return false;
    const stride = Math.abs(x.start - record.points[0]!);
    const step = Math.max(body.cornerCorrection, this.#lip);
    x.delta = 0;
    y.delta = (stride * (deflection.steepest + body.maxSlope) + step + 4 * y.skin) * downOf(body);
    caster.aim();
    caster.yieldTime = Infinity;
    deflection.groundSlope = AIRBORNE;
    if (!caster.cast(body) || !deflection.isGround(body)) return false;

    let drop = Math.abs(y.delta) * obstacle.fraction - stride * deflection.steepest - 2 * y.skin;
    if (drop > 0 && !obstacle.body && !this.#leavesBody(body)) drop -= obstacle.axis ? step : this.#lip;
    this.#gradient = Math.max(groundSlope, Math.abs(obstacle.normalX / obstacle.normalY));
    if (drop > stride * this.#gradient) this.#findSlopesPassed(body);
    if (drop > stride * this.#gradient) return false;
    caster.advance();
    record.time = 1;
    if (!deflection.hasLanded || obstacle.fraction > 0) record.meet(obstacle);
    deflection.land();
    return true;
  }

  /**
   * Lifts a box that began its move on the ground onto a one-way platform a small step above its feet, and says whether
   * it did. One-way platforms do not block from the side, so the box would otherwise fall through one, or walk under a
   * one-way ramp that starts with a lip.
   */
  stepOntoOneWay(body: Body): boolean {
    const caster = this.#caster;
    const { x, y, obstacle, underLip } = caster;
    const hasGround = this.#deflection.groundSlope !== AIRBORNE;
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
    y.delta = -(step + Math.abs(x.start - this.#record.points[0]!) * gradient + 4 * y.skin);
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
    this.#record.time = 1;
    this.#record.meet(obstacle);
    this.#deflection.land();
    return true;
  }

  /** Whether the ground that the box has left was another body, in this move or else at the end of its last. */
  #leavesBody(body: Body): boolean {
    for (let hit = this.#record.hits ?? body.hits; hit; hit = hit.next) {
      if (hit.body && hit.normalY * body.gravity < 0) return true;
    }
    return false;
  }

  /**
   * Raises `gradient` for short, steep slopes that the move crossed entirely. They lie under the path of the box's
   * trailing corner.
   */
  #findSlopesPassed(body: Body): void {
    const caster = this.#caster;
    const { x, y, area, pieces } = caster;
    const from = this.#record.points[0]!;
    const way = x.start > from ? 1 : -1;
    area.left = Math.min(from, x.start) + (way > 0 ? 0 : x.size);
    area.right = area.left + Math.abs(x.start - from);
    if (body.gravity > 0) area.top = y.start + y.size;
    else area.bottom = y.start;
    caster.findPieces(BARRIER);
    for (let index = 0; index < pieces.count; index++) {
      const { role, left, right, slants } = pieces.items[index]!;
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
