import { TileprismError } from '../checks/error.js';
import { HAS_HEIGHT, refuseWithout } from '../checks/optional-parts.js';
import { AIRBORNE, type Blocked, type Body } from '../collision/body.js';
import { BroadPhase } from '../collision/broad-phase.js';
import { type Edges, CollisionMap } from '../collision/collision-map.js';
import { DryRun } from '../collision/dry-run.js';
import { HitPool, type Obstacle } from '../collision/hit.js';
import type { MoveRecord, MoveTrace } from '../collision/move-record.js';
import type { TileMap } from '../map/tile-map.js';
import type { Rect } from '../maths/rect.js';
import { type Clock, TICK_SECONDS } from './clock.js';
import { type Contact, contactsOf } from './contact.js';
import { Doors } from './doors.js';
import { EarlyHits } from './early-hits.js';
import { Events } from './events.js';
import { HeightMotion, type Standing } from './height-motion.js';
import { Impulses } from './impulses.js';
import { DROP, type MotionHost, PlanarMotion } from './planar-motion.js';
import { type ResizeOptions, Resizer } from './resizer.js';
import { Squashes } from './squashes.js';
import { Surroundings } from './surroundings.js';
import { Touches } from './touches.js';

/** See `OPTIONAL_PARTS`. */
declare const TILEPRISM_HEIGHT: boolean | undefined;

/** Where a move would end, and what it would meet. */
export interface MoveResult {
  /** The left of the box at the end. */
  readonly x: number;
  /** The top of the box at the end. */
  readonly y: number;
  /** Only in a world with `gravityZ`. */
  readonly z?: number;
  /** The sides on which it would be stopped. */
  readonly blocked: Readonly<Blocked>;
  /** What it would meet, in order. */
  readonly contacts: readonly Contact[];
}

/**
 * The physics of a world: its bodies and its map. Every change of position goes through here, which keeps the broad
 * phase up to date.
 */
export class Space implements MotionHost {
  readonly gravityZ: number;
  collisionMap: CollisionMap;
  surroundings: Surroundings;
  readonly broadPhase = new BroadPhase();
  readonly hits = new HitPool();
  readonly dryRun = new DryRun(this.broadPhase);
  readonly events = new Events();
  readonly earlyHits = new EarlyHits(this.hits);
  readonly impulses: Impulses = new Impulses(this);
  readonly touches: Touches;
  readonly doors: Doors;

  readonly #clock: Clock;
  #planar: PlanarMotion;
  /** Only in a world with height. */
  #height: HeightMotion | undefined;
  #resizer: Resizer | undefined;
  /** Whether a response function may be running, which must not start another move. */
  #busy = false;
  readonly #squashes = new Squashes(this.events, this.dryRun);
  /** The bodies whose touches need checking after a move between ticks. */
  readonly #moved: Body[] = [];

  constructor(map: TileMap, edges: Edges, clock: Clock, gravityZ: number) {
    this.gravityZ = gravityZ;
    this.collisionMap = new CollisionMap(map, edges, gravityZ > 0);
    this.touches = new Touches(this.collisionMap, this.broadPhase, this.events);
    this.doors = new Doors(this);
    this.#clock = clock;
    this.#planar = new PlanarMotion(this, this.#squashes);
    this.#height = this.#heightMotion();
    this.surroundings = new Surroundings(this.collisionMap, this.broadPhase);
  }

  /**
   * Switches to another map, and leaves the bodies where they are. The helpers are rebuilt, so that each can keep the
   * map in a constant field.
   */
  changeMap(map: TileMap, bodies: readonly Body[]): void {
    const isRevision = isSameLevel(this.collisionMap.map, map);
    const grounds = this.#height && bodies.map((body) => this.surroundings.elevationOf(body, false));
    this.collisionMap = new CollisionMap(map, this.collisionMap.edges, this.gravityZ > 0);
    this.#planar = new PlanarMotion(this, this.#squashes);
    this.#height = this.#heightMotion();
    this.surroundings = new Surroundings(this.collisionMap, this.broadPhase);
    this.#resizer = undefined;
    for (const body of bodies) {
      this.hits.release(body.hits);
      body.hits = undefined;
      body.carriedIn = 0;
      if (!this.collisionMap.wraps) continue;
      this.collisionMap.wrap(body);
      this.broadPhase.update(body);
      body.savePrevious();
    }
    this.doors.changeMap(isRevision);
    if (HAS_HEIGHT) grounds?.forEach((ground, index) => this.#keepClearance(bodies[index]!, ground, false));
    this.touches.changeMap(this.collisionMap, this.broadPhase, isRevision);
  }

  /** Call after putting bodies back as they were, which may be under ground that had just been raised. */
  forgetGround(): void {
    if (this.#height) this.#height.groundRevision = -1;
  }

  /** Ends the touches that no longer hold, and tells the listeners. */
  settle(): void {
    this.#report(undefined);
  }

  add(body: Body): void {
    this.refuseWhileBusy();
    if (HAS_HEIGHT) this.#stand(body, 'lift');
    this.broadPhase.add(body);
    this.doors.makeWay();
  }

  remove(body: Body): void {
    this.broadPhase.remove(body);
    body.removed = true;
    this.touches.endAllOf(body);
    if (!this.#clock.ticking) this.events.flush();
  }

  /** Puts a body somewhere at once, whatever is there. */
  place(body: Body, x: number, y: number): void {
    this.refuseWhileBusy();
    const ground = this.#height && this.surroundings.elevationOf(body, false);
    const isNudge = Math.abs(x - body.x) < body.width && Math.abs(y - body.y) < body.height;
    body.x = x;
    body.y = y;
    body.groundSlope = AIRBORNE;
    this.collisionMap.sync();
    if (this.collisionMap.wraps) this.collisionMap.wrap(body);
    this.broadPhase.update(body);
    if (HAS_HEIGHT && ground !== undefined) this.#keepClearance(body, ground, isNudge);
    if (body.grid >= 0) this.doors.makeWay();
  }

  /** Puts a body's feet at a height at once, but not below the ground. */
  placeFeet(body: Body, z: number): void {
    const ground = this.surroundings.elevationOf(body, false);
    if (this.#height) this.refuseWhileBusy();
    body.z = this.#height ? Math.max(z, ground) : Math.max(z - ground, 0);
    this.broadPhase.update(body);
    if (!HAS_HEIGHT || !this.#height || body.grid < 0) return;
    this.#stand(body, 'stay');
    this.doors.makeWay();
  }

  /** Gives a body another size if there is room, and says whether there was. */
  resize(body: Body, settings: Required<ResizeOptions>): boolean {
    const { width, height, sizeZ } = settings;
    this.refuseWhileBusy();
    if (width === body.width && height === body.height && sizeZ === body.sizeZ) return true;
    const resizer = (this.#resizer ??= new Resizer(this.collisionMap, this.broadPhase, this.surroundings));
    let box: Rect | undefined;
    this.#busy = true;
    try {
      box = resizer.fit(body, settings);
    } finally {
      this.#busy = false;
    }
    if (!box) return false;
    const { x, y } = body;
    body.spawnSize ??= { width: body.width, height: body.height };
    Object.assign(body, box, { sizeZ });
    if (this.collisionMap.wraps) this.collisionMap.wrap(body);
    body.previousX += body.x - x;
    body.previousY += body.y - y;
    this.broadPhase.refile(body);
    if (HAS_HEIGHT && this.#height && body.grid >= 0) this.#stand(body, 'lift');
    if (body.grid >= 0) this.doors.makeWay();
    return true;
  }

  /** Has a body meet an obstacle in this tick, though it does not go up to it. */
  bump(body: Body, obstacle: Obstacle): void {
    const trace = this.earlyHits.bump(body, obstacle);
    if (this.events.tracksTouches) this.track(body, trace);
  }

  /**
   * Leaves a body that has been moved as far above the ground as it was above `before`.
   * @param isNudge Whether it overlaps its old place. It then keeps to its floor, as from a cliff on to a bridge.
   */
  #keepClearance(body: Body, before: number, isNudge: boolean): void {
    const ground = this.surroundings.elevationOf(body, false);
    if (ground !== before && isNudge && body.grid >= 0 && body.onGround && this.#stand(body, 'snap')) return;
    if (ground !== before) body.z = ground + Math.max(body.z - before, 0);
    if (body.grid >= 0) this.#stand(body, 'stay');
  }

  #stand(body: Body, standing: Standing): boolean {
    this.#busy = true;
    try {
      return this.#height?.place(body, standing) === true;
    } finally {
      this.#busy = false;
    }
  }

  check(body: Body, dx: number, dy: number): MoveResult {
    const mover = this.#planar.mover;
    this.refuseWhileBusy();
    this.#planar.aim(dx, dy);
    this.#busy = true;
    const mark = this.dryRun.begin();
    try {
      this.#height?.beginMove(body);
      this.#planar.run(body);
      const { blocked, hits } = mover.record;
      const result = { x: body.x, y: body.y, blocked: { ...blocked }, contacts: contactsOf(hits, this.collisionMap) };
      this.#height?.endMove(body);
      return this.#height ? { ...result, z: body.z } : result;
    } finally {
      this.#busy = false;
      this.dryRun.undo(mark);
    }
  }

  move(body: Body, dx: number, dy: number): void {
    const { short } = this.#planar;
    this.refuseWhileBusy();
    short.dx = dx;
    short.dy = dy;
    // A short move by itself runs none of the game's code, and so needs no guard.
    const isPlain = !this.#height && !this.events.tracksTouches;
    const wasShort = (isPlain && short.attempt(body)) || this.#moveGuarded(body, isPlain);
    if (this.#clock.ticking) return;
    if (wasShort) {
      body.previousX = body.x;
      body.previousY = body.y;
    }
    this.#report(this.#moved);
  }

  /** Says whether the move took the fast path. */
  #moveGuarded(body: Body, hasTriedShort: boolean): boolean {
    this.#busy = true;
    try {
      this.#height?.beginMove(body);
      if (hasTriedShort) this.#planar.moveByLegs(body);
      const wasShort = !hasTriedShort && this.#planar.move(body);
      this.#height?.endMove(body);
      return wasShort;
    } finally {
      this.#busy = false;
    }
  }

  track(body: Body, trace: MoveTrace): void {
    this.touches.follow(body, trace);
    if (!this.#clock.ticking) this.#moved.push(body);
  }

  /** Lowers a body through the one-way platforms under its feet. False if it stands on anything else, or on nothing. */
  dropThrough(body: Body): boolean {
    this.refuseWhileBusy();
    if (HAS_HEIGHT && this.#height) return body.onGround && this.#stand(body, 'drop');
    const { blocked, contacts } = this.check(body, 0, DROP);
    if (!blocked.down) return false;
    // Platforms move first, so one that is descending would get back under the feet unless they start further down.
    const sinking = Math.max(contacts[0]?.actor?.vy ?? 0, 0);
    const { caster } = this.#planar.mover;
    caster.ignoresOneWays = true;
    let landing: MoveResult;
    try {
      landing = this.check(body, 0, DROP + sinking * TICK_SECONDS);
    } finally {
      caster.ignoresOneWays = false;
    }
    if (landing.blocked.down) return false;
    this.place(body, landing.x, landing.y);
    body.blocked.down = false;
    if (sinking > 0) body.vy = Math.max(body.vy, sinking);
    return true;
  }

  /** Moves the first `count` bodies by their impulses and velocities for one tick, and then reports what came of it. */
  integrate(bodies: readonly Body[], count: number, hasPlatforms: boolean): void {
    this.broadPhase.isDisturbed = true;
    try {
      this.impulses.run(bodies, count);
      this.#busy = true;
      this.#height?.followGround(bodies);
      // Platforms go first, so that their riders find them where they will be drawn.
      const platforms = hasPlatforms ? count : 0;
      for (let index = 0; index < platforms; index++) if (bodies[index]!.kinematic) this.#integrate(bodies[index]!);
      for (let index = 0; index < count; index++) {
        if (!(hasPlatforms && bodies[index]!.kinematic)) this.#integrate(bodies[index]!);
      }
    } finally {
      this.#busy = false;
      // A response function may have read the revision halfway.
      this.broadPhase.isDisturbed = true;
      this.earlyHits.handBack();
    }
    this.#report(undefined);
  }

  refuseWhileBusy(): void {
    if (!this.#busy) return;
    const cure = 'Do that in a listener, such as world.on("contact", …) adds.';
    throw new TileprismError(
      'invalid-argument',
      `A response function cannot move, spawn or remove actors, or work doors. ${cure}`,
    );
  }

  didMove(body: Body, record: MoveRecord): void {
    // Views blend across a tick. A move between ticks, or over the seam, has to show at once.
    if (record.wrapped || !this.#clock.ticking) {
      body.previousX = body.x;
      body.previousY = body.y;
    }
    if (!this.#clock.ticking) body.previousZ = body.z;
    if (this.events.tracksTouches) this.track(body, record);
  }

  squash(body: Body, by: Body): void {
    this.#squashes.note(body, by);
  }

  #heightMotion(): HeightMotion | undefined {
    if (this.gravityZ === 0) return undefined;
    if (typeof TILEPRISM_HEIGHT === 'undefined' || TILEPRISM_HEIGHT)
      return new HeightMotion(this, this.#planar, this.#squashes);
    return refuseWithout('height', 'A world with gravityZ');
  }

  #integrate(body: Body): void {
    if (this.#height) this.#height.integrate(body);
    else if (!body.removed) this.#planar.integrate(body);
  }

  #report(moved: Body[] | undefined): void {
    this.#planar.riders.endRound();
    if (this.events.tracksTouches || this.touches.open.size > 0) {
      this.#busy = true;
      try {
        this.touches.review(moved?.splice(0));
      } finally {
        this.#busy = false;
      }
    }
    this.events.flush();
  }
}

function isSameLevel(a: TileMap, b: TileMap): boolean {
  return a.url === b.url && a.level?.id === b.level?.id;
}
