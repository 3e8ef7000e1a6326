import { HAIR } from '../paths/ends.js';
import { bringNear } from '../paths/laps.js';
import type { Leg } from '../paths/leg.js';
import { Box, Place } from '../paths/scratch.js';
import type { Actor } from '../world/actor.js';
import type { QueryOptions } from '../world/queries.js';
import type { World } from '../world/world.js';
import { isObstacle } from './scout.js';
import { Shelf } from './shelf.js';
import { type Aim, createAim } from './stride.js';

/** What an actor that walks cell by cell remembers. */
type State = {
  aim: Aim;
  /** The last move that was begun, which ends at `aim`. */
  moveX: number;
  moveY: number;
  stepping: boolean;
  /** Whether `aim` is a stop. */
  settled: boolean;
};

export const cellSteps = /* @__PURE__ */ new Shelf<State>('cellWalk', () => {
  return { aim: createAim(), moveX: 0, moveY: 0, stepping: false, settled: false };
});

/** In cells: how far an actor can be from the ends of its step. */
const LONGEST_STEP = 2;

/** An actor in mid-step has a claim to both its ends, so that no two set out for one cell and each has a way back. */
export class Claims {
  #actor: Actor | undefined;
  #world: World | undefined;
  /** The box around the move that is asked about, by its middle. */
  readonly #asked = new Box();
  readonly #surroundings = new Box();
  readonly #claimed = new Place();
  readonly #rivals: QueryOptions = { traits: [], filter: (other) => this.#isRival(other) };

  /** Whether the actor's move keeps clear of every claim. */
  allow(actor: Actor, world: World, leg: Leg): boolean {
    const asked = this.#asked;
    const surroundings = this.#surroundings;
    const { cellWidth, cellHeight } = world.map.grid;
    asked.x = (leg.fromX + leg.toX) / 2;
    asked.y = (leg.fromY + leg.toY) / 2;
    asked.width = leg.width + Math.abs(leg.toX - leg.fromX);
    asked.height = leg.height + Math.abs(leg.toY - leg.fromY);
    surroundings.width = asked.width + 2 * LONGEST_STEP * cellWidth;
    surroundings.height = asked.height + 2 * LONGEST_STEP * cellHeight;
    surroundings.x = asked.x - surroundings.width / 2;
    surroundings.y = asked.y - surroundings.height / 2;
    this.#actor = actor;
    this.#world = world;
    const isFree = world.isFree(surroundings, this.#rivals);
    this.#actor = this.#world = undefined;
    return isFree;
  }

  #isRival(other: Actor): boolean {
    const state = other.behaviour && cellSteps.peek(other);
    if (!state?.stepping || !isObstacle(this.#actor!, other)) return false;
    const asked = this.#asked;
    const claimed = this.#claimed;
    claimed.x = state.aim.x - state.moveX / 2;
    claimed.y = state.aim.y - state.moveY / 2;
    bringNear(this.#world!, claimed, asked);
    return (
      2 * Math.abs(claimed.x - asked.x) < asked.width + other.width + Math.abs(state.moveX) - HAIR &&
      2 * Math.abs(claimed.y - asked.y) < asked.height + other.height + Math.abs(state.moveY) - HAIR
    );
  }
}
