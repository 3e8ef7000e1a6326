import { bits, flag, oneOf, share } from '../checks/arguments.js';
import { type Body, type CollisionResponse, RESPONSES } from '../collision/body.js';
import type { BroadPhase } from '../collision/broad-phase.js';
import type { Actor } from './actor.js';
import { amount, bounded, checkStepHeight } from './magnitudes.js';

/** Chooses what `actor` does on meeting `other`. It may be asked several times in a move, and must change nothing. */
export type ResponseFilter = (actor: Actor, other: Actor) => CollisionResponse;

/** How an actor collides. Each is also a writable property of the actor. */
export interface ColliderOptions {
  /** `false` lets it pass through other actors, and them through it. Walls still stop it. */
  readonly solid?: boolean;
  /** A trigger: it is not solid, and has no gravity unless given some. `false` by default. */
  readonly sensor?: boolean;
  /** The layers that it is on, as 32 bits. 1 by default. */
  readonly layer?: number;
  /** The layers that it meets, all by default. Two actors meet only if each has a layer of the other in its mask. */
  readonly mask?: number;
  /** What it does at another actor, or a function that chooses for each pair. `'slide'` by default. */
  readonly response?: CollisionResponse | ResponseFilter;
  /** What it does at the map's solids and edges. By default `'stop'` or `'bounce'` if `response` is, else `'slide'`. */
  readonly wallResponse?: CollisionResponse;
  /** The share of its speed into an obstacle that a bounce keeps, from 0 to 1. 1 by default. */
  readonly bounciness?: number;
  /** Whether actors that walk into it push it along. `false` by default. */
  readonly pushable?: boolean;
  /** A moving solid: it ignores the map, carries what stands on it and pushes the rest. `false` by default. */
  readonly kinematic?: boolean;
  /** Whether it blocks only what lands on it from above. `false` by default. */
  readonly oneWay?: boolean;
  /**
   * In pixels a second each second, southwards. By default the world's, or 0 for a sensor or a kinematic actor.
   * Any gravity means that it is seen from the side: it walks on slopes, rides platforms and stands on ladders.
   * Below 0 it falls upwards and walks on ceilings, and `blocked.up` says that it stands.
   */
  readonly gravity?: number;
  /** The steepest gradient (rise over run) that it walks on under gravity. Steeper ones are walls. 8 by default. */
  readonly maxSlope?: number;
  /** How many pixels it is eased sideways round a corner of the map. 0 by default; walkers and platformers set it. */
  readonly cornerCorrection?: number;
  /** The highest rise of the ground that it climbs, in pixels. Half a cell by default, and `Infinity` for any. */
  readonly stepHeight?: number;
}

/** The part of an `Actor` that says how it collides. See `ColliderOptions` for what each property means. */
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

  /** Whether it blocks other solid actors and is blocked by them. */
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

  /** Whether actors that walk into it push it along. */
  get pushable(): boolean {
    return this.#body.pushable;
  }
  set pushable(pushable: boolean) {
    this.#body.pushable = flag('pushable', pushable);
  }

  /** Whether it is a moving solid, which carries and pushes. */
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

  /** In pixels a second each second, southwards. */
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

  /** How many pixels it is eased round a corner of the map. */
  get cornerCorrection(): number {
    return this.#body.cornerCorrection;
  }
  set cornerCorrection(cornerCorrection: number) {
    this.#body.cornerCorrection = amount('cornerCorrection', cornerCorrection);
  }

  /** The highest rise of the ground that it climbs. Higher ones are walls to it. */
  get stepHeight(): number {
    return this.#body.stepHeight;
  }
  set stepHeight(stepHeight: number) {
    this.#body.stepHeight = checkStepHeight(stepHeight);
  }
}
