import { EPSILON } from '../paths/endpoints.js';
import { ScratchBox, ScratchPoint } from '../paths/scratch.js';
import type { Segment } from '../paths/segment.js';
import { moveToNearestCopy } from '../paths/wrapping.js';
import { type Actor, actorInternals } from '../world/actor.js';
import type { QueryOptions } from '../world/queries.js';
import type { World } from '../world/world.js';
import { type Aim, createAim } from './locomotion.js';
import { MemorySlot } from './memory-slot.js';
import { isObstacle } from './move-tester.js';

/** The state of an actor that walks cell by cell. Snapshots store it, so its keys must not change. */
type State = {
  aim: Aim;
  /** The last move that was begun, which ends at `aim`. */
  moveX: number;
  moveY: number;
  stepping: boolean;
  /** Whether `aim` is a waypoint of the grid, and not a turn of an escape route. */
  settled: boolean;
  /** Only from an impulse until it is back on the grid: the signs of the way that it was carried. */
  drift?: { x: number; y: number };
  /** Only once it has been resized: the size that its waypoints are for. */
  size?: { width: number; height: number };
};

export const cellWalkStates = /* @__PURE__ */ new MemorySlot<State>('cellWalk', () => {
  return { aim: createAim(), moveX: 0, moveY: 0, stepping: false, settled: false };
});

/** In cells: how far an actor can be from the ends of its step. */
const LONGEST_STEP = 2;

/**
 * An actor in mid-step reserves both the cell that it left and the one that it is entering. So two actors never head
 * for the same cell, and a blocked one can always go back.
 */
export class CellReservations {
  #actor: Actor | undefined;
  #world: World | undefined;
  /** The bounding box of the move under test. Its `x` and `y` are its centre. */
  readonly #tested = new ScratchBox();
  readonly #surroundings = new ScratchBox();
  readonly #reserved = new ScratchPoint();
  readonly #conflicts: QueryOptions = { traits: [], filter: (other) => this.#conflictsWith(other) };

  /** Whether the actor's move avoids the cells that other actors have reserved. */
  allow(actor: Actor, world: World, segment: Segment): boolean {
    const tested = this.#tested;
    const surroundings = this.#surroundings;
    const { cellWidth, cellHeight } = world.map.grid;
    tested.x = (segment.fromX + segment.toX) / 2;
    tested.y = (segment.fromY + segment.toY) / 2;
    tested.width = segment.width + Math.abs(segment.toX - segment.fromX);
    tested.height = segment.height + Math.abs(segment.toY - segment.fromY);
    surroundings.width = tested.width + 2 * LONGEST_STEP * cellWidth;
    surroundings.height = tested.height + 2 * LONGEST_STEP * cellHeight;
    surroundings.x = tested.x - surroundings.width / 2;
    surroundings.y = tested.y - surroundings.height / 2;
    surroundings.z = actorInternals.bodyOf(actor).z;
    surroundings.sizeZ = actor.sizeZ;
    this.#actor = actor;
    this.#world = world;
    const isFree = world.isFree(surroundings, this.#conflicts);
    this.#actor = this.#world = undefined;
    return isFree;
  }

  #conflictsWith(other: Actor): boolean {
    const state = other.behaviour && cellWalkStates.peek(other);
    if (!state?.stepping || !isObstacle(this.#actor!, other)) return false;
    const tested = this.#tested;
    const reserved = this.#reserved;
    reserved.x = state.aim.x - state.moveX / 2;
    reserved.y = state.aim.y - state.moveY / 2;
    moveToNearestCopy(this.#world!, reserved, tested);
    return (
      2 * Math.abs(reserved.x - tested.x) < tested.width + other.width + Math.abs(state.moveX) - EPSILON &&
      2 * Math.abs(reserved.y - tested.y) < tested.height + other.height + Math.abs(state.moveY) - EPSILON
    );
  }
}
