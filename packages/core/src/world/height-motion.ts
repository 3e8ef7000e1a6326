import type { Blocked, Body } from '../collision/body.js';
import { SLACK } from '../collision/gap.js';
import type { Hit } from '../collision/hit.js';
import { Lift } from '../collision/lift.js';
import type { MoveContext } from '../collision/mover.js';
import type { CollisionMap } from '../collision/collision-map.js';
import type { Riders } from '../collision/riders.js';
import type { ShortMoveHeights } from '../collision/short-move-heights.js';
import { VerticalMover } from '../collision/vertical-mover.js';
import { heightsOf } from '../map/tile-map.js';
import { TICK_SECONDS } from './clock.js';
import { DROP, type PlanarMotion } from './planar-motion.js';
import type { Squashes } from './squashes.js';

/** In cells: how far a tick's path may stray from a straight line. A fast slanting move is cut into parts to keep to it. */
const STRAY = 1 / 4;
const MOST_PARTS = 64;

/**
 * What happens to the `z` of a body that is put somewhere. It may `stay` as it is, `lift` out of a ramp or a low step,
 * `snap` to a floor that is within a step, or `drop` below the one-way platforms that it stands on.
 */
export type Standing = 'stay' | 'lift' | 'snap' | 'drop';

/** Motion in a world with height. A body moves across at the height that it has, and then up or down. */
export class HeightMotion {
  /** The revision of the map's heights that `followGround` last saw. Set it to -1 to have it look again. */
  groundRevision = -1;
  readonly #collisionMap: CollisionMap;
  readonly #planar: PlanarMotion;
  readonly #near: ShortMoveHeights;
  readonly #squashes: Squashes;
  readonly #vertical: VerticalMover;
  readonly #lift: Lift;
  readonly #riders: Riders;
  readonly #sunk: Body[] = [];
  /** The sides that the earlier parts of a tick were blocked on. */
  readonly #blocked: Blocked = { left: false, right: false, up: false, down: false };
  /** Where the move across began. */
  #fromX = 0;
  #fromY = 0;

  constructor(context: MoveContext, planar: PlanarMotion, squashes: Squashes) {
    this.#near = planar.short.heights!;
    this.#collisionMap = context.collisionMap;
    this.#planar = planar;
    this.#squashes = squashes;
    this.#vertical = new VerticalMover(context);
    this.#lift = new Lift(context, this.#vertical);
    this.#riders = planar.riders;
  }

  /** Runs one tick for a body. */
  integrate(body: Body): void {
    const planar = this.#planar;
    if (body.removed) return;
    body.vz -= body.gravityZ * TICK_SECONDS;
    const slower = Math.min(Math.abs(body.vz), Math.abs(body.vx) + Math.abs(body.vy));
    const parts = Math.ceil((slower * TICK_SECONDS) / (STRAY * this.#collisionMap.cellHeight));
    if (parts <= 1 || body.kinematic) return this.#integratePart(body);
    const count = Math.min(parts, MOST_PARTS) | 0;
    planar.seconds = TICK_SECONDS / count;
    try {
      this.#integrateInParts(body, count);
    } finally {
      planar.seconds = TICK_SECONDS;
    }
  }

  /** Lifts the bodies that edits have left under the ground, with whatever stands on them. Call it before a tick's moves. */
  followGround(bodies: readonly Body[]): void {
    const { revision } = heightsOf(this.#collisionMap.map);
    if (revision === this.groundRevision) return;
    this.groundRevision = revision;
    if (this.#collisionMap.elevation.isLevel) return;
    const { gap } = this.#vertical;
    const sunk = this.#sunk;
    for (let index = 0; index < bodies.length; index++) {
      const body = bodies[index]!;
      // These go into hills without any edit, and their own moves lift them.
      if (body.removed || body.kinematic || body.wallResponse === 'pass') continue;
      gap.load(body);
      if (gap.begin().floor > body.z + SLACK) sunk.push(body);
    }
    sunk.sort(lowestFirst);
    this.#lift.dz = 0;
    try {
      for (let index = 0; index < sunk.length; index++) this.#lift.move(sunk[index]!);
    } finally {
      sunk.length = 0;
    }
  }

  /** Call before a move along x and y that is not by velocity. */
  beginMove(body: Body): void {
    this.#fromX = body.x;
    this.#fromY = body.y;
    this.#near.isFresh = false;
  }

  /** Call after it. The body keeps to the floor if that is near, and is otherwise left in the air. */
  endMove(body: Body): void {
    const vertical = this.#vertical;
    vertical.dz = 0;
    vertical.isByVelocity = false;
    this.#moveVertically(body);
  }

  /** Sets the `z` and `onGround` of a body that has been put somewhere. False if it cannot `snap` or `drop`. */
  place(body: Body, standing: Standing): boolean {
    const { floor } = this.#vertical.gap.measureBody(body);
    if (standing === 'drop') return this.#dropThrough(body);
    const step = this.#collisionMap.footingStepOf(body);
    if (standing === 'snap' && Math.abs(floor - body.z) > step + SLACK) return false;
    if (standing === 'snap' || (standing === 'lift' && floor > body.z + SLACK)) body.z = floor;
    body.onGround = Math.abs(body.z - floor) <= SLACK;
    body.previousZ = body.z;
    return true;
  }

  /** Call when the gap has measured the body. */
  #dropThrough(body: Body): boolean {
    const { gap } = this.#vertical;
    // Platforms move first, so one that is descending would get back under the feet unless they start further down.
    const sinking = Math.min(gap.below.body?.vz ?? 0, 0);
    const goal = body.z - DROP + sinking * TICK_SECONDS;
    gap.load(body);
    gap.band.feet -= DROP;
    gap.begin().knees += DROP;
    if (gap.measureFor(body).floor >= goal) return false;
    body.z = body.previousZ = goal;
    body.vz = Math.min(body.vz, sinking);
    body.onGround = false;
    return true;
  }

  #integratePart(body: Body): void {
    const planar = this.#planar;
    const vertical = this.#vertical;
    this.beginMove(body);
    planar.integrate(body);
    // Nothing can come between a body and level ground.
    if (body.z === 0 && body.onGround && body.vz <= 0 && !body.kinematic && this.#collisionMap.elevation.isLevel) {
      body.vz = 0;
      return;
    }
    vertical.dz = body.vz * planar.seconds;
    vertical.isByVelocity = true;
    this.#moveVertically(body);
  }

  /** Each part makes its own list of hits, which is joined to those before. */
  #integrateInParts(body: Body, count: number): void {
    const { blocked } = body;
    const earlier = this.#blocked;
    let first: Hit | undefined;
    let last: Hit | undefined;
    earlier.left = earlier.right = earlier.up = earlier.down = false;
    for (let part = 0; part < count; part++) {
      this.#integratePart(body);
      if (last) last.next = body.hits;
      else first = body.hits;
      for (let hit = body.hits; hit; hit = hit.next) (last = hit).time = (part + hit.time) / count;
      body.hits = undefined;
      earlier.left ||= blocked.left;
      earlier.right ||= blocked.right;
      earlier.up ||= blocked.up;
      earlier.down ||= blocked.down;
    }
    body.hits = first;
    Object.assign(blocked, earlier);
  }

  #moveVertically(body: Body): void {
    const vertical = this.#vertical;
    vertical.stride = Math.abs(body.x - this.#fromX) + Math.abs(body.y - this.#fromY);
    if (body.kinematic) this.#moveLift(body);
    else vertical.move(body, this.#near.isFresh && body.wallResponse !== 'pass' ? this.#near : undefined);
  }

  #moveLift(body: Body): void {
    const vertical = this.#vertical;
    const lift = this.#lift;
    const sinks = (lift.dz = vertical.dz) < 0;
    if (sinks) this.#riders.collect(body);
    lift.move(body);
    if (body.onGround && body.gravityZ > 0) body.vz = Math.max(body.vz, 0);
    for (let index = 0; index < lift.squashed.length; index++) this.#squashes.tell(lift.squashed[index]!, body);
    vertical.stride = 0;
    vertical.isByVelocity = false;
    if (sinks) this.#riders.lower(vertical);
  }
}

function lowestFirst(a: Body, b: Body): number {
  return a.z - b.z;
}
