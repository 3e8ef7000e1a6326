import { refuse } from '../checks/arguments.js';
import { optionCheck } from '../checks/option-check.js';
import type { Place } from '../world/place.js';
import { SEARCH_OPTIONS, type SearchOptions, searchSettings } from '../paths/path-options.js';
import { type Actor, checkActor } from '../world/actor.js';
import type { Behaviour } from '../world/behaviour.js';
import { positiveAmount } from '../world/magnitudes.js';
import type { CornerOptions } from './corner-options.js';
import { type PathStatus, followerStates, setGoals } from './follower-state.js';
import { checkDriven, checkQuarry, placeFor } from './orders.js';
import { PathSteering } from './path-steering.js';
import { steeredBy } from './steered.js';

/** The options of {@link pathFollower}. */
export interface PathFollowerOptions extends SearchOptions, CornerOptions {
  /** In pixels a second. */
  readonly speed: number;
  /** The seconds between searches while there is no way. 0.5 by default. */
  readonly retryTime?: number;
}

const checkOptions = /* @__PURE__ */ optionCheck<PathFollowerOptions>(
  { ...SEARCH_OPTIONS, speed: true, retryTime: true, cornerCorrection: true },
  ['seed'],
);

/** A behaviour that takes orders for each of its actors. Points are places for the actor's middle, and may have a `z`. */
export interface PathFollower extends Behaviour {
  /** Sends it to a point, or to where another actor is now. Each call makes a new search. */
  goTo(actor: Actor, point: Place): void;
  /** Keeps it going after another actor until the two touch, and again whenever they part. It ends if that is removed. */
  chase(actor: Actor, quarry: Actor): void;
  /** Sends it to each point in turn, and from the last to the first again. */
  patrol(actor: Actor, points: readonly Place[]): void;
  /** Ends its orders, and leaves it idle. */
  stop(actor: Actor): void;
  /** What it is doing with an actor. */
  statusOf(actor: Actor): PathStatus;
}

/**
 * Walks actors, seen from above, along the ways that `findPath` finds, and plays the clips `walk` and `idle`. It
 * searches again when a wall is put in the way or the actor is stuck, and from time to time while there is no way. A
 * stuck actor, which has made no headway for 0.2 to 0.4 s, goes round the actors near it. One that an edit has buried
 * walks out. A goal that is built over gives `noWay` until it is free, and a patrol leaves such a point out.
 *
 * It also searches again when the actor that it chases moves, and notices a new short cut only when it searches. On a
 * streamed map it goes on when its goal's level arrives. Two followers that meet in a corridor one body wide, with no
 * other way, both report `noWay`.
 *
 * @example
 * const follower = pathFollower({ speed: 60 });
 * const dog = world.spawn({ x: 2, y: 2, width: 12, height: 12, behaviour: follower });
 * follower.chase(dog, hero);
 */
export function pathFollower(options: PathFollowerOptions): PathFollower {
  const { speed, retryTime = 0.5 } = checkOptions("A path follower's options", options);
  const steering = new PathSteering(
    positiveAmount('speed', speed),
    positiveAmount('retryTime', retryTime),
    searchSettings(options),
  );
  return {
    ...steeredBy(steering, options),
    goTo(actor, point) {
      setGoals(checkDriven(actor), [placeFor(actor, 'point', point)]);
    },
    chase(actor, quarry) {
      checkQuarry(actor, quarry);
      if (followerStates.of(checkDriven(actor)).quarry === quarry.id) return;
      setGoals(actor, [placeFor(actor, 'quarry', quarry)], false, quarry.id);
    },
    patrol(actor, points) {
      if (!Array.isArray(points) || points.length < 2) refuse('points', 'a list of 2 or more points', points);
      const goals = Array.from(points, (point: Place, index) => placeFor(actor, `points[${index}]`, point));
      setGoals(checkDriven(actor), goals, true);
    },
    stop(actor) {
      setGoals(checkDriven(actor), []);
    },
    statusOf: (actor) => followerStates.peek(checkActor('actor', actor))?.status ?? 'idle',
  };
}
