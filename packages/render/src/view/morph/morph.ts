import { reducedMotion } from '../../camera/reduced-motion.js';
import { numberFrom, optionCheck } from '../../checks/arguments.js';
import { crossFade } from '../cross-fade.js';
import type { Projection } from '../projection.js';
import { checkView } from '../check-view.js';
import type { WorldView } from '../world-view.js';
import { Endpoint } from './endpoint.js';
import { Leg } from './leg.js';
import { MorphTransition } from './morph-transition.js';

/** What {@link morph} takes. */
export interface MorphOptions {
  /** In seconds of real time, so it runs while the world is paused. 1.2 by default, or 0.3 where it must cross-fade. */
  readonly duration?: number;
}

const checkOptions = /* @__PURE__ */ optionCheck<MorphOptions>({ duration: true });

/**
 * Sets `view.projection`, and flies the camera there from what the view shows now. The first frame is the old
 * view's picture, and the last is the new one's. For a player who prefers reduced motion it only switches.
 *
 * - The game goes on. `steer`, `pick`, `toScreen`, `lens` and attached containers follow the picture. Up stays up on
 *   screen, and left and right change gradually between moving and turning.
 * - The old view keeps the zoom, pitch, roll and heading of the moment of the call, unless it turns with a followed
 *   actor. So call this first, and then set those for the new view.
 * - The time runs from the first frame drawn. That frame compiles the shaders, and builds the meshes and pop-up along
 *   the way. No later one compiles, unless the view's container is rotated or skewed.
 * - Another morph, or a cross-fade, starts from what is on screen. Assigning `view.projection`, a change of `world.map`
 *   or a lost context ends it at once.
 * - Where a view's own picture differs from the raised scene, the two dissolve in the first or last eighth of the time.
 *   Views with other terrain, surroundings, suns or effects dissolve on the way. Such frames draw the world twice.
 * - On the way `lens.perspective` is true, even between two views without it, unless the world is seen from the side.
 *   The eye keeps above the ground, but may pass through a wall or a tree.
 *
 * Where the two pictures have no geometry in common, it does a {@link crossFade} instead:
 *
 * - To or from a view without perspective, on a map that is not orthogonal.
 * - Between a platformer that stands upright and one that lies on its back.
 * - While a cross-fade is running.
 *
 * @example
 * ```ts
 * morph(view, diorama(), { duration: 2 });
 * view.camera.zoom = 1; // for the diorama; the old view keeps its own
 * ```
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
