import type { Body } from '../collision/body.js';
import type { ActorOptions } from './actor-options.js';
import type { Clock } from './clock.js';
import { bounded, checkSizeZ } from './magnitudes.js';
import { MovingBox } from './moving-box.js';
import { type ResizeOptions, resizeSettings } from './resizer.js';
import type { Space } from './space.js';

/** The part of an `Actor` that says how high it is, and how it rises and falls. */
export abstract class StandingBox extends MovingBox {
  readonly #body: Body;
  readonly #space: Space;

  /** @internal */
  protected constructor(body: Body, options: ActorOptions, space: Space, clock: Clock, worldGravity: number) {
    super(body, options, space, clock, worldGravity);
    this.#body = body;
    this.#space = space;
    this.sizeZ = options.sizeZ ?? space.collisionMap.cellHeight;
    this.z = options.z ?? this.elevation;
    this.vz = options.vz ?? 0;
    this.gravityZ = options.gravityZ ?? (body.sensor || body.kinematic ? 0 : space.gravityZ);
  }

  /** The highest ground under its box, in world pixels. Blocks and bridges do not count. */
  get elevation(): number {
    return this.#space.surroundings.elevationOf(this.#body, false);
  }

  /**
   * The height of its feet, in world pixels, which is never below `elevation`. Setting it is a jump, as with `x`, and
   * setting `x` or `y` keeps it as far above the ground as it was, or on its floor if it still overlaps its old place. In a world with no `gravityZ` it keeps that far above
   * the ground wherever it goes, and meets other actors and walls all the same.
   */
  get z(): number {
    return this.#space.gravityZ > 0 ? Math.max(this.#body.z, this.elevation) : this.elevation + this.#body.z;
  }

  set z(z: number) {
    this.#space.placeFeet(this.#body, bounded('z', z));
  }

  /** `z` before the last tick. */
  get previousZ(): number {
    const body = this.#body;
    if (this.#space.gravityZ > 0) return body.previousZ + (this.z - body.z);
    return this.#space.surroundings.elevationOf(body, true) + body.z;
  }

  /** How tall it is, in pixels. Set it lower to duck. Only `resize` keeps it from growing into a ceiling. */
  get sizeZ(): number {
    return this.#body.sizeZ;
  }

  set sizeZ(sizeZ: number) {
    this.#body.sizeZ = checkSizeZ(sizeZ);
    this.#space.broadPhase.update(this.#body);
  }

  /** Pixels a second upwards. It moves the actor only in a world with `gravityZ`. A floor or a ceiling sets it to 0. */
  get vz(): number {
    return this.#body.vz;
  }

  set vz(vz: number) {
    this.#body.vz = bounded('vz', vz);
  }

  /** In pixels per second squared, downwards. It counts only in a world with `gravityZ`. */
  get gravityZ(): number {
    return this.#body.gravityZ;
  }

  set gravityZ(gravityZ: number) {
    this.#body.gravityZ = bounded('gravityZ', gravityZ);
  }

  /** Whether it stands on the ground, a part of the map or another actor, as of its last move. */
  get onGround(): boolean {
    return this.#space.gravityZ > 0 ? this.#body.onGround : this.#body.z === 0;
  }

  /**
   * Changes the size of its box, and says whether there was room. If not, nothing changes. It grows about its `anchor`,
   * or away from what is in the way, and pushes nothing. There is always room to shrink. Whatever would stop a move
   * stops it, so a hero who crouches stays down until he is out of the tunnel.
   *
   * @example
   * const stands = hero.resize({ height: 24 });
   */
  resize(options: ResizeOptions): boolean {
    return this.#space.resize(this.#body, resizeSettings(this.#body, options));
  }
}
