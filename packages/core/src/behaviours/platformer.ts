import { optionCheck } from '../checks/option-check.js';
import { ScratchPoint } from '../paths/scratch.js';
import { type Actor, checkIntent } from '../world/actor.js';
import type { Behaviour } from '../world/behaviour.js';
import type { World } from '../world/world.js';
import { cornerSetter } from './corner-options.js';
import { Ladders } from './ladders.js';
import { MemorySlot } from './memory-slot.js';
import { type PlatformerOptions, Tuning } from './platformer-tuning.js';
import { playPose } from './walk-clips.js';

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
const VERTICAL_THRESHOLD = 0.5;
/**
 * Avoids garbage. V8 may allocate when a non-integer is assigned to `vx` or `vy`, but not when it is passed in the
 * point that `go` takes. So velocities are given to `go` as fractions of this speed, which exceeds any real one and,
 * being a power of two, divides exactly.
 */
const FULL_SPEED = 2 ** 99;

/** Snapshots store this, so its keys must not change. */
type State = {
  /** Whether the button was down in the last tick. */
  held: boolean;
  /** The jump buffer: for how many more ticks the last press of the button counts. */
  buffer: number;
  /** Coyote time: for how many more ticks it can jump after leaving the ground. */
  grace: number;
  /** Whether it is in a jump that letting go would cut short. */
  rising: boolean;
  /** Whether it is rising from a jump that began on a ladder, and so must not grab that ladder again yet. */
  leaping: boolean;
  climbing: boolean;
};

const states = /* @__PURE__ */ new MemorySlot<State>('platformer', () => {
  return { held: false, buffer: 0, grace: 0, rising: false, leaping: false, climbing: false };
});

/** Whether a platformer has the actor on a ladder. */
export function isClimbing(actor: Actor): boolean {
  return states.peek(actor)?.climbing === true;
}

/**
 * Runs, jumps and climbs an actor, seen from the side. `intent.x` runs, `intent.jump` jumps and `intent.y` climbs; down
 * with jump drops through a one-way platform. It sets the strength of the actor's gravity and keeps its sign, so under
 * negative gravity the actor walks on ceilings. It plays the clips `idle`, `walk`, `jump`, `fall` and `climb` if the
 * sheet has them. One platformer can drive many actors.
 *
 * It faces east or west. It jumps when `jump` turns true, also off a ladder, and letting go cuts the jump short. A jump
 * from a rising platform adds the platform's speed. For a spring or a knock-back, set `vx` or `vy`.
 *
 * Up takes hold of a ladder and climbs it, to stand on its top. Down climbs down, from the top too, and with jump lets
 * go. It holds a ladder with the middle third of its width, and is eased into the hole that a ladder leads through.
 */
export function platformer(options: PlatformerOptions = {}): Behaviour {
  const controller = new PlatformerController(new Tuning(checkOptions("A platformer's options", options)));
  return {
    start: cornerSetter(options),
    update: (actor, world, seconds) => controller.update(actor, world, seconds),
  };
}

class PlatformerController {
  readonly #tuning: Tuning;
  readonly #ladders = new Ladders();
  readonly #velocity = new ScratchPoint();
  readonly #facing = new ScratchPoint();
  #seconds = 0;
  /** For the actor being updated, the direction of gravity along y: 1, or -1 if it walks on ceilings. */
  #down = 1;
  /** How hard it is steered east, from -1 to 1. */
  #inputX = 0;
  /** 1 if it is steered towards its feet, and -1 towards its head. */
  #inputDown = 0;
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
    this.#facing.x = this.#inputX;
    actor.face(this.#facing);
    if (actor.sprite) this.#show(actor, world, state);
  }

  #readIntent(actor: Actor, state: State): void {
    const { x, y, jump = false } = checkIntent(actor.intent);
    // Two keys make a diagonal of length 1, but holding up or down must not slow a run.
    const inputX = x === 0 ? 0 : (x * Math.sqrt(x * x + y * y)) / Math.max(Math.abs(x), Math.abs(y));
    this.#inputX = Math.max(-1, Math.min(inputX, 1));
    this.#inputDown = y > VERTICAL_THRESHOLD ? this.#down : y < -VERTICAL_THRESHOLD ? -this.#down : 0;
    if (jump && !state.held) state.buffer = this.#tuning.bufferTicks + 1;
    state.held = jump;
  }

  #chooseLadder(actor: Actor, world: World, state: State): void {
    const ladders = this.#ladders;
    const wasClimbing = state.climbing;
    if (this.#grounded && this.#inputDown >= 0) {
      state.climbing = this.#inputDown > 0 && ladders.isUnderfoot(actor, world) && this.#stepDown(actor, world);
    } else if (wasClimbing || (this.#inputDown < 0 && !state.leaping)) {
      state.climbing = ladders.isOnLadder(actor, world);
    }
    if (state.climbing) state.rising = this.#grounded = false;
    if (!wasClimbing || state.climbing || this.#grounded) return;
    if (actor.vy * this.#down < 0) actor.vy = 0;
    this.#grounded = ladders.isUnderfoot(actor, world);
  }

  /**
   * Drops onto the ladder under its feet, or starts to line up with the hole that the ladder is in. Says whether it
   * climbs.
   */
  #stepDown(actor: Actor, world: World): boolean {
    if (actor.dropThrough()) return true;
    this.#ladders.findOpening(actor, world, true);
    return this.#ladders.gap !== 0 && this.#inputX === 0;
  }

  #jump(actor: Actor, world: World, state: State): void {
    const { takeOffSpeed, gravityPerTick } = this.#tuning;
    const down = this.#down;
    const drops = this.#inputDown > 0 && (state.climbing || (down > 0 && actor.dropThrough()));
    const lift = this.#grounded ? liftUnder(actor, down) : 0;
    if (state.climbing) actor.vy = 0;
    state.buffer = state.grace = 0;
    state.climbing = this.#grounded = false;
    if (drops) return;
    // A tick adds all its gravity before it moves. Half a tick's worth of extra speed puts each position on the exact
    // parabola.
    actor.vy = Math.min(actor.vy * down, -takeOffSpeed - lift - gravityPerTick / 2) * down;
    state.rising = true;
    state.leaping = this.#ladders.isOnLadder(actor, world);
  }

  #runAndFall(actor: Actor, state: State): void {
    const { speed, groundAcceleration, airAcceleration, gravityPerTick, jumpCut, fallSpeed } = this.#tuning;
    const acceleration = this.#grounded ? groundAcceleration : airAcceleration;
    const { vx } = actor;
    let vy = actor.vy * this.#down;
    if (state.rising && !state.held) {
      vy = (vy + gravityPerTick / 2) * jumpCut - gravityPerTick / 2;
      state.rising = false;
    }
    this.#velocity.x = Math.max(vx - acceleration, Math.min(this.#inputX * speed, vx + acceleration)) / FULL_SPEED;
    this.#velocity.y = (Math.min(vy, fallSpeed - gravityPerTick) * this.#down) / FULL_SPEED;
    actor.go(this.#velocity, FULL_SPEED);
  }

  #climb(actor: Actor, world: World): void {
    const ladders = this.#ladders;
    const { climbSpeed, gravityPerTick } = this.#tuning;
    const pace = climbSpeed / Math.max(Math.sqrt(this.#inputX * this.#inputX + this.#inputDown * this.#inputDown), 1);
    ladders.gap = pace * this.#seconds;
    if (this.#inputDown < 0) ladders.limitRise(actor, world);
    // Gravity is cancelled, not set to 0, because an actor without gravity collides as if seen from above and cannot
    // stand.
    actor.vy = ((this.#inputDown * ladders.gap) / this.#seconds - gravityPerTick) * this.#down;
    actor.vx = this.#inputX * pace;
    if (this.#inputX !== 0 || this.#inputDown === 0) return;
    ladders.findOpening(actor, world, this.#inputDown * this.#down > 0);
    actor.vx = Math.max(-climbSpeed, Math.min(ladders.gap / this.#seconds, climbSpeed));
  }

  #show(actor: Actor, world: World, state: State): void {
    const moves = this.#inputX !== 0 || (state.climbing && this.#inputDown !== 0);
    const inAir = actor.vy * this.#down < 0 ? 'jump' : 'fall';
    playPose(actor, world, state.climbing ? 'climb' : this.#grounded ? undefined : inAir, moves, this.#seconds);
  }
}

/** How fast the platform under an actor rises. A jump adds that, or it could not leave a fast lift. */
function liftUnder(actor: Actor, down: number): number {
  const platform = actor.contacts.find((contact) => contact.normal.y * down < 0 && contact.actor?.kinematic)?.actor;
  return Math.max(-(platform?.vy ?? 0) * down, 0);
}
