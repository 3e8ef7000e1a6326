import type { Intent } from '@tileprism/core';
import type { Camera } from '../camera/camera.js';
import type { RenderCamera } from '../camera/render-camera.js';
import { type SteeringInput, steerAcross, steerAhead, steerOnScreen } from '../camera/steering.js';
import { flag, numberBetween, optionCheck } from '../checks/arguments.js';
import type { Projection } from './projection.js';

/** What {@link WorldView.steer} takes. */
export interface SteerOptions {
  /**
   * In a view in perspective, whether left and right turn the player, or move it across the screen. By default they turn
   * it if the camera follows an actor or looks out of its hero, and a fixed or scripted camera has them move it.
   */
  readonly turns?: boolean;
}

const checkOptions = /* @__PURE__ */ optionCheck<SteerOptions>({ turns: true });

/** Refuses bad arguments to `view.steer`, and gives the option `turns`. */
export function checkSteering(input: SteeringInput, options: SteerOptions | undefined): boolean | undefined {
  numberBetween('input.x', input?.x);
  numberBetween('input.y', input.y);
  const turns = options === undefined ? undefined : checkOptions("steer's options", options).turns;
  return turns === undefined ? undefined : flag('turns', turns);
}

/** What an input means in one projection, whose camera is `aimed`. */
export function steerIn(
  projection: Projection,
  aimed: RenderCamera,
  camera: Camera,
  input: SteeringInput,
  turns = !projection.keepsHeading && (projection.isFirstPerson ? camera.hero : camera.target) !== undefined,
): Intent {
  if (!aimed.perspective) return steerOnScreen(aimed.layout, input);
  // The player goes by its own heading, since a chase camera may lag behind its turns.
  return turns ? steerAhead(camera.findStandpoint().heading, input) : steerAcross(aimed.heading, input);
}
