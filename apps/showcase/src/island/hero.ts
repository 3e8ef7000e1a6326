import { type Actor, type Point, type World, findPath, pathFollower, walker } from '@tileprism/core';
import { workDoors } from './doors.js';
import { personSheet } from './people.js';
import { placeNamed, squareAround } from './places.js';
import { TREASURES } from './treasures.js';

/** Of the box that collides, in pixels: small enough to walk into a gap of one cell without aiming. */
const SIZE = 10;
const BODY = { width: SIZE, height: SIZE };
const SPEED = 88;
const NORTH = -Math.PI / 2;
/** The seconds in which it makes most of a turn along a path. Cameras turn with it, and would jerk at each corner. */
const TURN_TIME = 0.16;

/** The player's character. It walks as it is steered, or else to where it was sent. */
export class Hero {
  readonly actor: Actor;
  readonly #world: World;
  readonly #walker = walker({ speed: SPEED, turnSpeed: 2.4 });
  readonly #follower = pathFollower({ speed: SPEED, throughDoors: true });
  /** Shows where it is going. It is an actor, so that every view draws it in its place. */
  #marker: Actor | undefined;

  constructor(world: World) {
    this.#world = world;
    this.actor = world.spawn({
      ...squareAround(placeNamed(world.map, 'start'), SIZE),
      kind: 'hero',
      heading: NORTH,
      sprite: { sheet: personSheet(0), shadow: true },
      behaviour: {
        start: (actor) => this.#walker.start?.(actor),
        update: (_actor, _world, seconds) => this.#move(seconds),
      },
    });
  }

  get isOnItsWay(): boolean {
    return this.#marker !== undefined;
  }

  get isIndoors(): boolean {
    const { map } = this.#world;
    const { x, y } = this.actor.middle;
    const { column, row } = map.grid.worldToCell(x, y);
    return map.layer('Ceiling').get(column, row) !== 0;
  }

  /** Sends it to the free place nearest to a point. If there is no way there it says so, and carries on as it was. */
  walkTo(point: Point): boolean {
    const place = this.#world.findFreePlace({
      ...BODY,
      near: squareAround(point, SIZE),
      filter: (other) => other.kind === 'altar',
      throughDoors: true,
    });
    const end = { x: place.x + SIZE / 2, y: place.y + SIZE / 2 };
    if (!findPath(this.#world, this.actor, end, { throughDoors: true })) return false;
    this.stop();
    this.#follower.goTo(this.actor, end);
    const sprite = { sheet: TREASURES, clip: 'marker' };
    this.#marker = this.#world.spawn({
      ...squareAround(end, 2),
      kind: 'marker',
      solid: false,
      wallResponse: 'pass',
      sprite,
    });
    return true;
  }

  stop(): void {
    this.#follower.stop(this.actor);
    this.#world.remove(this.#marker);
    this.#marker = undefined;
  }

  goHome(): void {
    const world = this.#world;
    const near = squareAround(placeNamed(world.map, 'start'), SIZE);
    const { x, y } = world.findFreePlace({ ...BODY, near, filter: (other) => other.solid && other !== this.actor });
    this.stop();
    Object.assign(this.actor, { x, y, heading: NORTH });
  }

  #move(seconds: number): void {
    const { actor } = this;
    const { x, y, turn } = actor.intent;
    if (this.isOnItsWay && (x || y || turn || this.#follower.statusOf(actor) === 'arrived')) this.stop();
    workDoors(this.#world, actor.middle);
    if (!this.isOnItsWay) return this.#walker.update(actor, this.#world, seconds);

    const before = actor.heading;
    this.#follower.update(actor, this.#world, seconds);
    const angle = Math.atan2(Math.sin(actor.heading - before), Math.cos(actor.heading - before));
    actor.heading = before;
    actor.turn((angle * seconds) / TURN_TIME);
  }
}
