import { type Body, downOf } from './body.js';
import { Mover, type MoveContext } from './mover.js';
import { responseBetween } from './pair-response.js';
import { SweptBox } from './swept-box.js';

/** A body on a platform, or the platform itself. `support` is the entry of the body that it stands on. */
interface Rider {
  body: Body;
  /** Its x before the platform moved. On a wrapping map, that of the wrapped copy that is on the platform. */
  x: number;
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
    collisionMap.shorten(x);
    this.#sort(x.delta > 0 ? 1 : -1);
    for (let index = 1; index < this.#count; index++) {
      const rider = this.#riders[index]!;
      const { body } = rider;
      const support = rider.support!;
      x.delta = support.body.x - support.x - (body.x - rider.x);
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
    const rider = (this.#riders[this.#count++] ??= { body, x: body.x, support, level: 0 });
    rider.body = body;
    rider.x = body.x;
    rider.support = support;
    rider.level = support ? support.level + 1 : 0;
    return rider;
  }

  /** Of the riders on one level, the one in front goes first, so as not to be in the way of the others. */
  #sort(forward: number): void {
    const riders = this.#riders;
    for (let index = 2; index < this.#count; index++) {
      const rider = riders[index]!;
      let at = index;
      for (; riders[at - 1]!.level === rider.level && (rider.x - riders[at - 1]!.x) * forward > 0; at--) {
        riders[at] = riders[at - 1]!;
      }
      riders[at] = rider;
    }
  }
}
