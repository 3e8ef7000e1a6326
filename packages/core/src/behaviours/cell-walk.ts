import type { Point } from '../maths/rect.js';
import { EPSILON } from '../paths/endpoints.js';
import type { Escape } from '../paths/escape.js';
import { ScratchPoint } from '../paths/scratch.js';
import { type Step, stepsOf } from '../paths/steps.js';
import { Waypoints } from '../paths/waypoints.js';
import { type Actor, actorInternals } from '../world/actor.js';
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
  readonly #speed: number = 0;
  readonly #diagonals: boolean;
  readonly #locomotion: Locomotion;
  readonly #tester = new MoveTester();
  readonly #reservations = new CellReservations();
  /** For each step, the cosine of its angle to the intent. */
  readonly #alignments = new Float64Array(8);
  /** The lowest of those at which a step is still taken. */
  #least = 0;
  readonly #direction = new ScratchPoint();

  constructor(speed: number, diagonals: boolean) {
    this.#speed = speed;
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
    const { impulses, spawnSize } = actorInternals.bodyOf(actor);
    if (impulses) return this.#drift(actor, world, impulses.at(-1)!, faces);
    if (spawnSize) followSize(actor);
    const strayed = locomotion.wasDisplaced(actor, world, aim);
    const isOff = state.stepping ? strayed || aim.stalled > STUCK_TICKS : locomotion.distance > EPSILON;
    const isOffGrid = isOff || !(state.settled || state.stepping);
    if (isOffGrid && !this.#settle(actor, world) && !this.#leaveSolid(actor, world)) {
      // An impulse can leave it where every cell in reach is taken. It must still be able to walk out.
      return state.drift !== undefined && this.#drift(actor, world, state.drift, faces);
    }

    const walks = state.stepping || this.#beginStep(actor, world) || this.#breakOut(actor, world);
    for (let count = 0; state.stepping && count < MOST_STEPS_PER_TICK; count++) {
      if (!locomotion.reaches(actor, world, aim, faces && !state.drift)) break;
      state.stepping = false;
      if (state.drift) delete state.drift;
      if (state.settled) this.#beginStep(actor, world);
    }
    if (!walks && faces) actor.face(actor.intent);
    if (!walks) this.#bump(actor, world);
    return walks;
  }

  /** For an actor that could take no step: it meets what is in the way across the sides of its cell, as a free walker would. */
  #bump(actor: Actor, world: World): void {
    if (actor.intent.x === 0 && actor.intent.y === 0) return;
    const steps = this.#rankSteps(actor, world, false);
    for (let best = this.#takeBestStep(steps); best >= 0; best = this.#takeBestStep(steps)) {
      this.#tester.bump(actor, world, steps[best]!);
    }
  }

  /** While an impulse carries the actor there is no grid to keep to, and it walks freely in the directions of its steps. */
  #drift(actor: Actor, world: World, latest: Point, faces: boolean): boolean {
    const state = cellWalkStates.of(actor);
    state.stepping = state.settled = false;
    const drift = (state.drift ??= { x: 0, y: 0 });
    drift.x = Math.sign(latest.x) | 0;
    drift.y = Math.sign(latest.y) | 0;
    if (actor.intent.x === 0 && actor.intent.y === 0) return false;
    const steps = this.#rankSteps(actor, world);
    const step = steps[this.#takeBestStep(steps)];
    if (!step) return false;
    this.#direction.x = step.x / step.length;
    this.#direction.y = step.y / step.length;
    actor.go(this.#direction, this.#speed);
    if (faces) actor.face(this.#direction);
    return true;
  }

  /** Puts the actor back on the grid after a spawn, a push or a blocked step: heads for the nearest free waypoint. */
  #settle(actor: Actor, world: World): boolean {
    const state = cellWalkStates.of(actor);
    const middle = { x: actor.x + actor.width / 2, y: actor.y + actor.height / 2 };
    state.stepping = state.settled = false;
    // A conveyor lets go halfway between two cells. Going back would put the actor on it again, for ever.
    const { drift = STILL } = state;
    const ahead = { x: middle.x + drift.x * EPSILON, y: middle.y + drift.y * EPSILON };
    for (const waypoint of new Waypoints(world.map, actor.width, actor.height).around(ahead)) {
      const move = { x: waypoint.x - middle.x, y: waypoint.y - middle.y };
      const isThere = Math.abs(move.x) + Math.abs(move.y) <= EPSILON;
      if (!isThere && !(this.#tester.canMove(actor, world, move) && this.#isUnreserved(actor, world))) continue;
      Object.assign(state, { stepping: !isThere, settled: true, moveX: move.x, moveY: move.y });
      resetProgress(Object.assign(state.aim, { x: waypoint.x, y: waypoint.y }));
      if (isThere && state.drift) delete state.drift;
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

  /** Starts the clear step whose direction is closest to the intent. */
  #beginStep(actor: Actor, world: World): boolean {
    if (actor.intent.x === 0 && actor.intent.y === 0) return false;
    const state = cellWalkStates.of(actor);
    const steps = this.#rankSteps(actor, world);
    for (let best = this.#takeBestStep(steps); best >= 0; best = this.#takeBestStep(steps)) {
      if (!this.#isOpen(actor, world, steps, best)) continue;
      state.aim.x += state.moveX = steps[best]!.x;
      state.aim.y += state.moveY = steps[best]!.y;
      resetProgress(state.aim);
      return (state.stepping = true);
    }
    return false;
  }

  /** Measures each step against an intent that has a direction. Of two that are equally close, the last one taken loses. */
  #rankSteps(actor: Actor, world: World, diagonals = this.#diagonals): readonly Step[] {
    const { x, y } = actor.intent;
    const state = cellWalkStates.of(actor);
    const steps = stepsOf(world.map.grid, diagonals);
    this.#least = -1;
    for (let index = 0; index < steps.length; index++) {
      const step = steps[index]!;
      const alignment = (step.x * x + step.y * y) / (step.length * Math.sqrt(x * x + y * y));
      this.#alignments[index] = step.x === state.moveX && step.y === state.moveY ? alignment - ROUNDING : alignment;
      this.#least = Math.max(this.#least, Math.min(alignment - 2 * ROUNDING, NEARLY_AHEAD));
    }
    return steps;
  }

  /** The index of the closest of the ranked steps that are left, or -1 if none is close enough. */
  #takeBestStep(steps: readonly Step[]): number {
    const alignments = this.#alignments;
    let best = 0;
    for (let index = 1; index < steps.length; index++) if (alignments[index]! > alignments[best]!) best = index;
    if (!(alignments[best]! >= this.#least)) return -1;
    alignments[best] = -Infinity;
    return best;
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

/** A box of another size may have other waypoints, so after a change the actor ends its step and looks for them. */
function followSize(actor: Actor): void {
  const state = cellWalkStates.of(actor);
  const { width, height } = actor;
  if (state.size?.width === width && state.size.height === height) return;
  state.size = { width, height };
  state.settled = false;
}
