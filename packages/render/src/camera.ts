import { type Actor, TileprismError, type World } from '@tileprism/core';
import { numberBetween } from './arguments.js';
import { type Pose, interpolate } from './scene/pose.js';

export interface FollowOptions {
  /** Whether the camera turns with the actor. True by default. */
  readonly heading?: boolean;
}

/**
 * The point that a view looks at, in world pixels. Flat and isometric views centre on it, Mode 7 looks at it from
 * behind and above, and raycast stands on it. It starts at the middle of the map.
 */
export class Camera {
  readonly #world: World;
  readonly #pose: Pose;
  #pitch = 0;
  #zoom = 1;
  #target: Actor | undefined;
  #turnsWithTarget = true;

  constructor(world: World) {
    const { x, y, width, height } = world.map.grid.cellsToWorld(world.map.bounds);
    this.#world = world;
    this.#pose = { x: x + width / 2, y: y + height / 2, z: 0, heading: 0 };
  }

  get x(): number {
    return this.#current().x;
  }
  set x(value: number) {
    this.#current().x = numberBetween('camera.x', value);
  }

  get y(): number {
    return this.#current().y;
  }
  set y(value: number) {
    this.#current().y = numberBetween('camera.y', value);
  }

  get z(): number {
    return this.#current().z;
  }
  set z(value: number) {
    this.#current().z = numberBetween('camera.z', value);
  }

  /** Where views in perspective face: radians, clockwise from east. */
  get heading(): number {
    return this.#current().heading;
  }
  set heading(value: number) {
    this.#current().heading = numberBetween('camera.heading', value);
  }

  /** Radians by which views in perspective look up from their usual angle. */
  get pitch(): number {
    return this.#pitch;
  }
  set pitch(value: number) {
    this.#pitch = numberBetween('camera.pitch', value);
  }

  /** Screen pixels to a pixel of art, in flat and isometric views. */
  get zoom(): number {
    return this.#zoom;
  }
  set zoom(value: number) {
    this.#zoom = numberBetween('camera.zoom', value, 0);
  }

  /** The actor being followed, until it is removed from the world. */
  get target(): Actor | undefined {
    this.#current();
    return this.#target;
  }

  /** Keeps the camera on the middle of an actor, overruling writes to its position. `null` leaves it where it is. */
  follow(actor: Actor | null | undefined, { heading = true }: FollowOptions = {}): void {
    if (actor && !this.#world.actors.includes(actor)) {
      throw new TileprismError('invalid-argument', "A camera can follow only an actor that is in its view's world.");
    }
    this.#current();
    this.#target = actor ?? undefined;
    this.#turnsWithTarget = heading;
  }

  #current(): Pose {
    const pose = this.#pose;
    const target = this.#target;
    if (!target) return pose;
    // A removed actor's last tick is never followed by another, so blending it would shake the picture for ever.
    if (!this.#world.actors.includes(target)) this.#target = undefined;
    const { heading } = pose;
    interpolate(target, this.#target ? this.#world.interpolation : 1, pose);
    if (!this.#turnsWithTarget) pose.heading = heading;
    return pose;
  }
}
