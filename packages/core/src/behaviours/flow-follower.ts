import { optionCheck } from '../checks/option-check.js';
import { BODY_OPTIONS, STEP_OPTIONS, bodySettings, stepSettings } from '../paths/path-options.js';
import type { FlowFieldOptions } from '../paths/flow-field.js';
import { type Actor, checkActor } from '../world/actor.js';
import type { Behaviour } from '../world/behaviour.js';
import { positiveAmount } from '../world/magnitudes.js';
import type { Place } from '../world/place.js';
import type { CornerOptions } from './corner-options.js';
import { flowStates, setFlowGoal } from './flow-state.js';
import { FlowSteering } from './flow-steering.js';
import type { PathStatus } from './follower-state.js';
import { checkDriven, checkQuarry, placeFor } from './orders.js';
import { SharedFlows } from './shared-flows.js';
import { steeredBy } from './steered.js';

/**
 * The options of {@link flowFollower}. Each kind of body needs a field of its own, so for a crowd of many sizes, give
 * the `width` and `height` of the largest.
 */
export interface FlowFollowerOptions extends FlowFieldOptions, CornerOptions {
  /** In pixels a second. */
  readonly speed: number;
}

/** A behaviour that leads a crowd. Points are places for an actor's middle, and may have a `z`. */
export interface FlowFollower extends Behaviour {
  /** Sends it to a point, or to where another actor is now. Of solid actors, only one can arrive at the very point. */
  goTo(actor: Actor, point: Place): void;
  /** Keeps it going after another actor until the two touch, and again whenever they part. */
  chase(actor: Actor, quarry: Actor): void;
  /** Ends its orders, and leaves it idle. */
  stop(actor: Actor): void;
  /** What it is doing with an actor. */
  statusOf(actor: Actor): PathStatus;
  /** Call when `cost` has begun to give other answers. Changes to the map need no call. */
  refresh(): void;
}

const checkOptions = /* @__PURE__ */ (() =>
  optionCheck<FlowFollowerOptions>({ ...STEP_OPTIONS, ...BODY_OPTIONS, speed: true, cornerCorrection: true }, [
    'seed',
  ]))();

/**
 * Walks actors, seen from above, down flow fields, and plays the clips `walk` and `idle`. All those with the same goal
 * share one search. Where solid ones block each other, the one that is nearest to its goal goes first.
 *
 * That one nudges the others aside. Unlike a {@link pathFollower}, it has no `patrol`, `nearest`, `smooth` or `avoid`.
 *
 * @example
 * const horde = flowFollower({ speed: 30 });
 * horde.chase(world.spawn({ x: 66, y: 18, width: 12, height: 12, behaviour: horde }), hero);
 */
export function flowFollower(options: FlowFollowerOptions): FlowFollower {
  const settings = stepSettings(checkOptions("A flow follower's options", options));
  const flows = new SharedFlows(bodySettings(options), settings);
  const steering = new FlowSteering(positiveAmount('speed', options.speed), flows, settings.throughDoors);
  return {
    ...steeredBy(steering, options),
    goTo(actor, point) {
      setFlowGoal(checkDriven(actor), placeFor(actor, 'point', point));
    },
    chase(actor, quarry) {
      const { id } = checkQuarry(actor, quarry);
      if (flowStates.of(checkDriven(actor)).quarry !== id) setFlowGoal(actor, null, id);
    },
    stop(actor) {
      setFlowGoal(checkDriven(actor), null);
    },
    statusOf: (actor) => flowStates.peek(checkActor('actor', actor))?.status ?? 'idle',
    refresh: () => flows.clear(),
  };
}
