import { EPSILON } from '../paths/endpoints.js';
import type { Leg } from '../paths/flow.js';
import type { Actor } from '../world/actor.js';
import type { Place } from '../world/place.js';
import { placeOf } from '../world/queries.js';
import type { World } from '../world/world.js';
import { opensDoor } from './door-opening.js';
import { type FlowState, flowStates, setFlowGoal } from './flow-state.js';
import { Locomotion, resetProgress } from './locomotion.js';
import { MoveTester } from './move-tester.js';
import { RightOfWay, hasRightOfWay, hold } from './right-of-way.js';
import type { SharedFlows } from './shared-flows.js';
import { TargetTracker } from './target-tracker.js';

/** An actor reads its flow field at each point that it reaches, and at least once in so many ticks. */
const READ_TICKS = 20;
/** After so many ticks without progress, it asks those in its way to step aside. */
const ASK_TICKS = 2;
/** After so many, it has this chance in each tick to step aside itself. */
const PATIENCE = 30;
const SIDESTEP_CHANCE = 1 / 30;
/** Bounds the work of a tick at absurd speeds. */
const MOST_LEGS_PER_TICK = 256;

/** Walks each actor down its flow field. */
export class FlowSteering {
  readonly #speed: number;
  readonly #flows: SharedFlows;
  readonly #opensDoors: boolean;
  readonly #locomotion: Locomotion;
  readonly #tracker = new TargetTracker();
  readonly #tester = new MoveTester();

  constructor(speed: number, flows: SharedFlows, opensDoors: boolean) {
    this.#speed = speed;
    this.#flows = flows;
    this.#opensDoors = opensDoors;
    this.#locomotion = new Locomotion(speed);
  }

  /** Runs one tick, and says whether the actor walks in it. */
  update(actor: Actor, world: World, seconds: number): boolean {
    const state = flowStates.of(actor);
    const quarry = state.quarry === 0 ? undefined : world.actor(state.quarry);
    const goal = quarry ?? state.goal;
    const pace = this.#speed * seconds;
    this.#locomotion.begin(actor, seconds);
    if (!goal) {
      if (state.status !== 'idle') setFlowGoal(actor, null);
      return false;
    }
    if (quarry) this.#track(actor, world, quarry, state);
    if (state.status === 'arrived') return false;
    if (state.aside > 0) {
      this.#stepAside(actor, world, state, pace);
      return true;
    }
    if (state.wait-- <= 0 || (state.status === 'moving' && this.#locomotion.wasDisplaced(actor, world, state.aim))) {
      this.#read(actor, world, state, goal);
    }
    if (state.status === 'noWay') return false;
    if (state.aim.stalled < ASK_TICKS || !this.#unblock(actor, world, state, pace))
      this.#walk(actor, world, state, goal);
    return true;
  }

  #track(actor: Actor, world: World, quarry: Actor, state: FlowState): void {
    if (this.#tracker.isCaught(actor, world, quarry, state)) {
      state.status = 'arrived';
      state.aside = state.wait = 0;
    } else if (state.status === 'arrived') {
      state.status = 'moving';
    } else if (state.isLast && state.status === 'moving') {
      state.wait = 0;
    }
  }

  #walk(actor: Actor, world: World, state: FlowState, goal: Place): void {
    for (let legs = 0; legs < MOST_LEGS_PER_TICK && state.status === 'moving'; legs++) {
      if (!this.#locomotion.reaches(actor, world, state.aim, true)) break;
      if (state.isLast) {
        state.status = 'arrived';
        state.wait = 0;
      } else {
        this.#read(actor, world, state, goal);
      }
    }
    state.rank = state.beyond + this.#locomotion.distance;
  }

  #read(actor: Actor, world: World, state: FlowState, goal: Place): void {
    const from = placeOf('actor', actor, world.gravityZ > 0);
    const leg = this.#flows.flowFor(actor, world, goal).legFrom(from) ?? this.#wayOutOfWall(actor, world);
    const { aim } = state;
    state.status = leg ? 'moving' : 'noWay';
    // Actors that were sent off together read their field in different ticks.
    state.wait = READ_TICKS - (actor.id % (READ_TICKS / 4));
    if (!leg) return;
    if (Math.abs(leg.end.x - aim.x) + Math.abs(leg.end.y - aim.y) > EPSILON) resetProgress(aim);
    else aim.nearest = Math.max(aim.nearest, leg.total - leg.beyond);
    aim.x = leg.end.x;
    aim.y = leg.end.y;
    state.isLast = leg.isLast;
    state.beyond = leg.beyond;
  }

  #wayOutOfWall(actor: Actor, world: World): Leg | undefined {
    const end = actor.embedded ? this.#tester.escapesOf(actor, world)[0]?.places[0] : undefined;
    return end && { end, beyond: 0, total: 0, isLast: false };
  }

  /** Says whether the actor has taken its step for this tick. */
  #unblock(actor: Actor, world: World, state: FlowState, pace: number): boolean {
    const { way } = this.#locomotion;
    const { aim } = state;
    this.#locomotion.measure(actor, world, aim);
    if (this.#opensDoors && opensDoor(actor, world, way)) {
      aim.stalled = 0;
      return false;
    }
    if (aim.stalled > PATIENCE && world.random() < SIDESTEP_CHANCE) {
      new RightOfWay(world, actor, pace).sidestep(way);
      return true;
    }
    if (actor.contacts.some(({ actor: other }) => other && hasRightOfWay(other, actor))) {
      hold(state);
      aim.stalled += state.aside;
      return true;
    }
    if (!new RightOfWay(world, actor, pace).press(way)) return false;
    this.#locomotion.measure(actor, world, aim);
    aim.stalled = ASK_TICKS;
    if (this.#locomotion.distance < aim.nearest - pace || this.#locomotion.distance <= EPSILON) resetProgress(aim);
    state.rank = state.beyond + this.#locomotion.distance;
    return true;
  }

  #stepAside(actor: Actor, world: World, state: FlowState, pace: number): void {
    const { asideX, asideY } = state;
    state.aside--;
    if (asideX !== 0 || asideY !== 0) new RightOfWay(world, actor, pace).step({ x: asideX * pace, y: asideY * pace });
  }
}
