import { type Actor, type Behaviour, type Place, type World, findPath, pathFollower, walker } from '@tileprism/core';
import { workDoors } from './doors.js';
import { BODY, personSheet } from './people.js';
import { distanceBetween, placeNamed, squareAround } from './places.js';
import type { Goal } from './quest.js';
import { TREASURES } from './treasures.js';

/** In pixels a second squared. A jump takes 0.4 s. */
export const GRAVITY = 900;
/** In pixels: over a hedge or a rail, and over no wall of the keep. */
const JUMP_HEIGHT = 18;
const SIZE = BODY.width;
/** In pixels: how far from a point a floor at its height may be, as the deck is from a bridge's rail. */
const REACH = 16;
const SPEED = 88;
const NORTH = -Math.PI / 2;
/** The seconds in which it makes most of a turn along a path. Cameras turn with it, and would jerk at each corner. */
const TURN_TIME = 0.16;

/** The player's character. It walks as it is steered, or else to where it was sent. */
export class Hero {
  readonly actor: Actor;
  readonly #world: World;
  readonly #walker: Behaviour;
  readonly #follower = pathFollower({ speed: SPEED, throughDoors: true });
  /** Shows where it is going. It is an actor, so that every view draws it in its place. */
  #marker: Actor | undefined;

  constructor(world: World, { canJump = true } = {}) {
    this.#walker = walker({ speed: SPEED, turnSpeed: 2.4, ...(canJump && { jumpHeight: JUMP_HEIGHT }) });
    this.#world = world;
    this.actor = world.spawn({
      ...BODY,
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
    const lookout = map.layer('Lookout floor');
    const isInTower = lookout.get(column, row) !== 0 && this.actor.z < (lookout.effective.traits.base ?? 0);
    return isInTower || map.layer('Ceiling').get(column, row) !== 0;
  }

  /** Sends it to the free place nearest to a point. If there is no way there it says so, and carries on as it was. */
  walkTo(point: Place): boolean {
    const aloft = this.#freePlaceNear(point);
    // Where there is no floor at the point's height, the ground under it is meant.
    const end = distanceBetween(aloft, point) <= REACH ? aloft : this.#freePlaceNear({ x: point.x, y: point.y });
    const path = findPath(this.#world, this.actor, end, { throughDoors: true });
    if (!path) return false;
    this.stop();
    this.#follower.goTo(this.actor, end);
    const sprite = { sheet: TREASURES, clip: 'marker' };
    this.#marker = this.#world.spawn({
      ...squareAround(end, 2),
      z: path.at(-1)?.z,
      gravityZ: 0,
      kind: 'marker',
      solid: false,
      wallResponse: 'pass',
      sprite,
    });
    return true;
  }

  /** Sends it to a goal, or as near as it gets without jumping or climbing. */
  headFor(goal: Goal): boolean {
    return this.walkTo(goal) || (goal.approach !== undefined && this.walkTo(goal.approach));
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
    const { column, row } = world.map.grid.worldToCell(x, y);
    Object.assign(this.actor, { x, y, z: world.map.elevationAt(column, row), vz: 0, heading: NORTH });
  }

  /** For its middle. */
  #freePlaceNear(point: Place): Place {
    const { x, y, z } = this.#world.findFreePlace({
      ...BODY,
      near: { ...squareAround(point, SIZE), z: point.z },
      filter: (other) => other.kind === 'altar',
      throughDoors: true,
    });
    return { x: x + SIZE / 2, y: y + SIZE / 2, z };
  }

  #move(seconds: number): void {
    const { actor } = this;
    const { x, y, turn, jump } = actor.intent;
    if (this.isOnItsWay && (x || y || turn || jump || this.#follower.statusOf(actor) === 'arrived')) this.stop();
    workDoors(this.#world, actor.middle);
    if (!this.isOnItsWay) return this.#walker.update(actor, this.#world, seconds);

    const before = actor.heading;
    this.#follower.update(actor, this.#world, seconds);
    const angle = Math.atan2(Math.sin(actor.heading - before), Math.cos(actor.heading - before));
    actor.heading = before;
    actor.turn((angle * seconds) / TURN_TIME);
  }
}
