import { type ChaseOptions, type PerspectiveLens, type Scene, chaseFraming } from '../../maths.js';

/** A chase camera that always looks down, though never straight down. `range` is in cells. */
export function mode7Framing(options: ChaseOptions, range: number, repeats = false): (scene: Scene) => PerspectiveLens {
  return chaseFraming(options, { range, repeats, minTilt: 0.02, maxTilt: 1.5 });
}
