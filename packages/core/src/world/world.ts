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

/** The options of a {@link World}. */
export interface WorldOptions {
  /**
   * What actors get unless they say otherwise, in pixels per second squared, southwards. None by default. It may be
   * negative: see {@link ColliderOptions.gravity}.
   */
  readonly gravity?: number;
  /**
   * Downward acceleration along z, in pixels per second squared. With any, actors jump, fall, and pass over and under
   * things. At 0, the default, they follow the ground. A world cannot have both this and `gravity`.
   *
   * @remarks
   * ### With it
   *
   * - Actors, sensors and shots meet only if their heights overlap.
   * - An actor on its feet climbs a step of up to its `stepHeight`, and keeps to the floor down one of up to half a
   *   cell. From any higher edge it falls.
   * - A landing or a bump of the head is a contact whose `normal.z` is 1 or -1, and gets the actor's response. Standing
   *   is not one, so a shot that skims the ground flies on.
   * - A `oneWay` actor only holds up what lands on it, and `dropThrough` drops through it or through a `oneWay` tile.
   * - In a tick an actor moves across and then up or down. A fast slanting move is cut into as many as 64 parts, to
   *   stay within a quarter of a cell of its line. One long move that steps up stays at that height until it ends or
   *   meets something, so it can cross a dip.
   * - Only a kinematic actor pushes along z, so an actor with another on its head cannot jump.
   * - Raised ground lifts actors in the next tick, and queries find them at their old height until then. One on a
   *   bridge or a block goes up with it only by a step at a time.
   *
   * ### Without it
   *
   * - An actor stands on the highest ground under its box, and ground that is raised or lowered takes it along. It goes
   *   down any drop at once, when the last of its box has left the edge, and crosses a gap that is narrower than its
   *   box.
   * - A `z` that is set above the ground is kept as a clearance wherever the actor goes. That does not help it climb,
   *   so give a flyer `stepHeight: Infinity`.
   * - Actors meet each other and the map's solids whatever their `z`. They walk under what has a `base` above their
   *   heads, and ledges work. Raised floors are not there for them, and ramps are walls.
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

/**
 * Actors on a map, moved in fixed ticks of 1/60 s. It runs in Node, a worker or a page, and knows nothing of how it is
 * drawn.
 *
 * Positions are in the map's pixels, with x east, y south and z up. Times are in seconds, and angles in radians
 * clockwise from east. A value that is NaN, infinite or out of range throws a {@link TileprismError} where it is passed
 * or assigned. So does a position, a size, a speed or a move beyond ±10³⁰.
 *
 * The same seed and inputs give the same state, bit for bit, in every JavaScript engine that runs the same release. To
 * keep that in your own rules, use {@link World.random} and {@link exact}.
 *
 * @example
 * const world = new World(TileMap.fromRows(['#####', '#...#', '#####'], { tileSize: 16 }));
 * const hero = world.spawn({ x: 18, y: 18, width: 12, height: 12, behaviour: walker({ speed: 90 }) });
 * hero.intent = { x: 1, y: 0 };
 * for (let tick = 0; tick < 60; tick++) world.step();
 * console.log(hero.x, hero.blocked.right); // 52 true
 */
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
   * The map that it is on. Assign another to change level, or to take a new version of this one. Do so between ticks:
   * it throws in a behaviour or a listener.
   *
   * - Actors, behaviours, listeners and the time go on. An actor in a new wall or beyond a new edge is `embedded`, and
   *   can walk out. Wrapping edges wrap it.
   * - Views, cameras and attachments go on. A view takes the new map's `ambient` and `indoors`, unless the game has set
   *   others. One whose projection or light cannot show the new map throws when it is next used.
   * - Doors, and touches with the map, last where the new map has the same door, cell or object, if its `url` and level
   *   are the same. The others end.
   * - Edits, layers and `onEdit` listeners stay with the old map.
   * - Earlier snapshots open on an update of their map, and on no other.
   *
   * @example
   * const cellar = await loadMap('cellar.tmx');
   * await loadMapImages(cellar); // or views are blank until the images arrive
   * world.map = cellar;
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

  /** What new actors get, in pixels per second squared, southwards. To change it in a game, set each actor's. */
  get gravity(): number {
    return this.#gravity;
  }

  /** What new actors get, downwards along z. Above 0, the world has height. */
  get gravityZ(): number {
    return this.#space.gravityZ;
  }

  /** What lies beyond `map.bounds`. */
  get edges(): Edges {
    return this.#space.collisionMap.edges;
  }

  /**
   * In the order they were spawned, which is the order they move in. Read it again after a removal. Each meets the
   * others where they are at that moment.
   */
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

  /**
   * Moves an actor now, in a straight line until it is flush with an obstacle and then along it. It sets `blocked` and
   * `contacts`, and leaves the velocity alone.
   *
   * This holds at any speed and box size, as it does for the moves of a tick. The cost follows the cells on the box's
   * path and the actors near it, and not the size of the map. Edits to the map count at once.
   *
   * - Boxes that only touch do not collide. An overlap of less than 0.0000001 px counts as a touch.
   * - A box that meets a corner exactly keeps the faster part of its move, or the east–west part at 45°.
   * - Actors that overlap can part or slide, but not sink further in.
   * - A move ends after 64 turns, which is about 30 slope tiles uphill, and slides after 32 bounces. On a wrapping map,
   *   one slanting move is cut short after 64 times round.
   */
  move(actor: Actor, dx: number, dy: number): void {
    this.#space.move(this.#bodyOf(actor), bounded('dx', dx), bounded('dy', dy));
  }

  /** Says what `move` would do, and changes nothing. */
  check(actor: Actor, dx: number, dy: number): MoveResult {
    return this.#space.check(this.#bodyOf(actor), bounded('dx', dx), bounded('dy', dy));
  }

  /**
   * Calls `listener` when this happens to any actor, until the returned function is called. See {@link ActorEvents}.
   */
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

  /**
   * The first solid, solid actor or ground on a line. An actor given as an end stands for its middle.
   *
   * It meets the ground by a side, or by a top with `face: 'top'`. In a world with `gravityZ` it passes over blocks and
   * under bridges, and can meet a `top` or a `bottom`.
   */
  raycast(from: RayEnd, to: RayEnd, options = DEFAULT_QUERY): RayHit | undefined {
    return castRay(this.#queries.idle, this.#space.collisionMap, from, to, options);
  }

  /**
   * Whether no solid or hill lies between two points or actors. Other actors hide nothing, unless `mask` says so. For
   * all that is seen from a point, use {@link fieldOfView}.
   */
  lineOfSight(from: RayEnd, to: RayEnd, options = DEFAULT_QUERY): boolean {
    const { mask = 0, includeFlat = false } = record("A query's options", options);
    const hit = this.raycast(from, to, { ...options, mask, includeFlat });
    return !hit || hit.actor === to;
  }

  /**
   * The top-left of a free box, as near as can be to where it is wanted. Throws `not-found` if there is none.
   *
   * It leaves out places that hang over a step too high to climb, and gives up after 250,000 taken ones. Its cost
   * follows the actors that are nearer than the answer, but a crowd that is spawned round one point in one go, with no
   * `filter`, shares one search.
   */
  findFreePlace(options: FreePlaceOptions): Place {
    return findFreePlace(this.#queries.idle, this.#space.collisionMap, this.#random, options);
  }

  /**
   * Runs one tick. Behaviours run, doors slide, kinematic actors move, each other actor in turn gains gravity and moves
   * by its velocity, and last the listeners are called.
   */
  step(): void {
    this.#refuseDuringTick();
    this.#tick();
    this.#clock.interpolation = 1;
  }

  /**
   * Lets `seconds` pass, runs the ticks that fall due, and returns how many. It keeps the remainder, so a late timer
   * changes no result. Time beyond a quarter of a second in one call is dropped.
   */
  advance(seconds: number): number {
    this.#refuseDuringTick();
    const ticks = this.#clock.elapse(seconds);
    for (let tick = 0; tick < ticks; tick++) this.#tick();
    this.#clock.interpolation = this.#clock.remainder;
    return ticks;
  }

  /**
   * The whole state of the world and the edits to its map, as plain data. After {@link World.restore}, the same inputs
   * give the same run, bit for bit, events included.
   *
   * Call it between ticks: it throws in a behaviour, a response function or an event's listener. A snapshot keeps its
   * actors in memory for as long as you keep it. The first snapshot or restore on a map reads every cell. After that
   * the cost follows the number of actors, layers, edited cells and changed objects.
   */
  snapshot(): Snapshot {
    return (this.#snapshots ?? refuseWithout('snapshots', 'Taking a snapshot')).take();
  }

  /**
   * Puts the world and its map in the state of a snapshot, and sends no event. Call it between ticks. It takes one of
   * its own, or one from another world with the same edges and any seed, on this map or an earlier version of it. The
   * report says what an update of the map has moved or left no place for.
   *
   * @remarks
   * ### Rollback
   *
   * Given the very object that its `snapshot()` returned, it restores the same `Actor` objects, with the behaviour,
   * sprite and response function that each had then. Actors removed since come back, and actors spawned since are
   * removed. Listeners stay as they are now. A camera that let go of a removed actor needs `follow` again.
   *
   * ### Saved games
   *
   * Any other snapshot is only data, even a copy of the world's own. The world reuses each actor whose `id`, `kind` and
   * size at spawning match, makes the rest, and removes those that the snapshot lacks. {@link RestoreOptions.revive}
   * gives back what data cannot hold.
   *
   * A reused actor keeps its response function and sprite sheet, and its behaviour if that was changed equally often.
   * Where they can differ from the saved ones, restore into a world with no actors.
   *
   * ### The map
   *
   * It sets the cells, heights, objects, layers and layer styles that differ, and views follow as they do any edit.
   * `map.onEdit` listeners hear of those cells once all are set, and before the actors are restored. Worlds that share
   * a map all see the change.
   *
   * ### Errors
   *
   * If it throws, or `revive` does, the world stays as it was. The codes are:
   *
   * - `invalid-file`: the snapshot is damaged. The message names the place, such as `actors[3].vx`.
   * - `unsupported`: it is of a newer version.
   * - `invalid-argument`: it is not an object, it is from another map, gravity or edges, or the call is not between
   *   ticks.
   * - `not-found`: an actor had a behaviour or a response function and got none back, or got a sheet without its clip.
   *
   * @example
   * world.restore(JSON.parse(text), { revive: (actor) => (actor.behaviour = walker({ speed: 90 })) });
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
