import type { Rect } from '@tileprism/core';
import type { Billboard, Footing, Lens, Ray, ViewSize, WorldPoint } from './lens.js';
import { pointAlong } from './lens.js';
import { checkLensOptions } from './perspective-options.js';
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

/** The point being worked on. V8 allocates for each fraction that is passed to or from a call that it has not inlined. */
const place = new Float64Array(3);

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
    this.#options = checkLensOptions("A lens's options", options);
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
    place[0] = x;
    place[1] = y;
    place[2] = z;
    this.#projectPlace(quad, corner);
    if (this.roll !== 0) this.rollCorner(quad, corner);
  }

  /** @internal */
  projectCorners(quad: Quad): void {
    for (let corner = 0; corner < 4; corner++) {
      for (let axis = 0; axis < 3; axis++) place[axis] = quad.corners[4 * corner + axis]!;
      this.#projectPlace(quad, corner);
      if (this.roll !== 0) this.rollCorner(quad, corner);
    }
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

  /** Sets a corner to `place`, without the roll. */
  #projectPlace({ corners }: Quad, corner: number): void {
    this.#turnPlace();
    const w = place[1]! * this.#cosTilt + place[2]! * this.#sinTilt;
    const down = place[2]! * this.#cosTilt - place[1]! * this.#sinTilt;
    corners[corner * 4] = (this.screen.width / 2) * w + place[0]! * this.focalLength;
    corners[corner * 4 + 1] = this.#axisY * w + down * this.focalLength;
    corners[corner * 4 + 2] = w - 2 * this.near;
    corners[corner * 4 + 3] = w;
  }

  /** Depth here is true distance, so there is nothing to overrule. */
  rank(): void {}

  stand(quad: Quad, footing: Footing, billboard: Billboard): boolean {
    const { corners } = quad;
    setPlace(footing);
    this.#projectPlace(quad, 0);
    const w = corners[3]!;
    const ahead = place[1]!;
    if (w <= this.near) return false;
    const feetX = corners[0]! / w;
    const feetY = corners[1]! / w;
    const scale = (billboard.worldScale * this.focalLength) / w;
    const cos = Math.cos(billboard.rotation) * scale;
    const sin = Math.sin(billboard.rotation) * scale;

    // Its depth is that of an upright sheet at the near side of its footing, so that it neither leans into the wall
    // behind it nor loses its edges to the wall beside it.
    const sheet = Math.max(ahead - footing.reach, ahead / 2);
    // From nearly overhead such a sheet is edge-on, so there the whole picture is as near as its top would be.
    const edgeOn = ahead <= Math.max((this.eye.z - footing.z) / 2, this.near);
    const top = Math.max(w - footing.reach - billboard.height * billboard.worldScale * this.#sinTilt, w / 2);
    for (let corner = 0; corner < 4; corner++) {
      const across = billboard.x + (corner === 1 || corner === 2 ? billboard.width : 0);
      const down = billboard.y + (corner >= 2 ? billboard.height : 0);
      const y = feetY + across * sin + down * cos;
      const nearness = edgeOn
        ? 1 / top
        : (this.#cosTilt - ((y - this.#axisY) / this.focalLength) * this.#sinTilt) / sheet;
      corners[corner * 4] = (feetX + across * cos - down * sin) * w;
      corners[corner * 4 + 1] = y * w;
      corners[corner * 4 + 2] = (1 - 2 * this.near * Math.max(nearness, 0)) * w;
      corners[corner * 4 + 3] = w;
      if (this.roll !== 0) this.rollCorner(quad, corner);
    }
    return true;
  }

  distanceTo({ x, y }: Footing): number {
    return (x - this.eye.x) * this.#forwardX + (y - this.eye.y) * this.#forwardY;
  }

  /** @internal Whether the near side of a footing is within `far`. */
  reaches(footing: Footing): boolean {
    setPlace(footing);
    this.#turnPlace();
    return place[1]! * this.#cosTilt + place[2]! * this.#sinTilt - footing.reach <= this.far;
  }

  facing(footing: Footing, heading: number): number {
    this.#findBearing(footing);
    return heading - place[0]!;
  }

  /** Leaves first in `place` the heading that faces right on screen for something at a footing. */
  #findBearing(footing: Footing): void {
    setPlace(footing);
    this.#turnPlace();
    // The line of sight turns right round for something that passes under the eye, which the picture does not.
    const forward = Math.max(place[1]!, place[2]! * this.#sinTilt);
    place[0] = this.heading + Math.atan2(place[0]!, forward) + Math.PI / 2;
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

  /** Turns `place` from a point of the world into how far right of, ahead of and below the eye it is. */
  #turnPlace(): void {
    const east = place[0]! - this.eye.x;
    const south = place[1]! - this.eye.y;
    place[0] = south * this.#forwardX - east * this.#forwardY;
    place[1] = east * this.#forwardX + south * this.#forwardY;
    place[2] = this.eye.z - place[2]!;
  }
}

function setPlace({ x, y, z }: WorldPoint): void {
  place[0] = x;
  place[1] = y;
  place[2] = z;
}
