import { checkPoint, finite, oneOf, record, refuse, whole } from '../checks/arguments.js';
import { TileprismError } from '../checks/error.js';
import { optionCheck } from '../checks/option-check.js';
import { refuseWithout } from '../checks/optional-parts.js';
import type { Body } from '../collision/body.js';
import { EDGES, type Edges, type CollisionMap } from '../collision/collision-map.js';
import type { TileMap } from '../map/tile-map.js';
import { ActorList } from './actor-list.js';
import { actorOf } from './actor-of.js';
import type { ActorOptions } from './actor-options.js';
import { type Actor, checkActor, actorInternals } from './actor.js';
import { Clock, TICK_SECONDS } from './clock.js';
import type { Contact, Occupant } from './contact.js';
import type { Door } from './door.js';
import type { ActorEvent, WorldListener } from './events.js';
import { Fogs } from './fog-memory.js';
import { type FreePlaceOptions, findFreePlace } from './free-place.js';
import { amount, bounded } from './magnitudes.js';
import type { Place, QueryBox } from './place.js';
import { Queries, type QueryOptions } from './queries.js';
import { Random } from './random.js';
import { type RayEnd, type RayHit, castRay } from './ray.js';
import { refuseUnlessSettled, refuseWhileRestoring } from './settled.js';
import type { Snapshot } from './snapshot/model/format.js';
import type { WorldParts } from './snapshot/model/parts.js';
import type { RestoreReport } from './snapshot/model/report.js';
import { type RestoreOptions, Snapshots } from './snapshot/snapshots.js';
import { type MoveResult, Space } from './space.js';
import { type WorldStreaming, joinStream } from './streaming.js';

/** See `OPTIONAL_PARTS`. */
declare const TILEPRISM_SNAPSHOTS: boolean | undefined;

const DEFAULT_QUERY: QueryOptions = {};

export interface WorldOptions {
  /** What actors get unless they say otherwise, in pixels a second each second. None by default. */
  readonly gravity?: number;
  /**
   * Downward acceleration along z, in pixels a second each second. With any, actors jump, fall, and pass over and under
   * things. At 0, the default, they follow the ground.
   */
  readonly gravityZ?: number;
  /** What happens at `map.bounds`. `'solid'` by default. */
  readonly edges?: Edges;
  /** A whole number that fixes the sequence of `world.random()`. 0 by default. */
  readonly seed?: number;
}

const checkOptions = /* @__PURE__ */ optionCheck<WorldOptions>(
  { gravity: true, gravityZ: true, edges: true, seed: true },
  ['speed'],
);

/** The map's collision data in a world. */
export let collisionMapOf: (world: World) => CollisionMap;
/** A world's query runner, for queries that its public methods do not offer. */
export let queriesOf: (world: World) => Queries;
/** What a world keeps of its fogs of war. */
export let fogsOf: (world: World) => Fogs;
/** Where a world keeps its state, for a game that takes actors from map to map. */
export let partsOf: (world: World) => Pick<WorldParts, 'clock' | 'random' | 'actorList' | 'space'>;

/** Actors on a map, moved in fixed ticks of 1/60 s. It knows nothing of how it is drawn. */
export class World {
  static {
    collisionMapOf = (world) => world.#space.collisionMap;
    queriesOf = (world) => world.#queries.idle;
    fogsOf = (world) => world.#fogs;
    partsOf = (world) => ({
      clock: world.#clock,
      random: world.#random,
      actorList: world.#actorList,
      space: world.#space,
    });
  }

  readonly #gravity: number;
  readonly #clock = new Clock();
  readonly #space: Space;
  #queries: Queries;
  readonly #random: Random;
  readonly #actorList = new ActorList();
  readonly #fogs = new Fogs();
  readonly #snapshots: Snapshots | undefined;
  /** Only on a streamed map. */
  #streaming: WorldStreaming | undefined;

  constructor(map: TileMap, options: WorldOptions = {}) {
    requireMap(map);
    const { gravity = 0, gravityZ = 0, edges = 'solid', seed = 0 } = checkOptions("A world's options", options);
    this.#gravity = bounded('gravity', gravity);
    if (amount('gravityZ', gravityZ) > 0 && gravity !== 0) {
      refuse('gravityZ', '0 in a world that has gravity, and so is seen from the side', gravityZ);
    }
    this.#random = new Random(whole('seed', seed, Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER));
    this.#space = new Space(map, oneOf('edges', edges, EDGES), this.#clock, gravityZ + 0);
    this.#queries = new Queries(this.#space);
    this.#streaming = joinStream(this.#space, this.#actorList);
    if (typeof TILEPRISM_SNAPSHOTS === 'undefined' || TILEPRISM_SNAPSHOTS) {
      const parts = partsOf(this);
      this.#snapshots = new Snapshots({
        gravity,
        edges,
        ...parts,
        fogs: this.#fogs,
        get map() {
          return parts.space.collisionMap.map;
        },
      });
    }
  }

  /**
   * Assign another between ticks to change level, or to take a new version of this one. Actors stay where they are,
   * even inside a wall, with their behaviours and listeners. Views follow.
   */
  get map(): TileMap {
    return this.#space.collisionMap.map;
  }
  set map(map: TileMap) {
    requireMap(map);
    if (map === this.map) return;
    refuseUnlessSettled({ clock: this.#clock, space: this.#space }, 'change its map');
    this.#fogs.changeMap(this.map, map);
    this.#space.changeMap(map, this.#actorList.bodies);
    this.#queries = new Queries(this.#space);
    this.#streaming?.leave();
    this.#streaming = joinStream(this.#space, this.#actorList);
    this.#space.settle();
  }

  /** What new actors get, in pixels a second each second, southwards. To change it in a game, set each actor's. */
  get gravity(): number {
    return this.#gravity;
  }

  /** What new actors get, downwards along z. Above 0, the world has height. */
  get gravityZ(): number {
    return this.#space.gravityZ;
  }

  get edges(): Edges {
    return this.#space.collisionMap.edges;
  }

  /** In the order they were spawned, which is the order they move in. Read it again after a removal. */
  get actors(): readonly Actor[] {
    return this.#actorList.actors;
  }

  /** The actor with this id, unless there is none or it has been removed. Data can hold an id, but not an actor. */
  actor(id: number): Actor | undefined {
    const body = this.#actorList.find(finite('id', id));
    return body && actorOf(body);
  }

  /** The door in a cell, if the cell's form is `door`. A cell always gives the same object. */
  doorAt(column: number, row: number): Door | undefined {
    return this.#space.doors.at(column, row);
  }

  /** The doors that are open, sliding, or came shut in the last tick, row by row. A change makes a new list. */
  get openDoors(): readonly Door[] {
    return this.#space.doors.active;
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
    return this.#clock.interpolation;
  }

  /** The next number of the seed's sequence, from 0 up to, but without, 1. */
  random(): number {
    return this.#random.next();
  }

  /** Adds an actor exactly where asked, even inside a wall. One spawned during a tick first moves in the next. */
  spawn<Data extends object = object>(options: ActorOptions<Data>): Actor<Data> {
    const actor = actorInternals.create(options, this.#space, this.#clock, this.gravity);
    const body = this.#bodyOf(actor);
    this.#space.add(body);
    this.#actorList.add(body);
    return actor;
  }

  /** Takes an actor out for good. It is safe during a tick, and does nothing for `undefined` or one that is not here. */
  remove(actor: Actor | undefined): void {
    if (actor === undefined) return;
    const body = actorInternals.bodyIn(this.#space, checkActor('actor', actor));
    if (!body || body.removed) return;
    this.#space.refuseWhileBusy();
    this.#actorList.noteRemoval(body);
    this.#space.remove(body);
  }

  /** Moves an actor now, in a straight line until it is flush with an obstacle and then along it. Sets `blocked`. */
  move(actor: Actor, dx: number, dy: number): void {
    this.#space.move(this.#bodyOf(actor), bounded('dx', dx), bounded('dy', dy));
  }

  /** Says what `move` would do, and changes nothing. */
  check(actor: Actor, dx: number, dy: number): MoveResult {
    return this.#space.check(this.#bodyOf(actor), bounded('dx', dx), bounded('dy', dy));
  }

  /** Calls `listener` when this happens to any actor, until the returned function is called. */
  on<Type extends ActorEvent>(type: Type, listener: WorldListener<Type>): () => void {
    return this.#space.events.on(undefined, type, listener);
  }

  /** What is at a point: cells, then objects, then actors. A thing has its left and top sides, and not the others. */
  queryPoint(point: Place, options = DEFAULT_QUERY): Occupant[] {
    const { x, y } = checkPoint('point', point);
    const { z } = point;
    return this.queryBox({ x, y, z, width: 0, height: 0, sizeZ: z === undefined ? z : 0 }, options);
  }

  /** What a box overlaps, with actors in the order of spawning. What it only touches is left out. */
  queryBox(box: QueryBox, options = DEFAULT_QUERY): Occupant[] {
    return this.#queries.idle.about(box, options).occupants();
  }

  /** Whether a box is clear of solids, solid edges and solid actors. It allocates nothing. */
  isFree(box: QueryBox, options = DEFAULT_QUERY): boolean {
    return !this.#queries.idle.about(box, options).isBlocked();
  }

  /** The first solid, high step or solid actor that a box would meet on a line. One that it starts in has no normal. */
  sweep(box: QueryBox, dx: number, dy: number, options = DEFAULT_QUERY): Contact | undefined {
    return this.#queries.idle.about(box, options).sweep(dx, dy);
  }

  /** The first solid, solid actor or ground on a line. An actor given as an end stands for its middle. */
  raycast(from: RayEnd, to: RayEnd, options = DEFAULT_QUERY): RayHit | undefined {
    return castRay(this.#queries.idle, this.#space.collisionMap, from, to, options);
  }

  /** Whether no solid or hill lies between two points or actors. Other actors hide nothing, unless `mask` says so. */
  lineOfSight(from: RayEnd, to: RayEnd, options = DEFAULT_QUERY): boolean {
    const { mask = 0, includeFlat = false } = record("A query's options", options);
    const hit = this.raycast(from, to, { ...options, mask, includeFlat });
    return !hit || hit.actor === to;
  }

  /** The top-left of a free box, as near as can be to where it is wanted. Throws `not-found` if there is none. */
  findFreePlace(options: FreePlaceOptions): Place {
    return findFreePlace(this.#queries.idle, this.#space.collisionMap, this.#random, options);
  }

  /** Runs one tick: behaviours, then doors, then each actor in turn gains gravity and moves by its velocity, then listeners. */
  step(): void {
    this.#refuseDuringTick();
    this.#tick();
    this.#clock.interpolation = 1;
  }

  /** Lets `seconds` pass, a quarter of a second at most, and runs the ticks that fall due. Returns how many. */
  advance(seconds: number): number {
    this.#refuseDuringTick();
    const ticks = this.#clock.elapse(seconds);
    for (let tick = 0; tick < ticks; tick++) this.#tick();
    this.#clock.interpolation = this.#clock.remainder;
    return ticks;
  }

  /** The whole state of the world and the edits to its map, as plain data from which `restore` goes on identically. */
  snapshot(): Snapshot {
    return (this.#snapshots ?? refuseWithout('snapshots', 'Taking a snapshot')).take();
  }

  /**
   * Puts the world and its map in the state of a snapshot, and sends no event. It takes one of its own or one from
   * another world with the same edges, on this map or an earlier version of it. The report says what an
   * update of the map has moved or left no place for. If it refuses the snapshot, the world stays as it was.
   */
  restore(snapshot: Snapshot, options: RestoreOptions = {}): RestoreReport {
    return (this.#snapshots ?? refuseWithout('snapshots', 'Restoring a snapshot')).restore(snapshot, options);
  }

  /** What `JSON.stringify` writes: an overview, with the map's URL, for a log. To save a game, use `snapshot()`. */
  toJSON(): object {
    const { time, gravity, gravityZ, edges, actors, openDoors } = this;
    return { map: this.map.url, time, gravity, ...(gravityZ > 0 && { gravityZ }), edges, actors, openDoors };
  }

  #refuseDuringTick(): void {
    refuseWhileRestoring(this.#clock, 'be stepped');
    this.#space.refuseWhileBusy();
    if (!this.#clock.ticking) return;
    const cure = 'To move an actor from a behaviour, set its velocity or call world.move.';
    throw new TileprismError('invalid-argument', `A world cannot be stepped during its own tick. ${cure}`);
  }

  #tick(): void {
    this.#streaming?.prepareTick();
    const streaming = this.#streaming;
    const { actors, bodies } = this.#actorList;
    // Actors that are spawned during the tick join the lists beyond this count.
    const count = bodies.length;
    let hasPlatforms = false;
    for (let index = 0; index < count; index++) {
      bodies[index]!.savePrevious();
      hasPlatforms ||= bodies[index]!.kinematic;
    }
    for (let index = this.gravityZ > 0 ? 0 : count; index < count; index++) bodies[index]!.previousZ = bodies[index]!.z;
    this.#clock.ticking = true;
    try {
      this.#runBehaviours(actors, bodies, count);
      this.#space.doors.slide();
      const movers = streaming?.moversAmong(bodies, count);
      this.#space.integrate(movers ?? bodies, movers?.length ?? count, hasPlatforms);
    } finally {
      // The tick counts even if a listener or a behaviour throws, since some actors may have moved already.
      this.#clock.ticking = false;
      this.#clock.ticks++;
    }
    this.#fogs.look();
  }

  #runBehaviours(actors: readonly Actor[], bodies: readonly Body[], count: number): void {
    for (let index = 0; index < count; index++) {
      const actor = actors[index]!;
      const body = bodies[index]!;
      if (!actor.behaviour || body.removed || body.stunned || this.#streaming?.waits(body)) continue;
      actor.behaviour.update(actor, this, TICK_SECONDS);
    }
  }

  #bodyOf(actor: Actor): Body {
    const body = actorInternals.bodyIn(this.#space, actor);
    if (body && !body.removed) return body;
    checkActor('actor', actor);
    throw new TileprismError(
      'invalid-argument',
      'The actor is not in this world: it was removed or spawned elsewhere.',
    );
  }
}

function requireMap(map: TileMap): void {
  if (typeof map?.traitsAt === 'function') return;
  throw new TileprismError('invalid-argument', 'A world needs a TileMap. If it comes from loadMap, await it.');
}
