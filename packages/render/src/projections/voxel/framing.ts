import { refuse } from '../../arguments.js';
import { type ChaseOptions, type PerspectiveLens, type Scene, chaseFraming, freeFraming } from '../../maths.js';

export interface VoxelCameraOptions extends ChaseOptions {
  /**
   * `'chase'`, the default, looks at the camera's point from behind and above. `'free'` puts the eye on that point,
   * for `fly`, and has no use for `distance`, `tilt` and `bounded`.
   */
  readonly eye?: 'chase' | 'free';
}

/** Checks the options, and returns what makes the lens. `range` is in cells. */
export function voxelFraming(options: VoxelCameraOptions, range: number): (scene: Scene) => PerspectiveLens {
  const { eye = 'chase', bounded = true } = options;
  if (eye === 'free') return freeFraming(options, { range });
  if (eye !== 'chase') refuse('eye', "'chase' or 'free'", eye);
  return chaseFraming({ ...options, bounded }, { range });
}
