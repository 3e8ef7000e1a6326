import { flag, refuse } from '../checks/arguments.js';
import { optionCheck } from '../checks/option-check.js';
import { type Body, downOf } from '../collision/body.js';
import { isWalkable } from '../collision/deflection.js';
import type { Hit } from '../collision/hit.js';
import type { Impulse } from '../collision/impulse.js';
import { responseBetween } from '../collision/pair-response.js';
import type { Point } from '../maths/rect.js';
import { TICKS_PER_SECOND, TICK_SECONDS } from './clock.js';
import type { EarlyHits } from './early-hits.js';
import { amount, checkDirection } from './magnitudes.js';

/** The options of {@link Actor.impulse}. */
export interface ImpulseOptions {
  /** In seconds, rounded to whole ticks and at least one. 0.25 by default, and `Infinity` for until it is stopped. */
  readonly duration?: number;
  /**
   * Whether it slows evenly to nothing, and so carries the actor about half as far. Then an obstacle also stops or
   * turns it, as it does a velocity. Otherwise it keeps pressing, as a conveyor does. `true` by default, if it ends.
   */
  readonly fade?: boolean;
  /** Whether it pauses the actor's behaviour and takes away its own velocity, but for a fall. `false` by default. */
  readonly stun?: boolean;
  /** Whether the actor neither falls nor jumps meanwhile, as in a dash through the air. `false` by default. */
  readonly weightless?: boolean;
  /** It replaces an impulse of the same name. Those without one add up. */
  readonly name?: string;
}

const checkOptions = /* @__PURE__ */ optionCheck<ImpulseOptions>({
  duration: true,
  fade: true,
  stun: true,
  weightless: true,
  name: true,
});

export function createImpulse(velocity: Point, options: ImpulseOptions): Impulse {
  checkDirection('velocity', velocity);
  const {
    duration = 0.25,
    name = '',
    stun = false,
    weightless = false,
  } = checkOptions("An impulse's options", options);
  const { fade = duration !== Infinity } = options;
  const wanted = duration === Infinity ? duration : Math.round(amount('duration', duration) * TICKS_PER_SECOND);
  // JSON cannot hold `Infinity`.
  const ticks = Math.min(Math.max(wanted, 1), Number.MAX_SAFE_INTEGER);
  return {
    name: checkName(name),
    x: velocity.x,
    y: velocity.y,
    ticks,
    left: ticks,
    fade: flag('fade', fade),
    stun: flag('stun', stun),
    weightless: flag('weightless', weightless),
  };
}

/** A body's impulses that have ticks left: those of one name, or all. */
export function activeImpulses({ impulses = [] }: Body, name: string | undefined): Impulse[] {
  if (name !== undefined) checkName(name);
  return impulses.filter((impulse) => impulse.left > 0 && (name === undefined || impulse.name === name));
}

function checkName(name: string): string {
  return typeof name === 'string' ? name : refuse("An impulse's name", 'a string', name);
}

interface ImpulseHost {
  readonly gravityZ: number;
  readonly earlyHits: EarlyHits;
  move(body: Body, dx: number, dy: number): void;
}

/**
 * Moves bodies by their impulses, in a swept move of its own before the one by their velocities. An impulse that has
 * run out stays for one more tick, so that a behaviour learns even of one that came and went between two of its updates.
 */
export class Impulses {
  readonly #host: ImpulseHost;
  /** The bodies that have any. While there is none, a tick looks at no body. */
  readonly #carried = new Set<Body>();

  constructor(host: ImpulseHost) {
    this.#host = host;
  }

  add(body: Body, impulse: Impulse): void {
    const impulses = body.impulses ?? [];
    const namesake = impulse.name === '' ? -1 : impulses.findIndex(({ name }) => name === impulse.name);
    impulses[namesake < 0 ? impulses.length : namesake] = impulse;
    this.set(body, impulses);
  }

  stop(body: Body, name: string | undefined): void {
    for (const impulse of activeImpulses(body, name)) impulse.left = 0;
    this.set(body, body.impulses);
  }

  /** Gives a body this very list. */
  set(body: Body, impulses: Impulse[] | undefined): void {
    body.impulses = impulses?.length ? impulses : undefined;
    body.stunned = impulses?.some(stuns) === true;
    if (body.impulses) this.#carried.add(body);
    else this.#carried.delete(body);
  }

  /** Runs one tick for the first `count` bodies. */
  run(bodies: readonly Body[], count: number): void {
    if (this.#carried.size === 0) return;
    for (const body of this.#carried) if (body.removed) this.set(body, undefined);
    // The order of the set depends on past ticks, which a snapshot does not store.
    for (let index = 0; index < count; index++) {
      const body = bodies[index]!;
      if (body.impulses && !body.removed) this.#carry(body, body.impulses);
    }
  }

  #carry(body: Body, impulses: Impulse[]): void {
    let [vx, vy, kept, isWeightless] = [0, 0, 0, false];
    for (const impulse of impulses) {
      if (impulse.left === 0) continue;
      const strength = impulse.fade ? impulse.left / impulse.ticks : 1;
      vx += impulse.x * strength;
      vy += impulse.y * strength;
      isWeightless ||= impulse.weightless;
      impulse.left--;
      impulses[kept++] = impulse;
    }
    impulses.length = kept;
    if (body.stunned) body.vx = 0;
    if (body.stunned && body.gravity === 0) body.vy = 0;
    if (isWeightless) this.#cancelGravity(body);
    this.set(body, impulses);
    if (vx === 0 && vy === 0) return;

    this.#host.move(body, vx * TICK_SECONDS, vy * TICK_SECONDS);
    for (let hit = body.hits; hit; hit = hit.next) {
      for (const impulse of impulses) if (impulse.fade) deflect(impulse, body, hit);
    }
    this.#host.earlyHits.takeFrom(body, isWeightless || body.gravity === 0 ? 0 : downOf(body));
  }

  /** The tick adds gravity before it moves, which brings these to 0. */
  #cancelGravity(body: Body): void {
    if (body.gravity !== 0) body.vy = -body.gravity * TICK_SECONDS;
    if (this.#host.gravityZ > 0) body.vz = body.gravityZ * TICK_SECONDS;
  }
}

function stuns({ stun, left }: Impulse): boolean {
  return stun && left > 0;
}

/** Does to an impulse what the body's response would do to a velocity. */
function deflect(impulse: Impulse, body: Body, hit: Hit): void {
  const { normalX, normalY, body: other } = hit;
  const into = impulse.x * normalX + impulse.y * normalY;
  const response = other ? responseBetween(body, other) : body.wallResponse;
  // What it pushes along is no obstacle.
  if (into >= 0 || !isStoppedBy(body, hit)) return;
  if (response === 'stop') {
    impulse.x = impulse.y = 0;
  } else if (response === 'slide' && body.gravity !== 0 && isWalkable(hit, body)) {
    if (impulse.y * normalY < 0) impulse.y = 0;
  } else {
    const change = into * (response === 'bounce' ? 1 + body.bounciness : 1);
    impulse.x -= change * normalX;
    impulse.y -= change * normalY;
  }
}

function isStoppedBy({ blocked }: Body, { normalX, normalY }: Hit): boolean {
  if (normalX !== 0 && (normalX > 0 ? blocked.left : blocked.right)) return true;
  return normalY !== 0 && (normalY > 0 ? blocked.up : blocked.down);
}
