import type { Point } from '../maths/rect.js';
import { EPSILON } from '../paths/endpoints.js';
import { MAP_ONLY } from '../paths/segment.js';
import type { Actor } from '../world/actor.js';
import type { Contact } from '../world/contact.js';
import type { World } from '../world/world.js';
import { type FlowState, flowStates } from './flow-state.js';
import { resetProgress } from './locomotion.js';

/** One that has been nudged stands still for so many ticks, or it would take back the room that it has made. */
const HOLD_TICKS = 4;
/** The most followers in a row that are nudged along together. */
const LONGEST_ROW = 64;
/** In cells: the furthest that one steps aside of its own accord. */
const LONGEST_SIDESTEP = 2;

/**
 * Undoes the jams of flow followers. Boxes that press into a doorway from both sides would hold each other there for
 * good. So the one that is nearest to its goal has right of way: it nudges the others aside, at a walking pace, and
 * they nudge those behind them. Where there is no room for that, one of that row steps out of it.
 */
export class RightOfWay {
  readonly #world: World;
  readonly #leader: Actor;
  readonly #state: FlowState;
  readonly #pace: number;
  readonly #nudged = new Set<Actor>();

  /** @param pace The pixels that a follower walks in a tick. */
  constructor(world: World, leader: Actor, pace: number) {
    this.#world = world;
    this.#leader = leader;
    this.#state = flowStates.of(leader);
    this.#pace = pace;
  }

  /** Takes one step of a way that is blocked: straight on, or else sideways into line. Says whether it has moved. */
  press({ x, y }: Point): boolean {
    const pace = this.#pace;
    const across = { x: Math.max(-pace, Math.min(x, pace)), y: 0 };
    const down = { x: 0, y: Math.max(-pace, Math.min(y, pace)) };
    const [ahead, sideways] = Math.abs(x) > Math.abs(y) ? [across, down] : [down, across];
    const isWalled = this.#contactsOf(this.#leader, ahead).some(({ actor }) => !actor || !followerState(actor));
    return this.step(isWalled ? sideways : ahead);
  }

  /** Moves the leader along one axis, with those in its way. Says whether it has moved. */
  step(move: Point): boolean {
    if (this.#shift(this.#leader, move, 0)) return true;
    // The row is against a wall, so one must leave it. The nearest is the likeliest, but it may have no room either.
    const row = [...this.#nudged];
    if (row.length === 0) return false;
    const roll = this.#world.random();
    const chosen = row[Math.floor(roll * roll * row.length)]!;
    this.#sendOff(chosen, move);
    return false;
  }

  /** Sends the leader a random distance to one side of its way, to get round something that will not move. */
  sidestep({ x, y }: Point): void {
    const world = this.#world;
    const side = world.random() < 0.5 ? -1 : 1;
    const ticks = Math.ceil((world.random() * LONGEST_SIDESTEP * world.map.grid.cellHeight) / this.#pace);
    stepAside(this.#state, ticks, Math.abs(x) > Math.abs(y) ? { x: 0, y: side } : { x: side, y: 0 });
  }

  #shift(actor: Actor, move: Point, place: number): boolean {
    const contacts = this.#contactsOf(actor, move);
    const mayNudge = place < LONGEST_ROW && contacts.every(({ actor: other }) => other && this.#outranks(other));
    for (const { actor: other, time } of mayNudge ? contacts : []) {
      if (this.#nudged.has(other!)) continue;
      this.#nudged.add(other!);
      const theirs = flowStates.of(other!);
      if (theirs.aside <= HOLD_TICKS) hold(theirs);
      other!.vx = other!.vy = 0;
      this.#shift(other!, { x: move.x * (1 - time), y: move.y * (1 - time) }, place + 1);
    }
    const { x, y } = actor;
    this.#world.move(actor, move.x, move.y);
    return Math.abs(actor.x - x) + Math.abs(actor.y - y) > EPSILON;
  }

  /**
   * Sends an actor out of the leader's line of travel, to a side on which the map leaves room, and if both do to the
   * nearer one. It takes the leader's right of way with it, or those beside it would not let it out.
   */
  #sendOff(actor: Actor, move: Point): void {
    const theirs = flowStates.of(actor);
    if (theirs.aside > HOLD_TICKS) return;
    const leader = this.#leader;
    const [start, size] = move.x === 0 ? (['x', 'width'] as const) : (['y', 'height'] as const);
    const ways = [leader[start] + leader[size] - actor[start], leader[start] - actor[size] - actor[start]];
    const along = (length: number): Point => (move.x === 0 ? { x: length, y: 0 } : { x: 0, y: length });
    const way = ways
      .toSorted((a, b) => Math.abs(a) - Math.abs(b))
      .find((length) => !this.#world.sweep(actor, along(length).x, along(length).y, MAP_ONLY));
    if (way === undefined) return;
    stepAside(theirs, HOLD_TICKS + Math.ceil(Math.abs(way) / this.#pace), along(Math.sign(way)));
    theirs.rank = this.#state.rank + EPSILON;
  }

  #outranks(other: Actor): boolean {
    return followerState(other) !== undefined && !hasRightOfWay(other, this.#leader);
  }

  #contactsOf(actor: Actor, { x, y }: Point): readonly Contact[] {
    return this.#world.check(actor, x, y).contacts;
  }
}

/** Whether `one` is a follower under way that goes before `other`. */
export function hasRightOfWay(one: Actor, other: Actor): boolean {
  const state = flowStates.peek(one);
  const { rank } = flowStates.of(other);
  return state?.status === 'moving' && (state.rank < rank || (state.rank === rank && one.id < other.id));
}

/** Only a follower that has yet to get somewhere makes way. */
function followerState(actor: Actor): FlowState | undefined {
  const state = flowStates.peek(actor);
  return state?.status === 'moving' || state?.status === 'noWay' ? state : undefined;
}

/** Makes a follower stand still for a moment, which also spares a queue the work of pressing on in every tick. */
export function hold(state: FlowState): void {
  state.aside = HOLD_TICKS;
  state.asideX = state.asideY = 0;
}

function stepAside(state: FlowState, ticks: number, { x, y }: Point): void {
  resetProgress(state.aim);
  state.wait = 0;
  state.aside = ticks;
  state.asideX = x + 0;
  state.asideY = y + 0;
}
