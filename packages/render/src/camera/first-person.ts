import { numberBetween } from '../checks/arguments.js';
import { heightsOf } from '../layers/heights.js';
import { clamp } from '../maths/vectors.js';
import { keepBetweenSlabs } from './among-slabs.js';
import { keepEyeClear } from './clear-eye.js';
import type { CameraRule } from './eye.js';
import { Pinhole, aimPerspective, shakePinhole } from './perspective.js';

/** The eye of {@link raycast}. */
export interface FirstPersonOptions {
  /** The eye's height above the camera's point, in cells. 0.5 by default. */
  readonly eyeHeight?: number;
  /** Radians across the view's shorter side, so a wider view shows more and stretches nothing. π/3 by default. */
  readonly fieldOfView?: number;
}

/** Looking up and down slides the picture, which stretches it too much beyond this many radians. */
const MAX_PITCH = 1;
/** In cells. A wall nearer than the near plane would vanish, so the eye stays this far from any. */
const CLEARANCE = 1 / 32;

/** Looks out from the camera's standpoint. `range` is in cells, and with `repeats` copies of the map lie around it. */
export function firstPersonCamera(options: FirstPersonOptions, range: number, repeats: boolean): CameraRule {
  const { eyeHeight = 0.5, fieldOfView = Math.PI / 3 } = options;
  numberBetween('eyeHeight', eyeHeight, 0);
  const eye = Object.assign(new Pinhole(), { fieldOfView: numberBetween('fieldOfView', fieldOfView, 0, 3) });
  return (inputs, out) => {
    const { world, camera, layers } = inputs;
    const { cellWidth, cellHeight } = world.map.grid;
    const standpoint = camera.findStandpoint();
    const { x, y, z, heading } = standpoint;
    const clearance = CLEARANCE * Math.min(cellWidth, cellHeight);

    // Ceilings stop no actor, so a hop or a stair could otherwise lift the eye through one.
    const heights = heightsOf(world.map, repeats, inputs.popped);
    const column = Math.floor(x / cellWidth);
    const row = Math.floor(y / cellHeight);
    const ceiling = heights.ceilingAt(layers.ceilings, column, row);
    const headroom = ceiling > Math.max(z, heights.topAt(column, row)) ? ceiling - clearance : Infinity;
    eye.x = x;
    eye.y = y;
    eye.z = Math.min(z + eyeHeight * cellHeight, headroom);
    // The standpoint lags on a step, and must not take the step for a floor overhead.
    if (heights.storeys.exist) keepBetweenSlabs(heights, camera.hero ?? standpoint, eye, clearance);
    keepEyeClear(inputs, heights, eye, clearance);

    // How far off the axis a corner of the screen can be, for each pixel ahead.
    const { reach, shorterSide } = out.safe;
    const spread = (Math.tan(fieldOfView / 2) * 2 * reach) / shorterSide + Math.tan(MAX_PITCH);
    eye.near = clearance / Math.sqrt(1 + spread * spread) / 1.25;
    eye.far = range * cellHeight;
    eye.heading = heading;
    eye.roll = camera.roll;
    eye.shear = clamp(camera.pitch, -MAX_PITCH, MAX_PITCH);
    shakePinhole(eye, out, camera.shakeOffset);
    aimPerspective(out, eye);
  };
}
