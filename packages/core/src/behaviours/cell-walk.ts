import { HAIR } from '../paths/ends.js';
import type { Escape } from '../paths/escape.js';
import { type Step, stepsOf } from '../paths/steps.js';
import { Stops } from '../paths/stops.js';
import type { Actor } from '../world/actor.js';
import type { World } from '../world/world.js';
import { Claims, cellSteps } from './claims.js';
import { Scout } from './scout.js';
import { Stride, renew } from './stride.js';

/** Ticks without headway, after which a step is given up. */
const PATIENCE = 6;
/** The cosine of a little over 45°. A step further off the intent is taken only if no other is nearer. */
const NEARLY_AHEAD = 0.7;
const STILL = { x: 0, y: 0 };
const ROUNDING = 1e-9;
/** Bounds the work of a tick at absurd speeds. */
const MOST_STEPS_A_TICK = 256;

/** Walks actors from stop to stop as their intents say. */
export class CellWalk {
  readonly #diagonals: boolean;
  readonly #stride: Stride;
  readonly #scout = new Scout();
  readonly #claims = new Claims();
  /** For each step, the cosine of its angle to the intent. */
  readonly #fits = new Float64Array(8);

  constructor(speed: number, diagonals: boolean) {
    this.#diagonals = diagonals;
    this.#stride = new Stride(speed);
  }

  /** Runs one tick, and says whether the actor walks in it. */
  update(actor: Actor, world: World, seconds: number): boolean {
    const stride = this.#stride;
    const state = cellSteps.of(actor);
    const { aim } = state;
    const faces = actor.intent.turn === undefined;
    stride.begin(actor, seconds);
    const strayed = stride.hasStrayed(actor, world, aim);
    const isOff = state.stepping ? strayed || aim.stalled > PATIENCE : stride.distance > HAIR;
    const isAdrift = isOff || !(state.settled || state.stepping);
    if (isAdrift && !this.#settle(actor, world) && !this.#leaveSolid(actor, world)) return false;

    const walks = state.stepping || this.#beginStep(actor, world) || this.#breakOut(actor, world);
    for (let count = 0; state.stepping && count < MOST_STEPS_A_TICK; count++) {
      if (!stride.reaches(actor, world, aim, faces)) break;
      state.stepping = false;
      if (state.settled) this.#beginStep(actor, world);
    }
    if (!walks && faces) actor.face(actor.intent);
    return walks;
  }

  /** Heads for the nearest stop that is to be had, as after a spawn, a push or a step that was cut short. */
  #settle(actor: Actor, world: World): boolean {
    const state = cellSteps.of(actor);
    const middle = { x: actor.x + actor.width / 2, y: actor.y + actor.height / 2 };
    state.stepping = state.settled = false;
    for (const stop of new Stops(world.map, actor.width, actor.height).around(middle)) {
      const move = { x: stop.x - middle.x, y: stop.y - middle.y };
      const isThere = Math.abs(move.x) + Math.abs(move.y) <= HAIR;
      if (!isThere && !(this.#scout.canMove(actor, world, move) && this.#isUnclaimed(actor, world))) continue;
      Object.assign(state, { stepping: !isThere, settled: true, moveX: move.x, moveY: move.y });
      renew(Object.assign(state.aim, { x: stop.x, y: stop.y }));
      break;
    }
    return state.settled;
  }

  /** Leads an actor that is steered out of a solid that covers its own cell, and that no one step would leave. */
  #breakOut(actor: Actor, world: World): boolean {
    if (actor.intent.x === 0 && actor.intent.y === 0) return false;
    const steps = stepsOf(world.map.grid, false);
    if (this.#scout.canMove(actor, world, STILL)) return false;
    for (let index = 0; index < steps.length; index++)
      if (this.#scout.canMove(actor, world, steps[index]!)) return false;
    return this.#leaveSolid(actor, world);
  }

  /** Heads for the first turn of a way out of whatever it is inside. Of several it takes the nearest to the intent. */
  #leaveSolid(actor: Actor, world: World): boolean {
    const escapes = this.#scout.escapesOf(actor, world);
    if (escapes.length === 0) return false;
    const { intent, middle } = actor;
    const lead = ({ places, length }: Escape): number =>
      ((places.at(-1)!.x - middle.x) * intent.x + (places.at(-1)!.y - middle.y) * intent.y) / length;
    const turn = escapes.reduce((best, other) => (lead(other) > lead(best) + ROUNDING ? other : best)).places[0]!;
    const state = cellSteps.of(actor);
    Object.assign(state, { stepping: true, settled: false, moveX: turn.x - middle.x, moveY: turn.y - middle.y });
    renew(Object.assign(state.aim, turn));
    return true;
  }

  /** Takes the open step that is nearest to the intent. Of two as near, it takes each in turn. */
  #beginStep(actor: Actor, world: World): boolean {
    const { x, y } = actor.intent;
    if (x === 0 && y === 0) return false;
    const state = cellSteps.of(actor);
    const steps = stepsOf(world.map.grid, this.#diagonals);
    const fits = this.#fits.fill(-1);
    let least = -1;
    for (let index = 0; index < steps.length; index++) {
      const step = steps[index]!;
      const fit = (step.x * x + step.y * y) / (step.length * Math.sqrt(x * x + y * y));
      fits[index] = step.x === state.moveX && step.y === state.moveY ? fit - ROUNDING : fit;
      least = Math.max(least, Math.min(fit - 2 * ROUNDING, NEARLY_AHEAD));
    }
    for (let tries = 0; tries < steps.length; tries++) {
      let best = 0;
      for (let index = 1; index < steps.length; index++) if (fits[index]! > fits[best]!) best = index;
      if (fits[best]! < least) break;
      fits[best] = -1;
      if (!this.#isOpen(actor, world, steps, best)) continue;
      state.aim.x += state.moveX = steps[best]!.x;
      state.aim.y += state.moveY = steps[best]!.y;
      renew(state.aim);
      return (state.stepping = true);
    }
    return false;
  }

  #isOpen(actor: Actor, world: World, steps: readonly Step[], index: number): boolean {
    const scout = this.#scout;
    const step = steps[index]!;
    for (let turn = -1; step.diagonal && turn <= 1; turn += 2) {
      const side = steps[(index + turn) % steps.length]!;
      if (!scout.canMove(actor, world, side)) return false;
      // Rounding decides which side cell it steps on first, so on uneven ground the way must lead on from both.
      if (!world.map.elevation.isLevel && !scout.canMove(actor, world, step, side)) return false;
    }
    return scout.canMove(actor, world, step) && this.#isUnclaimed(actor, world);
  }

  #isUnclaimed(actor: Actor, world: World): boolean {
    return this.#claims.allow(actor, world, this.#scout.leg);
  }
}
