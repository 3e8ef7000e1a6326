import type { WorldPoint } from '../../maths/vectors.js';

/** The present point, and enough earlier ones for the oldest spark. */
export const TRAIL_POINTS = 18;
/** In seconds. */
export const TRAIL_STEP = 0.1;

/** Where a source has been, so that its sparks are left behind as it moves. */
export class SourceTrail {
  /** The x, y and z of the latest point, and then of those at whole steps of time, from the newest to the oldest. */
  readonly points = new Float64Array(3 * TRAIL_POINTS);
  /** That of the latest point. */
  time = -Infinity;

  /** Notes where the source is at a time. If that is earlier than the last or much later, it has always been there. */
  follow(source: WorldPoint & { readonly time: number }): void {
    const { points } = this;
    const { time } = source;
    const isNew = time < this.time || time - this.time > TRAIL_POINTS * TRAIL_STEP;
    const last = Math.floor(time / TRAIL_STEP);
    const first = isNew ? last - TRAIL_POINTS : Math.floor(this.time / TRAIL_STEP) + 1;
    for (let step = first; step <= last; step++) {
      const share = isNew ? 1 : (step * TRAIL_STEP - this.time) / (time - this.time);
      points.copyWithin(6, 3);
      points[3] = points[0]! + share * (source.x - points[0]!);
      points[4] = points[1]! + share * (source.y - points[1]!);
      points[5] = points[2]! + share * (source.z - points[2]!);
    }
    points[0] = source.x;
    points[1] = source.y;
    points[2] = source.z;
    this.time = time;
  }
}
