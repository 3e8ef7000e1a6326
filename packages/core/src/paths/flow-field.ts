import { refuse } from '../checks/arguments.js';
import { optionCheck } from '../checks/option-check.js';
import type { Point } from '../maths/rect.js';
import { Actor } from '../world/actor.js';
import type { Place } from '../world/place.js';
import { centreOf, placeOf } from '../world/queries.js';
import { World } from '../world/world.js';
import { EPSILON } from './endpoints.js';
import { Flow, type Leg } from './flow.js';
import {
  BODY_OPTIONS,
  type BodyOptions,
  STEP_OPTIONS,
  type StepOptions,
  bodySettings,
  stepSettings,
} from './path-options.js';
import { travellerOf } from './traveller.js';

/** The options of {@link flowField}. */
export interface FlowFieldOptions extends StepOptions, BodyOptions {}

/**
 * The ways from everywhere to one goal. Places are for the body's middle, and an actor stands for its middle. It holds
 * no state of the game, so it needs nothing from a snapshot.
 */
export interface FlowField {
  /** The point to which to walk straight from a place: a cell away, or the goal. `undefined` if there is no way. */
  nextFrom(place: Place): Place | undefined;
  /** The way to that point, of length 1, to use as an `intent`. It is 0, 0 at the goal and where there is no way. */
  directionAt(place: Place): Point;
  /** The length of the way to the goal's cell in pixels, times the costs on it. `Infinity` if there is none. */
  distanceAt(place: Place): number;
  /** Call when `cost` has begun to give other answers. Changes to the map need no call. */
  refresh(): void;
}

const checkOptions = /* @__PURE__ */ (() => optionCheck<FlowFieldOptions>({ ...STEP_OPTIONS, ...BODY_OPTIONS }))();

/**
 * A flow field to a point, or to an actor wherever it goes. One search serves all who ask, and goes only as far as the
 * furthest of them. It is made again when the goal enters another cell, and mended where edits and doors change it.
 *
 * @example
 * const field = flowField(world, hero, { width: 12, height: 12 });
 * if (field.distanceAt(guard) < 200) guard.intent = field.directionAt(guard);
 */
export function flowField(world: World, goal: Place, options: FlowFieldOptions = {}): FlowField {
  if (!(world instanceof World)) refuse('world', 'a World', world);
  const settings = stepSettings(checkOptions("A flow field's options", options));
  const hasHeight = world.gravityZ > 0;
  const target = goal instanceof Actor ? goal : placeOf('goal', goal, hasHeight);
  const flow = new Flow(world, target, travellerOf(world, bodySettings(options), settings), settings.cost);
  const legFrom = (place: Place): Leg | undefined => flow.legFrom(placeOf('place', place, hasHeight));
  return {
    nextFrom: (place) => legFrom(place)?.end,
    directionAt(place) {
      const from = centreOf('place', place);
      const { x, y } = legFrom(place)?.end ?? from;
      const [across, down] = [x - from.x, y - from.y];
      const length = Math.sqrt(across * across + down * down);
      return length > EPSILON ? { x: across / length, y: down / length } : { x: 0, y: 0 };
    },
    distanceAt: (place) => legFrom(place)?.total ?? Infinity,
    refresh: () => flow.forget(),
  };
}
