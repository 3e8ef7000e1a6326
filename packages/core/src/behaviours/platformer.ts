import { optionCheck } from '../checks/option-check.js';
import { Place } from '../paths/scratch.js';
import { type Actor, checkIntent } from '../world/actor.js';
import type { Behaviour } from '../world/behaviour.js';
import type { World } from '../world/world.js';
import { cornerSetter } from './corners.js';
import { showClip, showGait } from './gait.js';
import { Ladders } from './ladders.js';
import { type PlatformerOptions, Tuning } from './platformer-tuning.js';
import { Shelf } from './shelf.js';

const checkOptions = /* @__PURE__ */ optionCheck<PlatformerOptions>(
  {
    speed: true,
    timeToSpeed: true,
    airControl: true,
    jumpHeight: true,
    minJumpHeight: true,
    timeToPeak: true,
    fallSpeed: true,
    climbSpeed: true,
    graceTime: true,
    jumpBuffer: true,
    cornerCorrection: true,
  },
  ['seed'],
);

/** How far an intent must point up or down to count. */
const TILT = 0.5;
/**
 * V8 may allocate for a fraction that is assigned to `vx` or `vy`, but not for one in the point that `go` takes. So a
 * velocity is given as a share of this speed, which is beyond any real one and divides exactly.
 */
const FULL_SPEED = 2 ** 99;
const CLIPS = ['idle', 'walk', 'jump', 'fall', 'climb'];

type State = {
  /** Whether the button was down in the last tick. */
  held: boolean;
  /** For how many more ticks the last press counts, and the ground that was left. */
  buffer: number;
  grace: number;
  /** Whether it is in a jump that letting go would cut short. */
  rising: boolean;
  /** Whether it is on its way up from a jump at a ladder, which it must not grab again at once. */
  leaping: boolean;
  climbing: boolean;
};

const states = /* @__PURE__ */ new Shelf<State>('platformer', () => {
  return { held: false, buffer: 0, grace: 0, rising: false, leaping: false, climbing: false };
});

/**
 * Runs, jumps and climbs an actor, seen from the side. `intent.x` runs, `intent.jump` jumps and `intent.y` climbs; down
 * with jump drops through a one-way platform. It sets the strength of the actor's gravity and keeps its sign, so under
 * negative gravity the actor walks on ceilings. It plays the clips `idle`, `walk`, `jump`, `fall` and `climb` if the
 * sheet has them. One platformer can drive many actors.
 */
export function platformer(options: PlatformerOptions = {}): Behaviour {
  const moves = new Moves(new Tuning(checkOptions("A platformer's options", options)));
  return {
    start: cornerSetter(options),
    update: (actor, world, seconds) => moves.update(actor, world, seconds),
  };
}

class Moves {
  readonly #tuning: Tuning;
  readonly #ladders = new Ladders();
  readonly #velocity = new Place();
  readonly #facing = new Place();
  #seconds = 0;
  /** The way that the actor whose turn it is falls along y: 1, or -1 on the ceiling. */
  #down = 1;
  /** How hard it is steered east, from -1 to 1. */
  #push = 0;
  /** 1 if it is steered towards its feet, and -1 towards its head. */
  #tilt = 0;
  #grounded = false;

  constructor(tuning: Tuning) {
    this.#tuning = tuning;
  }

  update(actor: Actor, world: World, seconds: number): void {
    const state = states.of(actor);
    const tuning = this.#tuning;
    tuning.fit(world.map.grid, (this.#seconds = seconds));
    const down = (this.#down = actor.gravity < 0 ? -1 : 1);
    if (actor.gravity !== tuning.gravity * down) actor.gravity = tuning.gravity * down;
    // A jump that brushes a slope on its way up has not landed.
    this.#grounded = (down > 0 ? actor.blocked.down : actor.blocked.up) && actor.vy * down >= 0;
    if (actor.vy * down >= 0) state.rising = state.leaping = false;
    this.#readIntent(actor, state);
    this.#chooseLadder(actor, world, state);

    if (this.#grounded || state.climbing) state.grace = tuning.graceTicks + 1;
    if (state.buffer > 0 && state.grace > 0) this.#jump(actor, world, state);
    state.buffer = Math.max(state.buffer - 1, 0);
    state.grace = Math.max(state.grace - 1, 0);

    if (state.climbing) this.#climb(actor, world);
    else this.#runAndFall(actor, state);
    this.#facing.x = this.#push;
    actor.face(this.#facing);
    if (actor.sprite) this.#show(actor, world, state);
  }

  #readIntent(actor: Actor, state: State): void {
    const { x, y, jump = false } = checkIntent(actor.intent);
    // Two keys make a diagonal of length 1, but holding up or down must not slow a run.
    const push = x === 0 ? 0 : (x * Math.sqrt(x * x + y * y)) / Math.max(Math.abs(x), Math.abs(y));
    this.#push = Math.max(-1, Math.min(push, 1));
    this.#tilt = y > TILT ? this.#down : y < -TILT ? -this.#down : 0;
    if (jump && !state.held) state.buffer = this.#tuning.bufferTicks + 1;
    state.held = jump;
  }

  #chooseLadder(actor: Actor, world: World, state: State): void {
    const ladders = this.#ladders;
    const wasClimbing = state.climbing;
    if (this.#grounded && this.#tilt >= 0) {
      state.climbing = this.#tilt > 0 && ladders.isUnderfoot(actor, world) && this.#stepDown(actor, world);
    } else if (wasClimbing || (this.#tilt < 0 && !state.leaping)) {
      state.climbing = ladders.isHeld(actor, world);
    }
    if (state.climbing) state.rising = this.#grounded = false;
    if (!wasClimbing || state.climbing || this.#grounded) return;
    if (actor.vy * this.#down < 0) actor.vy = 0;
    this.#grounded = ladders.isUnderfoot(actor, world);
  }

  /** Gets onto the ladder under its feet, or nearer to the hole that the ladder is in. */
  #stepDown(actor: Actor, world: World): boolean {
    if (actor.dropThrough()) return true;
    this.#ladders.findOpening(actor, world, true);
    return this.#ladders.gap !== 0 && this.#push === 0;
  }

  #jump(actor: Actor, world: World, state: State): void {
    const { takeOffSpeed, pull } = this.#tuning;
    const down = this.#down;
    const drops = this.#tilt > 0 && (state.climbing || (down > 0 && actor.dropThrough()));
    const lift = this.#grounded ? liftUnder(actor, down) : 0;
    if (state.climbing) actor.vy = 0;
    state.buffer = state.grace = 0;
    state.climbing = this.#grounded = false;
    if (drops) return;
    // A tick adds all its gravity before it moves. Half of that in hand puts each tick on the true parabola.
    actor.vy = Math.min(actor.vy * down, -takeOffSpeed - lift - pull / 2) * down;
    state.rising = true;
    state.leaping = this.#ladders.isHeld(actor, world);
  }

  #runAndFall(actor: Actor, state: State): void {
    const { speed, groundGain, airGain, pull, cut, fallSpeed } = this.#tuning;
    const gain = this.#grounded ? groundGain : airGain;
    const { vx } = actor;
    let vy = actor.vy * this.#down;
    if (state.rising && !state.held) {
      vy = (vy + pull / 2) * cut - pull / 2;
      state.rising = false;
    }
    this.#velocity.x = Math.max(vx - gain, Math.min(this.#push * speed, vx + gain)) / FULL_SPEED;
    this.#velocity.y = (Math.min(vy, fallSpeed - pull) * this.#down) / FULL_SPEED;
    actor.go(this.#velocity, FULL_SPEED);
  }

  #climb(actor: Actor, world: World): void {
    const ladders = this.#ladders;
    const { climbSpeed, pull } = this.#tuning;
    const pace = climbSpeed / Math.max(Math.sqrt(this.#push * this.#push + this.#tilt * this.#tilt), 1);
    ladders.gap = pace * this.#seconds;
    if (this.#tilt < 0) ladders.limitRise(actor, world);
    // Gravity is offset and not turned off, so the actor is still seen from the side and stands on what it meets.
    actor.vy = ((this.#tilt * ladders.gap) / this.#seconds - pull) * this.#down;
    actor.vx = this.#push * pace;
    if (this.#push !== 0 || this.#tilt === 0) return;
    ladders.findOpening(actor, world, this.#tilt * this.#down > 0);
    actor.vx = Math.max(-climbSpeed, Math.min(ladders.gap / this.#seconds, climbSpeed));
  }

  #show(actor: Actor, world: World, state: State): void {
    const moves = this.#push !== 0 || (state.climbing && this.#tilt !== 0);
    if (state.climbing) {
      if (!showClip(actor, world, 'climb', CLIPS)) return showGait(actor, world, moves, CLIPS);
      if (!moves && actor.sprite?.clip === 'climb') actor.sprite.startedAt += this.#seconds;
    } else if (this.#grounded) {
      showGait(actor, world, moves, CLIPS);
    } else {
      const rises = actor.vy * this.#down < 0;
      if (showClip(actor, world, rises ? 'jump' : 'fall', CLIPS)) return;
      if (!showClip(actor, world, rises ? 'fall' : 'jump', CLIPS)) showGait(actor, world, moves, CLIPS);
    }
  }
}

/** How fast the platform under an actor rises. A jump adds that, or it could not leave a fast lift. */
function liftUnder(actor: Actor, down: number): number {
  const platform = actor.contacts.find((contact) => contact.normal.y * down < 0 && contact.actor?.kinematic)?.actor;
  return Math.max(-(platform?.vy ?? 0) * down, 0);
}
