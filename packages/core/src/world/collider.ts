import { bits, flag, oneOf, share } from '../checks/arguments.js';
import { type Body, type CollisionResponse, RESPONSES } from '../collision/body.js';
import type { BroadPhase } from '../collision/broad-phase.js';
import type { Actor } from './actor.js';
import { amount, bounded, checkStepHeight } from './magnitudes.js';

/**
 * Chooses what `actor` does on meeting `other`. It may be asked several times in a move, and by {@link World.check}. It
 * may query the world, but must change nothing.
 *
 * @example
 * const response: ResponseFilter = (_arrow, other) => (other === hero ? 'pass' : 'stop');
 */
export type ResponseFilter = (actor: Actor, other: Actor) => CollisionResponse;

/**
 * How an actor collides. Each is also a writable property of the actor. A default that follows another setting does so
 * only at spawning: making an actor a sensor later leaves its gravity on.
 */
export interface ColliderOptions {
  /**
   * `false` lets it pass through other actors, and them through it. Walls still stop it.
   *
   * It is `true` by default. Solid actors that block each other and are spawned in one pile take time that grows with
   * the square of their number, so give sparks `false`, or a `mask` that lacks their own `layer`.
   */
  readonly solid?: boolean;
  /** A trigger: it is not solid, and has no gravity unless given some. `false` by default. */
  readonly sensor?: boolean;
  /** The layers that it is on, as 32 bits. 1 by default. */
  readonly layer?: number;
  /**
   * The layers that it meets, all by default. Two actors meet only if each has a layer of the other in its mask. It
   * also picks the parts of the map that have a {@link Traits.collisionLayer}.
   */
  readonly mask?: number;
  /** What it does at another actor, or a function that chooses for each pair. `'slide'` by default. */
  readonly response?: CollisionResponse | ResponseFilter;
  /** What it does at the map's solids and edges. By default `'stop'` or `'bounce'` if `response` is, else `'slide'`. */
  readonly wallResponse?: CollisionResponse;
  /**
   * The share of its speed into an obstacle that a bounce keeps, from 0 to 1. 1 by default. Only the mover rebounds.
   */
  readonly bounciness?: number;
  /**
   * Whether actors that walk into it push it along. `false` by default.
   *
   * It pushes other crates in turn, through at most 256 actors. One with gravity is pushed only sideways, and goes up a
   * slope only while its pusher is beside it. At 45° that needs a pusher taller than the crate is wide. A crate on a
   * pushed crate stays behind, as only kinematic actors carry.
   */
  readonly pushable?: boolean;
  /**
   * A moving platform. `false` by default. It moves by its velocity or {@link World.move}, and ignores the map and
   * other kinematic actors.
   *
   * It carries the actors with gravity that stand on it, stacks included, by moves that walls can stop. A rider on two
   * platforms goes with the first that moves. It pushes any actor in its way. If that actor has no room, the platform
   * waits and keeps its velocity, and the actor gets a `squash` event in each tick until you remove it or turn the
   * platform round.
   *
   * In a world with `gravityZ` it is a lift, which can be stepped on to and carries along all three axes.
   */
  readonly kinematic?: boolean;
  /** Whether it blocks only what lands on it from above. `false` by default. */
  readonly oneWay?: boolean;
  /**
   * In pixels per second squared, southwards. By default the world's, or 0 for a sensor or a kinematic actor. An
   * actor gains speed for as long as it falls, unless it is a {@link platformer}.
   *
   * Any gravity means that it is seen from the side: it rides platforms and stands on ladders. It keeps its horizontal
   * speed up and down a slope, stays on the ground going down, and does not slip when it stands. Without gravity, a
   * slanted side deflects a move as any wall does.
   *
   * Below 0 it falls north. Ceilings are then its ground, with the same slopes, steps, bounces and moving platforms,
   * and `blocked.up` says that it stands. One-way platforms still stop only what moves south, so it rises through them
   * unless their tiles are flipped. It climbs ladders, and hangs at their lower end. Its sprite is not turned over.
   */
  readonly gravity?: number;
  /**
   * The steepest gradient (rise over run) that it walks on under gravity. It slides down steeper ones. 8 by default.
   */
  readonly maxSlope?: number;
  /**
   * How many pixels it is eased sideways round a corner of the map. 0 by default; walkers and platformers set it.
   *
   * An actor that clips a corner by no more than this is led round it, and one that slides along a wall turns into a
   * doorway just as wide as itself.
   *
   * Under gravity it steps up a low ledge and its head slips past a ceiling's corner, but it is never eased off a
   * ledge. It also stays on the ground down a step of this height, and steps up on to a one-way platform that is this
   * much above the ground it leaves.
   */
  readonly cornerCorrection?: number;
  /**
   * The highest rise of the ground that it climbs, in pixels. Half a cell by default, and `Infinity` for any.
   *
   * A higher rise is a wall to it, with the same sliding, bouncing, corner correction, `blocked` and contacts. Each
   * rise is measured from the ground that the actor is on when it gets there, so one long move climbs a whole
   * staircase. Kinematic actors, and those whose `wallResponse` is `'pass'`, follow the ground and climb anything.
   *
   * On a staggered or hexagonal map, moves and rays read the ground in squares of an eighth of the spacing of its
   * cells. A slanting cliff is then a row of small corners, which an actor needs `cornerCorrection` to slide along, and
   * moves on uneven ground allocate.
   */
  readonly stepHeight?: number;
}

/** The part of an {@link Actor} that says how it collides. {@link ColliderOptions} has each property in full. */
export abstract class Collider {
  readonly #body: Body;
  readonly #broadPhase: BroadPhase;

  /** @internal */
  protected constructor(body: Body, options: ColliderOptions, broadPhase: BroadPhase, worldGravity: number) {
    this.#body = body;
    this.#broadPhase = broadPhase;
    const { response = 'slide' } = options;
    this.solid = options.solid ?? true;
    this.sensor = options.sensor ?? false;
    this.layer = options.layer ?? body.layer;
    this.mask = options.mask ?? body.mask;
    this.response = response;
    this.wallResponse = options.wallResponse ?? (response === 'stop' || response === 'bounce' ? response : 'slide');
    this.bounciness = options.bounciness ?? body.bounciness;
    this.pushable = options.pushable ?? false;
    this.kinematic = options.kinematic ?? false;
    this.oneWay = options.oneWay ?? false;
    this.gravity = options.gravity ?? (body.sensor || body.kinematic ? 0 : worldGravity);
    this.maxSlope = options.maxSlope ?? body.maxSlope;
    this.stepHeight = options.stepHeight ?? body.stepHeight;
  }

  /** Whether it blocks other solid actors and is blocked by them. See {@link ColliderOptions.solid}. */
  get solid(): boolean {
    return this.#body.solid;
  }
  set solid(solid: boolean) {
    this.#body.solid = flag('solid', solid);
    this.#broadPhase.refile(this.#body);
  }

  /** Whether it is a trigger, which blocks no actor. */
  get sensor(): boolean {
    return this.#body.sensor;
  }
  set sensor(sensor: boolean) {
    this.#body.sensor = flag('sensor', sensor);
    this.#broadPhase.refile(this.#body);
  }

  /** The layers that it is on, as bits. */
  get layer(): number {
    return this.#body.layer >>> 0;
  }
  set layer(layer: number) {
    this.#body.layer = bits('layer', layer);
    this.#broadPhase.refile(this.#body);
  }

  /** The layers that it meets, as bits. */
  get mask(): number {
    return this.#body.mask >>> 0;
  }
  set mask(mask: number) {
    this.#body.mask = bits('mask', mask);
    this.#broadPhase.refile(this.#body);
  }

  /** What it does at another actor. */
  get response(): CollisionResponse | ResponseFilter {
    return this.#body.response;
  }
  set response(response: CollisionResponse | ResponseFilter) {
    this.#body.response = typeof response === 'function' ? response : oneOf('response', response, RESPONSES);
    this.#broadPhase.refile(this.#body);
  }

  /** What it does at the map's solids and edges. */
  get wallResponse(): CollisionResponse {
    return this.#body.wallResponse;
  }
  set wallResponse(wallResponse: CollisionResponse) {
    this.#body.wallResponse = oneOf('wallResponse', wallResponse, RESPONSES);
  }

  /** The share of its speed into an obstacle that a bounce keeps. */
  get bounciness(): number {
    return this.#body.bounciness;
  }
  set bounciness(bounciness: number) {
    this.#body.bounciness = share('bounciness', bounciness);
  }

  /** Whether actors that walk into it push it along. See {@link ColliderOptions.pushable}. */
  get pushable(): boolean {
    return this.#body.pushable;
  }
  set pushable(pushable: boolean) {
    this.#body.pushable = flag('pushable', pushable);
  }

  /** Whether it is a moving solid, which carries and pushes. See {@link ColliderOptions.kinematic}. */
  get kinematic(): boolean {
    return this.#body.kinematic;
  }
  set kinematic(kinematic: boolean) {
    this.#body.kinematic = flag('kinematic', kinematic);
  }

  /** Whether it blocks only what lands on it. */
  get oneWay(): boolean {
    return this.#body.oneWay;
  }
  set oneWay(oneWay: boolean) {
    this.#body.oneWay = flag('oneWay', oneWay);
  }

  /** In pixels per second squared, southwards. See {@link ColliderOptions.gravity}. */
  get gravity(): number {
    return this.#body.gravity;
  }
  set gravity(gravity: number) {
    this.#body.gravity = bounded('gravity', gravity);
  }

  /** The steepest gradient that it walks on. */
  get maxSlope(): number {
    return this.#body.maxSlope;
  }
  set maxSlope(maxSlope: number) {
    this.#body.maxSlope = amount('maxSlope', maxSlope);
  }

  /** How many pixels it is eased round a corner of the map. See {@link ColliderOptions.cornerCorrection}. */
  get cornerCorrection(): number {
    return this.#body.cornerCorrection;
  }
  set cornerCorrection(cornerCorrection: number) {
    this.#body.cornerCorrection = amount('cornerCorrection', cornerCorrection);
  }

  /**
   * The highest rise of the ground that it climbs. Higher ones are walls to it. See {@link ColliderOptions.stepHeight}.
   */
  get stepHeight(): number {
    return this.#body.stepHeight;
  }
  set stepHeight(stepHeight: number) {
    this.#body.stepHeight = checkStepHeight(stepHeight);
  }
}
