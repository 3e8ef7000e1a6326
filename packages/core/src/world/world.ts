import { finite, notNegative, oneOf, whole } from '../arguments.js';
import { EDGES, type Edges } from '../collision/terrain.js';
import { TileprismError } from '../error.js';
import type { TileMap } from '../map/tile-map.js';
import { Actor, type ActorOptions, bodyIn } from './actor.js';
import type { Body } from './body.js';
import { Clock, TICK_SECONDS } from './clock.js';
import { Random } from './random.js';
import { type MoveResult, Space } from './space.js';

export interface WorldOptions {
  /** Added to each actor's `vy`, in pixels a second each second. None by default. */
  readonly gravity?: number;
  /** What happens at `map.bounds`. `'solid'` by default. */
  readonly edges?: Edges;
  /** A whole number that fixes the sequence of `world.random()`. 0 by default. */
  readonly seed?: number;
}

/** Actors on a map, moved in fixed ticks of 1/60 s. It knows nothing of how it is drawn. */
export class World {
  readonly map: TileMap;
  /** In pixels a second each second, southwards. */
  readonly gravity: number;
  readonly edges: Edges;

  readonly #clock = new Clock();
  readonly #space: Space;
  readonly #random: Random;
  /** Removal replaces these lists and never shifts them, so a loop over one may remove as it goes. */
  #actors: Actor[] = [];
  #bodies: Body[] = [];
  #listsHoldRemoved = false;
  #interpolation = 0;

  constructor(map: TileMap, { gravity = 0, edges = 'solid', seed = 0 }: WorldOptions = {}) {
    if (typeof map?.traitsAt !== 'function') {
      throw new TileprismError('invalid-argument', 'A world needs a TileMap. If it comes from loadMap, await it.');
    }
    this.map = map;
    this.gravity = notNegative('gravity', gravity);
    this.edges = oneOf('edges', edges, EDGES);
    this.#random = new Random(whole('seed', seed, Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER));
    this.#space = new Space(map, edges, this.#clock);
  }

  /** In the order they were spawned, which is the order they move in. Read it again after a removal. */
  get actors(): readonly Actor[] {
    this.#dropRemoved();
    return this.#actors;
  }

  /** The seconds simulated so far: the number of ticks over 60. */
  get time(): number {
    return this.#clock.time;
  }

  /**
   * How far views should draw each actor from its previous place to its present one, from 0 to 1: the share of a
   * tick that `advance` had left over. After `step` it is 1, so that a world stepped by hand is drawn as it is.
   */
  get interpolation(): number {
    return this.#interpolation;
  }

  /** The next number of the seed's sequence, from 0 up to, but without, 1. */
  random(): number {
    return this.#random.next();
  }

  /** Adds an actor exactly where asked, even inside a wall. One spawned during a tick first moves in the next. */
  spawn(options: ActorOptions): Actor {
    const actor = new Actor(options, this.#space, this.#clock);
    const body = this.#bodyOf(actor);
    this.#space.add(body);
    this.#actors.push(actor);
    this.#bodies.push(body);
    return actor;
  }

  /** Takes an actor out for good. It is safe during a tick, and does nothing for one that is not in this world. */
  remove(actor: Actor): void {
    const body = bodyIn(this.#space, actor);
    if (!body || body.removed) return;
    this.#space.remove(body);
    this.#listsHoldRemoved = true;
  }

  /** Moves an actor now, in a straight line until it is flush with an obstacle and then along it. Sets `blocked`. */
  move(actor: Actor, dx: number, dy: number): void {
    this.#space.move(this.#bodyOf(actor), finite('dx', dx), finite('dy', dy));
  }

  /** Says what `move` would do, and changes nothing. */
  check(actor: Actor, dx: number, dy: number): MoveResult {
    return this.#space.check(this.#bodyOf(actor), finite('dx', dx), finite('dy', dy));
  }

  /** Runs one tick: every behaviour, and then each actor in turn gains gravity and moves by its velocity. */
  step(): void {
    this.#refuseDuringTick();
    this.#tick();
    this.#interpolation = 1;
  }

  /** Lets `seconds` pass, a quarter of a second at most, and runs the ticks that fall due. Returns how many. */
  advance(seconds: number): number {
    this.#refuseDuringTick();
    const ticks = this.#clock.elapse(seconds);
    for (let tick = 0; tick < ticks; tick++) this.#tick();
    this.#interpolation = this.#clock.remainder;
    return ticks;
  }

  #refuseDuringTick(): void {
    if (!this.#clock.ticking) return;
    const cure = 'To move an actor from a behaviour, set its velocity or call world.move.';
    throw new TileprismError('invalid-argument', `A world cannot be stepped during its own tick. ${cure}`);
  }

  #tick(): void {
    this.#dropRemoved();
    const bodies = this.#bodies;
    // Actors that are spawned during the tick join the lists beyond this count.
    const count = bodies.length;
    for (let index = 0; index < count; index++) bodies[index]!.remember();
    this.#clock.ticking = true;
    try {
      this.#runBehaviours(this.#actors, bodies, count);
      this.#moveBodies(bodies, count);
    } finally {
      this.#clock.ticking = false;
    }
    this.#clock.ticks++;
  }

  #runBehaviours(actors: readonly Actor[], bodies: readonly Body[], count: number): void {
    for (let index = 0; index < count; index++) {
      const actor = actors[index]!;
      if (!bodies[index]!.removed) actor.behaviour?.update(actor, this, TICK_SECONDS);
    }
  }

  #moveBodies(bodies: readonly Body[], count: number): void {
    for (let index = 0; index < count; index++) {
      const body = bodies[index]!;
      if (body.removed) continue;
      // Nothing inside a solid mass is a floor, so an actor buried in one would otherwise sink ever faster.
      if (this.gravity !== 0 && !this.#space.isBuried(body)) body.vy += this.gravity * TICK_SECONDS;
      this.#space.coast(body);
    }
  }

  #dropRemoved(): void {
    if (!this.#listsHoldRemoved) return;
    this.#actors = this.#actors.filter((_, index) => !this.#bodies[index]!.removed);
    this.#bodies = this.#bodies.filter((body) => !body.removed);
    this.#listsHoldRemoved = false;
  }

  #bodyOf(actor: Actor): Body {
    const body = bodyIn(this.#space, actor);
    if (body && !body.removed) return body;
    throw new TileprismError(
      'invalid-argument',
      'The actor is not in this world: it was removed or spawned elsewhere.',
    );
  }
}
