import { type Body, downOf } from './body.js';
import { Mover, type Arena } from './mover.js';
import { responseBetween } from './pairs.js';
import { Swath } from './swath.js';

/** A body, where it stood before its platform moved, and the seat of the body that it stood on. */
interface Seat {
  body: Body;
  /** In the platform's lap of a wrapping map. */
  x: number;
  support: Seat | undefined;
  /** How many supports there are under it. */
  level: number;
}

/** Carries whatever stands on a moving platform, and whatever stands on that. */
export class Riders {
  readonly #arena: Arena;
  readonly #above: Swath;
  readonly #mover: Mover;
  /** Reused. The platform has the first. */
  readonly #seats: Seat[] = [];
  #count = 0;
  #round = 1;

  constructor(arena: Arena) {
    this.#arena = arena;
    this.#above = new Swath(arena.collisionMap, arena.crowd);
    this.#mover = new Mover(arena);
    this.#mover.passive = true;
  }

  /** Call after each tick, and each move between ticks. Within a round, a rider on two platforms goes with the first. */
  endRound(): void {
    this.#round++;
  }

  /** Call before the platform moves. */
  board(platform: Body): void {
    this.#count = 0;
    this.#seat(platform, undefined);
    for (let index = 0; index < this.#count; index++) {
      const seat = this.#seats[index]!;
      this.#boardOn(seat, index === 0 ? 1 : downOf(seat.body));
      if (index === 0 && !platform.oneWay) this.#boardOn(seat, -1);
    }
  }

  /** Call after it has moved. Each rider follows its own support, by a move that walls can stop. */
  carry(): void {
    const { collisionMap } = this.#arena;
    const { x, y } = this.#mover.caster;
    const platform = this.#seats[0]!;
    x.delta = platform.body.x - platform.x;
    collisionMap.shorten(x);
    this.#sort(x.delta > 0 ? 1 : -1);
    for (let index = 1; index < this.#count; index++) {
      const seat = this.#seats[index]!;
      const { body } = seat;
      const support = seat.support!;
      x.delta = support.body.x - support.x - (body.x - seat.x);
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

  /** Seats the bodies that fall this way along y, and so stand on the support's top or on its underside. */
  #boardOn(support: Seat, down: number): void {
    const above = this.#above;
    const { bodies, passage } = above;
    above.load(support.body);
    above.rest();
    above.y.delta = -4 * above.y.skin * down;
    above.aim();
    above.findBodies(support.body);
    for (let index = 0; index < bodies.count; index++) {
      const body = bodies.things[index]!;
      if (body.gravity * down <= 0 || body.kinematic || body.oneWay || this.#isSeated(body)) continue;
      if (!passage.meetsBody(bodies, index) || !(down > 0 ? passage.lifts : passage.lands)) continue;
      if (responseBetween(body, support.body) === 'pass') continue;
      this.#seat(body, support).x += bodies.shiftsX[index]! + (support.x - support.body.x);
    }
  }

  #isSeated(body: Body): boolean {
    for (let index = 0; index < this.#count; index++) if (this.#seats[index]!.body === body) return true;
    return false;
  }

  #seat(body: Body, support: Seat | undefined): Seat {
    const seat = (this.#seats[this.#count++] ??= { body, x: body.x, support, level: 0 });
    seat.body = body;
    seat.x = body.x;
    seat.support = support;
    seat.level = support ? support.level + 1 : 0;
    return seat;
  }

  /** Of the riders on one level, the one in front goes first, so as not to be in the way of the others. */
  #sort(forward: number): void {
    const seats = this.#seats;
    for (let index = 2; index < this.#count; index++) {
      const seat = seats[index]!;
      let at = index;
      for (; seats[at - 1]!.level === seat.level && (seat.x - seats[at - 1]!.x) * forward > 0; at--) {
        seats[at] = seats[at - 1]!;
      }
      seats[at] = seat;
    }
  }
}
