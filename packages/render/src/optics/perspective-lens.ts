import type { Rect } from '@tileprism/core';
import type { Billboard, Footing, Lens, Ray, ViewSize, WorldPoint } from './lens.js';
import { pointAlong, spreadBillboard } from './lens.js';
import type { Quad } from './quad.js';
import { boundsOf, cornersOf } from './rect.js';

export interface PerspectiveLensOptions {
  readonly screen: ViewSize;
  readonly eye: WorldPoint;
  readonly heading: number;
  /** Radians below the level by which the eye is turned. */
  readonly tilt?: number;
  /** Radians above the level to look by sliding the picture instead, which keeps walls upright. */
  readonly shear?: number;
  /** Radians by which the eye leans to its right, so that the picture turns anticlockwise about its middle. */
  readonly roll?: number;
  /** Radians across the screen's shorter side. */
  readonly fieldOfView: number;
  /** How far the eye sees, in world pixels. */
  readonly far: number;
  /** The distance within which it sees nothing. By default 1/8192 of `far`; any less, and far depths blur together. */
  readonly near?: number;
}

/** The nearest visible distance as a share of the farthest, which a 24-bit depth buffer still resolves. */
const NEAR_SHARE = 1 / 8192;

/** A pinhole camera. Distance is measured along its axis, so straight lines stay straight. */
export class PerspectiveLens implements Lens {
  readonly overhead = false;
  readonly screen: ViewSize;
  readonly eye: WorldPoint;
  readonly far: number;
  /** The distance, in world pixels, at which one of them covers one pixel of the screen. */
  readonly focalLength: number;
  readonly near: number;
  readonly heading: number;
  readonly tilt: number;
  readonly roll: number;
  /** The screen y of the horizon, before the roll. */
  readonly horizon: number;
  readonly #axisY: number;
  readonly #options: PerspectiveLensOptions;
  readonly #cosRoll: number;
  readonly #sinRoll: number;
  readonly #forwardX: number;
  readonly #forwardY: number;
  readonly #cosTilt: number;
  readonly #sinTilt: number;

  constructor(options: PerspectiveLensOptions) {
    const { screen, eye, heading, tilt = 0, shear = 0, roll = 0, fieldOfView, far, near = far * NEAR_SHARE } = options;
    this.#options = options;
    this.screen = screen;
    this.eye = eye;
    this.far = far;
    // A screen without size shows nothing, but its rays must still be numbers.
    this.focalLength = (Math.min(screen.width, screen.height) || 1) / 2 / Math.tan(fieldOfView / 2);
    this.#axisY = screen.height / 2 + Math.tan(shear) * this.focalLength;
    this.horizon = this.#axisY - Math.tan(tilt) * this.focalLength;
    this.near = near;
    this.tilt = tilt;
    this.roll = roll;
    this.#cosRoll = Math.cos(roll);
    this.#sinRoll = Math.sin(roll);
    this.heading = heading;
    this.#forwardX = Math.cos(heading);
    this.#forwardY = Math.sin(heading);
    this.#cosTilt = Math.cos(tilt);
    this.#sinTilt = Math.sin(tilt);
  }

  /** @internal This lens with the world moved by so many pixels. */
  shifted(x: number, y: number): PerspectiveLens {
    const eye = { x: this.eye.x - x, y: this.eye.y - y, z: this.eye.z };
    return x === 0 && y === 0 ? this : new PerspectiveLens({ ...this.#options, eye });
  }

  project(quad: Quad, corner: number, x: number, y: number, z: number): void {
    this.#projectUnrolled(quad, corner, x, y, z);
    if (this.roll !== 0) this.rollCorner(quad, corner);
  }

  /** @internal Turns a corner from where it would be without the roll to where it is. */
  rollCorner({ corners }: Quad, corner: number): void {
    const at = corner * 4;
    const middleX = (this.screen.width / 2) * corners[at + 3]!;
    const middleY = (this.screen.height / 2) * corners[at + 3]!;
    const x = corners[at]! - middleX;
    const y = corners[at + 1]! - middleY;
    corners[at] = middleX + x * this.#cosRoll + y * this.#sinRoll;
    corners[at + 1] = middleY + y * this.#cosRoll - x * this.#sinRoll;
  }

  #projectUnrolled(quad: Quad, corner: number, x: number, y: number, z: number): void {
    const right = this.#right(x, y);
    const ahead = this.#ahead(x, y);
    const below = this.eye.z - z;
    const w = ahead * this.#cosTilt + below * this.#sinTilt;
    const down = below * this.#cosTilt - ahead * this.#sinTilt;
    const screenX = (this.screen.width / 2) * w + right * this.focalLength;
    quad.set(corner, screenX, this.#axisY * w + down * this.focalLength, w - 2 * this.near, w);
  }

  /** Depth here is true distance, so there is nothing to overrule. */
  rank(): void {}

  stand(quad: Quad, footing: Footing, billboard: Billboard): boolean {
    const { corners } = quad;
    this.#projectUnrolled(quad, 0, footing.x, footing.y, footing.z);
    const w = corners[3]!;
    const ahead = this.#ahead(footing.x, footing.y);
    if (w <= this.near) return false;
    spreadBillboard(quad, billboard, corners[0]! / w, corners[1]! / w, (billboard.worldScale * this.focalLength) / w);

    // Its depth is that of an upright sheet at the near side of its footing, so that it neither leans into the wall
    // behind it nor loses its edges to the wall beside it.
    const sheet = Math.max(ahead - footing.reach, ahead / 2);
    // From nearly overhead such a sheet is edge-on, so there the whole picture is as near as its top would be.
    const edgeOn = ahead <= Math.max((this.eye.z - footing.z) / 2, this.near);
    const top = Math.max(w - footing.reach - billboard.height * billboard.worldScale * this.#sinTilt, w / 2);
    for (let corner = 0; corner < 4; corner++) {
      const x = corners[corner * 4]!;
      const y = corners[corner * 4 + 1]!;
      const nearness = edgeOn
        ? 1 / top
        : (this.#cosTilt - ((y - this.#axisY) / this.focalLength) * this.#sinTilt) / sheet;
      quad.set(corner, x * w, y * w, (1 - 2 * this.near * Math.max(nearness, 0)) * w, w);
      if (this.roll !== 0) this.rollCorner(quad, corner);
    }
    return true;
  }

  distanceTo({ x, y }: Footing): number {
    return this.#ahead(x, y);
  }

  /** @internal Whether the near side of a footing is within `far`. */
  reaches({ x, y, z, reach }: Footing): boolean {
    return this.#ahead(x, y) * this.#cosTilt + (this.eye.z - z) * this.#sinTilt - reach <= this.far;
  }

  facing({ x, y, z }: Footing, heading: number): number {
    // The line of sight turns right round for something that passes under the eye, which the picture does not.
    const forward = Math.max(this.#ahead(x, y), (this.eye.z - z) * this.#sinTilt);
    return heading - this.heading - Math.atan2(this.#right(x, y), forward) - Math.PI / 2;
  }

  /** The ray's t is the distance along the lens's axis. */
  ray(screenX: number, screenY: number): Ray {
    const x = screenX - this.screen.width / 2;
    const y = screenY - this.screen.height / 2;
    const right = (x * this.#cosRoll - y * this.#sinRoll) / this.focalLength;
    const down = (y * this.#cosRoll + x * this.#sinRoll + this.screen.height / 2 - this.#axisY) / this.focalLength;
    const ahead = this.#cosTilt - down * this.#sinTilt;
    const direction = {
      x: ahead * this.#forwardX - right * this.#forwardY,
      y: ahead * this.#forwardY + right * this.#forwardX,
      z: -this.#sinTilt - down * this.#cosTilt,
    };
    return { origin: this.eye, direction };
  }

  /** Of the ground within `distance`. */
  footprint(distance = this.far): Rect {
    const { width, height } = this.screen;
    const ends = cornersOf({ x: 0, y: 0, width, height }).map(({ x, y }) => pointAlong(this.ray(x, y), distance));
    return boundsOf([this.eye, ...ends]);
  }

  /** @internal The screen y, before the roll, at which a level plane at height `z` is `far` away. */
  farEdge(z: number): number {
    return this.#axisY + (this.focalLength * ((this.eye.z - z) / this.far - this.#sinTilt)) / this.#cosTilt;
  }

  #right(x: number, y: number): number {
    return (y - this.eye.y) * this.#forwardX - (x - this.eye.x) * this.#forwardY;
  }

  #ahead(x: number, y: number): number {
    return (x - this.eye.x) * this.#forwardX + (y - this.eye.y) * this.#forwardY;
  }
}
