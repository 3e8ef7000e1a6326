import { type FirstPersonOptions, firstPersonCamera } from '../camera/first-person.js';
import { optionCheck } from '../checks/arguments.js';
import { RAYCASTING } from '../scene/ray-visibility.js';
import type { Projection } from '../view/projection.js';
import { OUTDOORS_NAMES, type OutdoorsOptions, fromPreset } from './options.js';

/** What {@link raycast} takes. */
export interface RaycastOptions extends OutdoorsOptions, FirstPersonOptions {}

const checkOptions = /* @__PURE__ */ optionCheck<RaycastOptions>({
  ...OUTDOORS_NAMES,
  eyeHeight: true,
  fieldOfView: true,
});

/**
 * First person: the eye is the camera's hero's, who is not drawn, or else stands on the camera's point.
 *
 * Rays through the grid decide what is drawn, so a frame's cost follows what is seen.
 *
 * - The eye stands on the hero itself and faces as it does, whatever the camera's dead zone, look-ahead, smoothing and
 *   bounds. It rises with a jump, and stays under a ceiling, a bridge or a floor for as long as the feet are.
 * - It keeps 1/32 of a cell from blocks, doors, panels and ceilings, so it never sees through them. An eye that is
 *   inside a block looks out of it, so a player who starts in a wall can walk out.
 * - `camera.pitch` slides the picture, up to one radian each way, which keeps walls upright.
 * - Walls, panels and other actors cut a sprite pixel by pixel.
 *
 * {@link RaisedOptions} says how walls, ceilings, doors and windows are drawn.
 */
export function raycast(options: RaycastOptions = {}): Projection {
  checkOptions("raycast's options", options);
  return fromPreset(
    {
      name: 'raycast',
      camera: (range, repeats) => firstPersonCamera(options, range, repeats),
      visibility: RAYCASTING,
      sideOn: { cells: 8, distance: 0.75, right: 0, up: 0.05 },
      canRepeat: true,
      looksOutOf: 'hero',
      fadeTo: 1,
      cutaway: false,
      ghost: false,
    },
    options,
  );
}
