import { EPSILON } from '../paths/endpoints.js';
import type { Escape } from '../paths/escape.js';
import { type Step, stepsOf } from '../paths/steps.js';
import { Waypoints } from '../paths/waypoints.js';
import type { Actor } from '../world/actor.js';
import type { World } from '../world/world.js';
import { CellReservations, cellWalkStates } from './cell-reservations.js';
import { Locomotion, resetProgress } from './locomotion.js';
import { MoveTester } from './move-tester.js';

/** A step is abandoned after this many ticks without progress. */
const STUCK_TICKS = 6;
/** The cosine of just over 45°. A step at a wider angle to the intent is taken only if it is the closest there is. */
const NEARLY_AHEAD = 0.7;
const STILL = { x: 0, y: 0 };
const ROUNDING = 1e-9;
/** Bounds the work of a tick at absurd speeds. */
const MOST_STEPS_PER_TICK = 256;

/** Grid movement: walks actors from waypoint to waypoint in the direction of their intents. */
export class CellWalk {
  readonly #diagonals: boolean;
  readonly #locomotion: Locomotion;
  readonly #tester = new MoveTester();
  readonly #reservations = new CellReservations();
  /** For each step, the cosine of its angle to the intent. */
  readonly #alignments = new Float64Array(8);

  constructor(speed: number, diagonals: boolean) {
    this.#diagonals = diagonals;
    this.#locomotion = new Locomotion(speed);
  }

  /** Runs one tick, and says whether the actor walks in it. */
  update(actor: Actor, world: World, seconds: number): boolean {
    const locomotion = this.#locomotion;
    const state = cellWalkStates.of(actor);
    const { aim } = state;
    const faces = actor.intent.turn === undefined;
    locomotion.begin(actor, seconds);
    const strayed = locomotion.wasDisplaced(actor, world, aim);
    const isOff = state.stepping ? strayed || aim.stalled > STUCK_TICKS : locomotion.distance > EPSILON;
    const isOffGrid = isOff || !(state.settled || state.stepping);
    if (isOffGrid && !this.#settle(actor, world) && !this.#leaveSolid(actor, world)) return false;

    const walks = state.stepping || this.#beginStep(actor, world) || this.#breakOut(actor, world);
    for (let count = 0; state.stepping && count < MOST_STEPS_PER_TICK; count++) {
      if (!locomotion.reaches(actor, world, aim, faces)) break;
      state.stepping = false;
      if (state.settled) this.#beginStep(actor, world);
    }
    if (!walks && faces) actor.face(actor.intent);
    return walks;
  }

  /** Puts the actor back on the grid after a spawn, a push or a blocked step: heads for the nearest free waypoint. */
  #settle(actor: Actor, world: World): boolean {
    const state = cellWalkStates.of(actor);
    const middle = { x: actor.x + actor.width / 2, y: actor.y + actor.height / 2 };
    state.stepping = state.settled = false;
    for (const waypoint of new Waypoints(world.map, actor.width, actor.height).around(middle)) {
      const move = { x: waypoint.x - middle.x, y: waypoint.y - middle.y };
      const isThere = Math.abs(move.x) + Math.abs(move.y) <= EPSILON;
      if (!isThere && !(this.#tester.canMove(actor, world, move) && this.#isUnreserved(actor, world))) continue;
      Object.assign(state, { stepping: !isThere, settled: true, moveX: move.x, moveY: move.y });
      resetProgress(Object.assign(state.aim, { x: waypoint.x, y: waypoint.y }));
      break;
    }
    return state.settled;
  }

  /** For an actor that wants to move, but is so deep in a solid that no single step is clear: starts to lead it out. */
  #breakOut(actor: Actor, world: World): boolean {
    if (actor.intent.x === 0 && actor.intent.y === 0) return false;
    const steps = stepsOf(world.map.grid, false);
    if (this.#tester.canMove(actor, world, STILL)) return false;
    for (let index = 0; index < steps.length; index++)
      if (this.#tester.canMove(actor, world, steps[index]!)) return false;
    return this.#leaveSolid(actor, world);
  }

  /** Heads for the first turn of an escape route. Of several routes, it takes the one that best matches the intent. */
  #leaveSolid(actor: Actor, world: World): boolean {
    const escapes = this.#tester.escapesOf(actor, world);
    if (escapes.length === 0) return false;
    const { intent, middle } = actor;
    const alignmentOf = ({ places, length }: Escape): number =>
      ((places.at(-1)!.x - middle.x) * intent.x + (places.at(-1)!.y - middle.y) * intent.y) / length;
    const turn = escapes.reduce((best, other) => (alignmentOf(other) > alignmentOf(best) + ROUNDING ? other : best))
      .places[0]!;
    const state = cellWalkStates.of(actor);
    Object.assign(state, { stepping: true, settled: false, moveX: turn.x - middle.x, moveY: turn.y - middle.y });
    resetProgress(Object.assign(state.aim, turn));
    return true;
  }

  /**
   * Starts the clear step whose direction is closest to the intent. It alternates between two that are equally close.
   */
  #beginStep(actor: Actor, world: World): boolean {
    const { x, y } = actor.intent;
    if (x === 0 && y === 0) return false;
    const state = cellWalkStates.of(actor);
    const steps = stepsOf(world.map.grid, this.#diagonals);
    const alignments = this.#alignments.fill(-1);
    let least = -1;
    for (let index = 0; index < steps.length; index++) {
      const step = steps[index]!;
      const alignment = (step.x * x + step.y * y) / (step.length * Math.sqrt(x * x + y * y));
      alignments[index] = step.x === state.moveX && step.y === state.moveY ? alignment - ROUNDING : alignment;
      least = Math.max(least, Math.min(alignment - 2 * ROUNDING, NEARLY_AHEAD));
    }
    for (let tries = 0; tries < steps.length; tries++) {
      let best = 0;
      for (let index = 1; index < steps.length; index++) if (alignments[index]! > alignments[best]!) best = index;
      if (alignments[best]! < least) break;
      alignments[best] = -1;
      if (!this.#isOpen(actor, world, steps, best)) continue;
      state.aim.x += state.moveX = steps[best]!.x;
      state.aim.y += state.moveY = steps[best]!.y;
      resetProgress(state.aim);
      return (state.stepping = true);
    }
    return false;
  }

  #isOpen(actor: Actor, world: World, steps: readonly Step[], index: number): boolean {
    const tester = this.#tester;
    const step = steps[index]!;
    for (let turn = -1; step.diagonal && turn <= 1; turn += 2) {
      const side = steps[(index + turn) % steps.length]!;
      if (!tester.canMove(actor, world, side)) return false;
      // On uneven ground, rounding decides which side cell the actor stands on halfway, so both must lead on.
      if (!world.map.elevation.isLevel && !tester.canMove(actor, world, step, side)) return false;
    }
    return tester.canMove(actor, world, step) && this.#isUnreserved(actor, world);
  }

  #isUnreserved(actor: Actor, world: World): boolean {
    return this.#reservations.allow(actor, world, this.#tester.segment);
  }
}
