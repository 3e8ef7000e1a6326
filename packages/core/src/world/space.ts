import { TileprismError } from '../checks/error.js';
import { AIRBORNE, type Blocked, type Body } from '../collision/body.js';
import { type Edges, CollisionMap } from '../collision/collision-map.js';
import { Crowd } from '../collision/crowd.js';
import { HitPool } from '../collision/hit.js';
import { type Arena, Mover } from '../collision/mover.js';
import type { Path, Trail } from '../collision/path.js';
import { Probe, type Quarry } from '../collision/probe.js';
import { Rehearsal } from '../collision/rehearsal.js';
import { Riders } from '../collision/riders.js';
import { ShortMove } from '../collision/short-move.js';
import { ShortTrail } from '../collision/short-trail.js';
import type { TileMap } from '../map/tile-map.js';
import { type Clock, TICKS_PER_SECOND, TICK_SECONDS } from './clock.js';
import { type Contact, contactsOf } from './contact.js';
import { Doors } from './doors.js';
import { Events } from './events.js';
import { Squashes } from './squashes.js';
import { Touches } from './touches.js';

/** In pixels: too little to see, and enough for the feet to be below any one-way platform. */
const DROP = 1 / 1024;
/** In pixels: the size of the box that stands for a point. */
export const SPECK = 4e-7;
const MAP_SOLIDS: Quarry = { roles: ['solid'], seeksBodies: false, throughDoors: false, accepts: () => false };

/** Where a move would end, and what it would meet. */
export interface MoveResult {
  readonly x: number;
  readonly y: number;
  readonly blocked: Readonly<Blocked>;
  readonly contacts: readonly Contact[];
}

/** The bodies of a world among its walls. Every change of position passes through here, which keeps the grid right. */
export class Space implements Arena {
  collisionMap: CollisionMap;
  readonly crowd = new Crowd();
  readonly hits = new HitPool();
  readonly rehearsal = new Rehearsal(this.crowd);
  readonly events = new Events();
  readonly touches: Touches;
  readonly doors: Doors;

  readonly #clock: Clock;
  #mover: Mover;
  #short: ShortMove;
  readonly #trail = new ShortTrail();
  #riders: Riders;
  #probe: Probe;
  /** Whether a response function may be running, which must not start another move. */
  #busy = false;
  readonly #squashes = new Squashes(this.events, this.rehearsal);
  /** The bodies with touches to review after a move between ticks. */
  readonly #moved: Body[] = [];

  constructor(map: TileMap, edges: Edges, clock: Clock) {
    this.collisionMap = new CollisionMap(map, edges);
    this.touches = new Touches(this.collisionMap, this.crowd, this.events);
    this.doors = new Doors(this);
    this.#clock = clock;
    this.#mover = new Mover(this);
    this.#short = new ShortMove(this.collisionMap, this.crowd, this.hits);
    this.#riders = new Riders(this);
    this.#probe = new Probe(this.collisionMap, this.crowd);
  }

  /** Puts the bodies on another map, where they stand. What read the old one is made anew, so no move pays for this. */
  changeMap(map: TileMap, bodies: readonly Body[]): void {
    const isRevision = isSameLevel(this.collisionMap.map, map);
    this.collisionMap = new CollisionMap(map, this.collisionMap.edges);
    this.#mover = new Mover(this);
    this.#short = new ShortMove(this.collisionMap, this.crowd, this.hits);
    this.#riders = new Riders(this);
    this.#probe = new Probe(this.collisionMap, this.crowd);
    for (const body of bodies) {
      this.hits.release(body.hits);
      body.hits = undefined;
      body.carriedIn = 0;
      if (!this.collisionMap.wraps) continue;
      this.collisionMap.wrap(body);
      this.crowd.update(body);
      body.remember();
    }
    this.doors.changeMap(isRevision);
    this.touches.changeMap(this.collisionMap, this.crowd, isRevision);
  }

  /** Ends the touches that no longer hold, and tells the listeners. */
  settle(): void {
    this.#report(undefined);
  }

  add(body: Body): void {
    this.refuseWhileBusy();
    this.crowd.add(body);
    this.doors.makeWay();
  }

  remove(body: Body): void {
    this.refuseWhileBusy();
    this.crowd.remove(body);
    body.removed = true;
    this.touches.endAllOf(body);
    if (!this.#clock.ticking) this.events.deliver();
  }

  /** Puts a body somewhere at once, whatever is there. */
  place(body: Body, x: number, y: number): void {
    this.refuseWhileBusy();
    body.x = x;
    body.y = y;
    body.footing = AIRBORNE;
    this.collisionMap.sync();
    if (this.collisionMap.wraps) this.collisionMap.wrap(body);
    this.crowd.update(body);
    if (body.grid >= 0) this.doors.makeWay();
  }

  check(body: Body, dx: number, dy: number): MoveResult {
    const mover = this.#mover;
    this.refuseWhileBusy();
    this.#aim(dx, dy);
    this.#busy = true;
    const mark = this.rehearsal.begin();
    try {
      this.#run(body);
      const { blocked, hits } = mover.path;
      return { x: body.x, y: body.y, blocked: { ...blocked }, contacts: contactsOf(hits, this.collisionMap) };
    } finally {
      this.#busy = false;
      this.rehearsal.undo(mark);
    }
  }

  move(body: Body, dx: number, dy: number): void {
    const short = this.#short;
    this.refuseWhileBusy();
    short.dx = dx;
    short.dy = dy;
    if (!(this.events.tracksTouches ? this.#attemptTracked(body) : short.attempt(body))) {
      this.#moveByLegs(body);
    } else if (!this.#clock.ticking) {
      body.previousX = body.x;
      body.previousY = body.y;
    }
    if (!this.#clock.ticking) this.#report(this.#moved);
  }

  /** Tries a short move, and begins its touches. */
  #attemptTracked(body: Body): boolean {
    if (!this.#trail.attempt(this.#short, body)) return false;
    const wasBusy = this.#busy;
    this.#busy = true;
    try {
      this.#track(body, this.#trail);
    } finally {
      this.#busy = wasBusy;
    }
    return true;
  }

  #track(body: Body, trail: Trail): void {
    this.touches.follow(body, trail);
    if (!this.#clock.ticking) this.#moved.push(body);
  }

  #moveByLegs(body: Body): void {
    this.#aim(this.#short.dx, this.#short.dy);
    this.#busy = true;
    try {
      this.#runAndRecord(body);
    } finally {
      this.#busy = false;
    }
  }

  /** Lowers a body through the one-way platforms under its feet. False if it stands on anything else, or on nothing. */
  dropThrough(body: Body): boolean {
    const { blocked, contacts } = this.check(body, 0, DROP);
    if (!blocked.down) return false;
    // A sinking platform moves first, and would be back under feet that had no lead on it.
    const sinking = Math.max(contacts[0]?.actor?.vy ?? 0, 0);
    const { caster } = this.#mover;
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

  /** Moves the first `count` bodies by their velocities for one tick, and then reports what came of it. */
  coast(bodies: readonly Body[], count: number, hasPlatforms: boolean): void {
    this.#busy = true;
    try {
      // Platforms go first, so that their riders find them where they will be drawn.
      const platforms = hasPlatforms ? count : 0;
      for (let index = 0; index < platforms; index++) if (bodies[index]!.kinematic) this.#coast(bodies[index]!);
      for (let index = 0; index < count; index++) {
        if (!(hasPlatforms && bodies[index]!.kinematic)) this.#coast(bodies[index]!);
      }
    } finally {
      this.#busy = false;
    }
    this.#report(undefined);
  }

  isEmbedded(body: Body): boolean {
    this.#probe.load(body);
    this.#probe.rest();
    return this.#probe.isBeyondEdge || this.#probe.overlaps(MAP_SOLIDS);
  }

  /** The ground that a body stands on, or stood on before the last tick. It is never stored, so edits count at once. */
  elevationOf(body: Body, isPrevious: boolean): number {
    if (this.collisionMap.elevation.isLevel) return 0;
    const probe = this.#probe;
    probe.load(body);
    if (isPrevious) {
      probe.x.start = body.previousX;
      probe.y.start = body.previousY;
    }
    probe.rest();
    return this.collisionMap.relief.groundUnder(probe);
  }

  refuseWhileBusy(): void {
    if (!this.#busy) return;
    const cure = 'Do that in a listener, such as world.on("contact", …) adds.';
    throw new TileprismError(
      'invalid-argument',
      `A response function cannot move, spawn or remove actors, or work doors. ${cure}`,
    );
  }

  didMove(body: Body, path: Path): void {
    // Views blend across a tick. A move between ticks, or over the seam, has to show at once.
    if (path.wrapped || !this.#clock.ticking) {
      body.previousX = body.x;
      body.previousY = body.y;
    }
    if (this.events.tracksTouches) this.#track(body, path);
  }

  squash(body: Body, by: Body): void {
    this.#squashes.note(body, by);
  }

  #aim(dx: number, dy: number): void {
    const { caster, deflection } = this.#mover;
    caster.x.delta = dx;
    caster.y.delta = dy;
    deflection.vx = dx * TICKS_PER_SECOND;
    deflection.vy = dy * TICKS_PER_SECOND;
  }

  #coast(body: Body): void {
    if (body.removed) return;
    const short = this.#short;
    short.dx = body.vx * TICK_SECONDS;
    short.dy = body.vy * TICK_SECONDS;
    if (!(this.events.tracksTouches ? this.#attemptTracked(body) : short.attempt(body))) return this.#coastByLegs(body);
    if (!body.hits) return;
    if (body.blocked.left || body.blocked.right) body.vx = 0;
    if (body.blocked.up || body.blocked.down) body.vy = 0;
  }

  #coastByLegs(body: Body): void {
    const { caster, deflection } = this.#mover;
    // Nothing inside a solid mass is a floor, so an actor buried in one would otherwise sink ever faster.
    if (body.gravity !== 0 && !this.#isBuried(body)) body.vy += body.gravity * TICK_SECONDS;
    caster.x.delta = (deflection.vx = body.vx) * TICK_SECONDS;
    caster.y.delta = (deflection.vy = body.vy) * TICK_SECONDS;
    this.#runAndRecord(body);
    if (body.kinematic) return;
    body.vx = deflection.vx;
    body.vy = deflection.vy;
  }

  #run(body: Body): void {
    this.#mover.force = body.kinematic ? body : undefined;
    this.#mover.move(body);
  }

  #runAndRecord(body: Body): void {
    const { caster, path, deflection } = this.#mover;
    if (body.kinematic) {
      this.#squashes.aim(body, caster);
      this.#riders.board(body);
    }
    this.#run(body);
    body.footing = deflection.footing;
    body.hits = path.swapHits(body.hits);
    const { blocked } = body;
    blocked.left = path.blocked.left;
    blocked.right = path.blocked.right;
    blocked.up = path.blocked.up;
    blocked.down = path.blocked.down;
    if (!body.kinematic) return;
    this.#squashes.press(this.#mover, body);
    this.#riders.carry();
  }

  #report(moved: Body[] | undefined): void {
    this.#riders.endRound();
    if (this.events.tracksTouches || this.touches.open.size > 0) {
      this.#busy = true;
      try {
        this.touches.review(moved?.splice(0));
      } finally {
        this.#busy = false;
      }
    }
    this.events.deliver();
  }

  /** Whether the middle of a body is in a solid that it cannot pass through. */
  #isBuried(body: Body): boolean {
    const probe = this.#probe;
    probe.load(body);
    probe.x.start += body.width / 2;
    probe.y.start += body.height / 2;
    probe.x.size = probe.y.size = SPECK;
    probe.fit();
    probe.rest();
    return body.wallResponse !== 'pass' && probe.overlaps(MAP_SOLIDS);
  }
}

function isSameLevel(a: TileMap, b: TileMap): boolean {
  return a.url === b.url && a.level?.id === b.level?.id;
}
