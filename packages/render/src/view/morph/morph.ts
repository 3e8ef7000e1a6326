import { reducedMotion } from '../../camera/reduced-motion.js';
import { numberFrom, optionCheck } from '../../checks/arguments.js';
import { crossFade } from '../cross-fade.js';
import type { Projection } from '../projection.js';
import { checkView } from '../check-view.js';
import type { WorldView } from '../world-view.js';
import { Endpoint } from './endpoint.js';
import { Leg } from './leg.js';
import { MorphTransition } from './morph-transition.js';

export interface MorphOptions {
  /** In seconds of real time, so it runs while the world is paused. 1.2 by default, or 0.3 where it must cross-fade. */
  readonly duration?: number;
}

const checkOptions = /* @__PURE__ */ optionCheck<MorphOptions>({ duration: true });

/**
 * Sets `view.projection`, and has the camera travel there from what the view shows now. Where the two pictures have no
 * geometry in common it cross-fades, and for a player who prefers reduced motion it only switches.
 */
export function morph(view: WorldView, projection: Projection, options: MorphOptions = {}): void {
  checkView(view);
  checkOptions("morph's options", options);
  const duration = numberFrom('duration', options.duration ?? 1.2, 0);
  const isStill = duration === 0 || reducedMotion()?.matches;
  const leg = isStill || !projection?.isProjection ? undefined : planLeg(view, projection, duration);
  if (!leg) return crossFade(view, projection, options);
  view.projection = projection;
  view.drawing.transition = new MorphTransition(view.drawing, leg);
}

/** It changes nothing of the view, and throws if the projection cannot show the map. */
function planLeg(
  { drawing, projection: present }: WorldView,
  projection: Projection,
  duration: number,
): Leg | undefined {
  const { transition, viewport, frame } = drawing;
  const { width, height } = viewport.size;
  // What is left of a cross-fade is a still, which has no geometry.
  if (drawing.isFading || !frame.textures.isLoaded || width * height === 0) return undefined;
  const from = transition instanceof MorphTransition ? transition.shown : new Endpoint(drawing, present, projection);
  const last = from instanceof Leg ? from.to : from;
  const to = new Endpoint(drawing, projection, last.projection);
  if (last.geometry === undefined || last.geometry !== to.geometry) return undefined;
  last.keepCamera();
  return new Leg(from, to, duration);
}
