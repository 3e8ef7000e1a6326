import { reducedMotion } from '../camera/reduced-motion.js';
import { numberFrom, optionCheck } from '../checks/arguments.js';
import { Dissolve } from '../gpu/dissolve.js';
import type { Projection } from './projection.js';
import { checkView } from './check-view.js';
import type { WorldView } from './world-view.js';

/** What {@link crossFade} takes. */
export interface CrossFadeOptions {
  /** In seconds of real time, so it runs while the world is paused. 0.3 by default. */
  readonly duration?: number;
}

const checkOptions = /* @__PURE__ */ optionCheck<CrossFadeOptions>({ duration: true });

/**
 * Sets `view.projection`, and lets what the view showed until now melt away over the new picture. For a player who
 * prefers reduced motion it only switches.
 *
 * - Steering, `pick` and attached containers go by the new projection at once. The time runs from the first frame
 *   drawn.
 * - The still of the old picture has the camera of the moment of the call. So call this first, and then change the zoom
 *   or the heading for the new view.
 * - A second fade starts from the mixture on screen. Assigning `view.projection` ends a fade.
 * - The first fade or morph makes two textures of the view's size, which stay until the view is destroyed.
 */
export function crossFade(view: WorldView, projection: Projection, options: CrossFadeOptions = {}): void {
  checkView(view);
  checkOptions("crossFade's options", options);
  const duration = numberFrom('duration', options.duration ?? 0.3, 0);
  if (duration === 0 || reducedMotion()?.matches) {
    view.projection = projection;
  } else {
    view.fadeTo(projection, duration, Dissolve);
  }
}
