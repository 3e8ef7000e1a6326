import { HAS_HEIGHT } from '../checks/optional-parts.js';
import { type Body, downOf } from './body.js';
import { Mover, type MoveContext } from './mover.js';
import { responseBetween } from './pair-response.js';
import { SweptBox } from './swept-box.js';
import type { VerticalMover } from './vertical-mover.js';
import { SLACK } from './gap.js';

/** A body on a platform, or the platform itself. `support` is the entry of the body that it stands on. */
interface Rider {
  body: Body;
  /** Its place before the platform moved. On a wrapping map, that of the wrapped copy that is on the platform. */
  x: number;
  y: number;
  support: Rider | undefined;
  /** How many supports there are under it. */
  level: number;
}

/** Carries whatever stands on a moving platform, and whatever stands on that. */
export class Riders {
  readonly #context: MoveContext;
  readonly #above: SweptBox;
  readonly #mover: Mover;
  /** Reused. The platform has the first. */
  readonly #riders: Rider[] = [];
  #count = 0;
  #round = 1;

  constructor(context: MoveContext) {
    this.#context = context;
    this.#above = new SweptBox(context.collisionMap, context.broadPhase);
    this.#mover = new Mover(context);
    this.#mover.passive = true;
  }

  /** Call after each tick, and each move between ticks. Within a round, a rider on two platforms goes with the first. */
  endRound(): void {
    this.#round++;
  }

  /** Call before the platform moves. */
  collect(platform: Body): void {
    this.#count = 0;
    this.#add(platform, undefined);
    for (let index = 0; index < this.#count; index++) {
      const rider = this.#riders[index]!;
      if (HAS_HEIGHT && this.#context.collisionMap.hasHeight) {
        this.#collectOnTop(rider);
        continue;
      }
      this.#collectOn(rider, index === 0 ? 1 : downOf(rider.body));
      if (index === 0 && !platform.oneWay) this.#collectOn(rider, -1);
    }
  }

  /** Call after it has moved. Each rider follows its own support, by a move that walls can stop. */
  carry(): void {
    const { collisionMap } = this.#context;
    const { x, y } = this.#mover.caster;
    const platform = this.#riders[0]!;
    x.delta = platform.body.x - platform.x;
    y.delta = collisionMap.hasHeight ? platform.body.y - platform.y : 0;
    collisionMap.shorten(x);
    collisionMap.shorten(y);
    this.#sort(x.delta > 0 ? 1 : -1, y.delta > 0 ? 1 : y.delta < 0 ? -1 : 0);
    for (let index = 1; index < this.#count; index++) {
      const rider = this.#riders[index]!;
      const { body } = rider;
      const support = rider.support!;
      x.delta = support.body.x - support.x - (body.x - rider.x);
      if (HAS_HEIGHT && collisionMap.hasHeight) {
        this.#carryAcross(rider, platform.body);
        continue;
      }
      const hangs = body.gravity < 0;
      y.delta = hangs ? support.body.y + support.body.height - body.y : support.body.y - (body.y + body.height);
      collisionMap.shorten(x);
      collisionMap.shorten(y);
      if (x.delta !== 0 && !this.#claim(body, platform.body)) x.delta = 0;
      // A rising support has pushed it up already.
      y.delta = hangs ? Math.min(y.delta, 0) : Math.max(y.delta, 0);
      if (x.delta !== 0 || y.delta !== 0) this.#mover.move(body);
    }
  }

  /** In a world with height, call after the platform has gone down. Each rider follows its own support. */
  lower(vertical: VerticalMover): void {
    for (let index = 1; index < this.#count; index++) {
      const { body, support } = this.#riders[index]!;
      vertical.dz = support!.body.z + support!.body.sizeZ - body.z;
      if (vertical.dz < 0) vertical.move(body);
    }
  }

  /** The move along x is set already. */
  #carryAcross({ body, support, y: before }: Rider, platform: Body): void {
    const { x, y } = this.#mover.caster;
    y.delta = support!.body.y - support!.y - (body.y - before);
    this.#context.collisionMap.shorten(x);
    this.#context.collisionMap.shorten(y);
    if ((x.delta !== 0 || y.delta !== 0) && this.#claim(body, platform)) this.#mover.move(body);
  }

  /** In a world with height, adds the bodies that stand on `support`. */
  #collectOnTop(support: Rider): void {
    const above = this.#above;
    const { bodies, band } = above;
    above.load(support.body);
    above.rest();
    band.feet = band.head;
    band.head += SLACK;
    above.findBodies(support.body);
    for (let index = 0; index < bodies.count; index++) {
      const body = bodies.items[index]!;
      if (!body.onGround || body.z < band.feet - SLACK || body.kinematic || body.oneWay || this.#isListed(body))
        continue;
      if (!above.impact.meetsBody(bodies, index) || responseBetween(body, support.body) === 'pass') continue;
      const rider = this.#add(body, support);
      rider.x += bodies.shiftsX[index]! + (support.x - support.body.x);
      rider.y += bodies.shiftsY[index]! + (support.y - support.body.y);
    }
  }

  #claim(rider: Body, platform: Body): boolean {
    if (rider.carriedIn !== this.#round) rider.carrier = platform.id;
    rider.carriedIn = this.#round;
    return rider.carrier === platform.id;
  }

  /** Adds the bodies that stand on `support`: on its top if `down` is 1, or on its underside if it is -1. */
  #collectOn(support: Rider, down: number): void {
    const above = this.#above;
    const { bodies, impact } = above;
    above.load(support.body);
    above.rest();
    above.y.delta = -4 * above.y.skin * down;
    above.aim();
    above.findBodies(support.body);
    for (let index = 0; index < bodies.count; index++) {
      const body = bodies.items[index]!;
      if (body.gravity * down <= 0 || body.kinematic || body.oneWay || this.#isListed(body)) continue;
      if (!impact.meetsBody(bodies, index) || !(down > 0 ? impact.lifts : impact.lands)) continue;
      if (responseBetween(body, support.body) === 'pass') continue;
      this.#add(body, support).x += bodies.shiftsX[index]! + (support.x - support.body.x);
    }
  }

  #isListed(body: Body): boolean {
    for (let index = 0; index < this.#count; index++) if (this.#riders[index]!.body === body) return true;
    return false;
  }

  #add(body: Body, support: Rider | undefined): Rider {
    const rider = (this.#riders[this.#count++] ??= { body, x: body.x, y: body.y, support, level: 0 });
    rider.body = body;
    rider.x = body.x;
    rider.y = body.y;
    rider.support = support;
    rider.level = support ? support.level + 1 : 0;
    return rider;
  }

  /** Of the riders on one level, the one in front goes first, so as not to be in the way of the others. */
  #sort(forwardX: number, forwardY: number): void {
    const riders = this.#riders;
    for (let index = 2; index < this.#count; index++) {
      const rider = riders[index]!;
      let at = index;
      for (; riders[at - 1]!.level === rider.level; at--) {
        if ((rider.x - riders[at - 1]!.x) * forwardX + (rider.y - riders[at - 1]!.y) * forwardY <= 0) break;
        riders[at] = riders[at - 1]!;
      }
      riders[at] = rider;
    }
  }
}
