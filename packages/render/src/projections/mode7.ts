import { CHASE_NAMES, type ChaseOptions, chaseCamera } from '../camera/chase.js';
import { optionCheck } from '../checks/arguments.js';
import type { Projection } from '../view/projection.js';
import {
  HERO_NAMES,
  type HeroOptions,
  OUTDOORS_NAMES,
  type OutdoorsOptions,
  fromPreset,
  readHeroOptions,
} from './options.js';

/** What {@link mode7} takes. */
export interface Mode7Options extends OutdoorsOptions, ChaseOptions, HeroOptions {}

const checkOptions = /* @__PURE__ */ optionCheck<Mode7Options>({ ...OUTDOORS_NAMES, ...CHASE_NAMES, ...HERO_NAMES });

/**
 * The ground in perspective to a horizon, seen from behind the camera's point and turning with it.
 *
 * Blocks and painted things rise from the ground, and elevation shows as steps. The camera's `heading`, `pitch`, `roll`
 * and `z` turn, tip, lean and raise the eye, whose tilt stays between 0.02 and 1.5. {@link ChaseOptions} says how it
 * moves.
 *
 * @example
 * ```ts
 * view.projection = mode7({ distance: 4, tilt: 0.3, beyond: 'repeat', panorama: map.layer('Hills', 'image') });
 * view.camera.follow(kart, { turnSmoothing: 0.15 });
 * view.camera.roll = 0.1; // lean into a bend
 * ```
 */
export function mode7(options: Mode7Options = {}): Projection {
  checkOptions("mode7's options", options);
  return fromPreset(
    {
      name: 'mode7',
      // It always looks down, though never straight down.
      camera: (range, repeats) => chaseCamera(options, { range, repeats, minTilt: 0.02, maxTilt: 1.5 }),
      sideOn: { cells: 11, distance: 0.9, right: 0, up: 0.35 },
      canRepeat: true,
      ...readHeroOptions(options),
    },
    options,
  );
}
