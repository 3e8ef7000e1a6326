import { streamOf } from '../map/map-stream.js';
import type { Place } from '../world/place.js';
import { type Route, findRoute } from '../paths/find-path.js';
import type { SearchSettings } from '../paths/path-options.js';
import { ObstacleQuery } from '../paths/scratch.js';
import { Segment } from '../paths/segment.js';
import { moveToNearestCopy } from '../paths/wrapping.js';
import type { Actor } from '../world/actor.js';
import { centreOf, placeOf } from '../world/queries.js';
import type { World } from '../world/world.js';
import { opensDoor } from './door-opening.js';
import { type FollowerState, followerStates, setGoals } from './follower-state.js';
import { Locomotion, resetProgress } from './locomotion.js';
import { isObstacle } from './move-tester.js';
import { TargetTracker } from './target-tracker.js';

/** An actor counts as stuck after a random number of ticks without progress, from this many to twice as many. */
const STUCK_TICKS = 12;
/**
 * A chaser keeps its path for this many ticks even if the target moves. A new path resets the count of ticks without
 * progress, so with a shorter interval it would never notice being stuck.
 */
const REPATH_TICKS = 2 * STUCK_TICKS + 2;
/** In cells: a stuck actor plans round other actors within this distance. Those further off will have moved by then. */
const NEAR = 3;

/** Decides when to search, and walks each actor along what was found. */
export class PathSteering {
  readonly #retryTime: number;
  readonly #settings: SearchSettings;
  readonly #locomotion: Locomotion;
  readonly #segment = new Segment();
  readonly #obstacles = new ObstacleQuery();
  readonly #tracker = new TargetTracker();
  #retryTicks = 0;

  constructor(speed: number, retryTime: number, settings: SearchSettings) {
    this.#retryTime = retryTime;
    this.#settings = settings;
    this.#obstacles.throughDoors = settings.throughDoors;
    this.#locomotion = new Locomotion(speed);
  }

  /** Runs one tick, and says whether the actor walks in it. */
  update(actor: Actor, world: World, seconds: number): boolean {
    const state = followerStates.of(actor);
    const target = state.quarry === 0 ? undefined : world.actor(state.quarry);
    this.#retryTicks = Math.ceil(this.#retryTime / seconds);
    this.#obstacles.stepHeight = actor.stepHeight;
    this.#obstacles.mapMask = actor.mask;
    this.#locomotion.begin(actor, seconds);
    if (state.wait > 0) state.wait--;
    if (target) this.#track(actor, world, target, state);
    else if (state.quarry !== 0) setGoals(actor, []);
    if (state.status === 'idle' || state.status === 'arrived') return false;

    if (state.status === 'noWay' ? state.wait === 0 : this.#needsSearch(actor, world, state)) {
      this.#search(actor, world, state, target);
    }
    if (!this.#walksToEnd(actor, world, state)) return state.status === 'moving';
    if (state.retries) {
      state.status = 'noWay';
      state.wait = this.#retryTicks;
      return state.path.length > 1;
    }
    if (state.patrols) state.goal = (state.goal + 1) % state.goals.length;
    if (state.patrols || (target && this.#tracker.hasMoved(world, target, state))) {
      // The rest of this tick's distance is spent on the new path, so the speed stays even.
      this.#search(actor, world, state, target);
      this.#walksToEnd(actor, world, state);
    } else {
      state.status = 'arrived';
    }
    return true;
  }

  #track(actor: Actor, world: World, target: Actor, state: FollowerState): void {
    if (this.#tracker.isCaught(actor, world, target, state)) {
      state.status = 'arrived';
      state.stuck = false;
      state.path.length = 0;
    } else if (state.status !== 'noWay' && state.wait === 0) {
      if (this.#tracker.hasMoved(world, target, state)) state.path.length = 0;
      if (state.path.length === 0) state.status = 'moving';
    }
  }

  #needsSearch(actor: Actor, world: World, state: FollowerState): boolean {
    const { path, aim } = state;
    if (path.length === 0) return true;
    if (state.next >= path.length) return false;
    if (aim.stalled > 0 && this.#settings.throughDoors) {
      this.#locomotion.measure(actor, world, aim);
      if (opensDoor(actor, world, this.#locomotion.way)) aim.stalled = 0;
    }
    state.stuck = aim.stalled > state.patience;
    if (state.stuck || this.#locomotion.wasDisplaced(actor, world, aim) || isOnWrongFloor(actor, world, state))
      return true;
    // Checking one segment each tick finds edits to the map without a listener, which a snapshot could not store.
    if (++state.watched >= path.length || state.watched < state.next) state.watched = state.next;
    if (state.watched < (state.buried ?? 0)) return false;
    const from = path[state.watched - 1]!;
    const segment = this.#segment.sized(actor).at(from).between(from, path[state.watched]!);
    if (!segment.isClear(world, this.#obstacles)) return true;
    // The way is still clear when a bridge has gone, but it ends on another floor. The first segment may start in the air.
    const { z } = path[state.watched]!;
    const startsOnFloor = z !== undefined && state.watched > Math.max(state.buried ?? 0, 1);
    return startsOnFloor && Math.abs(segment.endZ - z) > world.map.grid.cellHeight / 2;
  }

  #fitsAt(actor: Actor, world: World, place: Place): boolean {
    return this.#segment.sized(actor).at(place).between(place, place).fitsAtEnd(world, this.#obstacles);
  }

  #search(actor: Actor, world: World, state: FollowerState, target: Actor | undefined): void {
    const hasHeight = world.gravityZ > 0;
    if (target) state.goals[0] = placeOf('quarry', target, hasHeight);
    const settings = this.#settings;
    const avoid = state.stuck
      ? (other: Actor) => (isNear(world, actor, other) && isObstacle(actor, other)) || !!settings.avoid?.(other)
      : settings.avoid;
    const findWay = (): Route | undefined =>
      findRoute(world, actor, target ?? state.goals[state.goal]!, { ...settings, avoid });
    let found = findWay();
    // A patrol skips a point that is now inside a solid, and tries it again on its next round.
    for (let left = state.goals.length - 1; left > 0 && !found && this.#isBuiltOver(world, state); left--) {
      state.goal = (state.goal + 1) % state.goals.length;
      found = findWay();
    }
    state.status = found ? 'moving' : 'noWay';
    state.path = found ? [placeOf('actor', actor, hasHeight), ...found.path] : [];
    state.buried = found ? state.path.findIndex((place) => this.#fitsAt(actor, world, place)) : 0;
    // The delay is random, or two actors that meet head on would step aside at the same moment and collide again.
    state.patience = STUCK_TICKS + Math.floor(world.random() * STUCK_TICKS);
    // A detour is kept for longer, or the next search would lead a chaser back to what it was stuck on.
    state.wait = found ? REPATH_TICKS * (state.stuck ? 2 : 1) : this.#retryTicks;
    // A quarry may come within reach, actors may move out of the way, and a level may arrive.
    if (settings.nearest)
      state.retries = found?.fallsShort === true && (target !== undefined || state.stuck || awaitsLevel(world, state));
    state.stuck &&= !found;
    state.watched = 0;
    aimAt(state, 1);
  }

  #isBuiltOver(world: World, { goals, goal }: FollowerState): boolean {
    return !world.isFree({ ...goals[goal]!, width: 0, height: 0 }, this.#obstacles);
  }

  #walksToEnd(actor: Actor, world: World, state: FollowerState): boolean {
    if (state.status !== 'moving') return false;
    while (state.next < state.path.length) {
      if (!this.#locomotion.reaches(actor, world, state.aim, true)) return false;
      aimAt(state, state.next + 1);
    }
    return true;
  }
}

function aimAt(state: FollowerState, next: number): void {
  const { aim, path } = state;
  state.next = next;
  if (next >= path.length) return;
  aim.x = path[next]!.x;
  aim.y = path[next]!.y;
  resetProgress(aim);
}

/** Whether its goal is in a level of a streamed map that is not in. A patrol does not wait for one. */
function awaitsLevel({ map }: World, { goals, goal, patrols }: FollowerState): boolean {
  const { column, row } = map.grid.worldToCell(goals[goal]!.x, goals[goal]!.y);
  return !patrols && streamOf(map)?.isAbsent(column, row) === true;
}

/** Whether it has been pushed off a bridge, or has come down on something that the path goes round. */
function isOnWrongFloor(actor: Actor, world: World, { path, next }: FollowerState): boolean {
  if (world.gravityZ === 0 || !actor.onGround) return false;
  const { z: from = actor.z } = path[next - 1]!;
  const { z: to = actor.z } = path[next]!;
  const margin = world.map.grid.cellHeight / 2;
  return actor.z < Math.min(from, to) - margin || actor.z > Math.max(from, to) + margin;
}

function isNear(world: World, actor: Actor, other: Actor): boolean {
  const { cellWidth, cellHeight } = world.map.grid;
  const middle = centreOf('actor', actor);
  const { x, y } = moveToNearestCopy(world, centreOf('actor', other), middle);
  return (
    Math.abs(x - middle.x) <= (actor.width + other.width) / 2 + NEAR * cellWidth &&
    Math.abs(y - middle.y) <= (actor.height + other.height) / 2 + NEAR * cellHeight
  );
}
