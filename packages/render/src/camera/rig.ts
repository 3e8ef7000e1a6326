// Any view's camera as numbers that mean something, so that two can be blended.
//
// They are a target, a heading, a tilt, a span and a field of view. A parallel view is a pinhole from very far, with
// its picture stretched and skewed.

import type { WorldPoint } from '../maths/vectors.js';
import type { RenderCamera } from './render-camera.js';

/** The `spread` that stands for parallel lines of sight. From any farther, 32-bit depths would blur. */
const LEAST_SPREAD = 1 / 512;
/** From 0 to 1: how far the zoom lags on the way into the hero, so that the world is seen to stand up first. */
const LATE_DIVE = 0.8;
const FULL_TURN = 2 * Math.PI;

/** A camera that orbits the point at the middle of its safe area. Lengths are in world pixels, and angles in radians. */
export class Rig {
  /** That point: the target. */
  x = 0;
  y = 0;
  z = 0;
  heading = 0;
  tilt = 0;
  roll = 0;
  /** How much of the world fits across the safe area's shorter side, at the target. */
  span = 1;
  /** The tangent of half the field of view. At a given span it goes as one over the distance. */
  spread = LEAST_SPREAD;
  /** How far down the picture is slid, in focal lengths. */
  shear = 0;
  /** An oblique view is an orthographic one that is stretched upwards, and in which level lines may slope by `skew`. */
  stretch = 1;
  skew = 0;
  /** As a `Warp` has them. */
  spriteScale = 1;
  plan = 0;
  near = 1;
  /** How far past the target it sees, and the share of that at which the fog begins. */
  reach = 1;
  fogStart = 0;
  /** These are 1 for a view that looks out of the hero, shows its ghost or cuts storeys away, and otherwise 0. */
  firstPerson = 0;
  ghost = 0;
  cutaway = 0;
  fadeTo = 1;

  /** From the eye to the target. */
  get distance(): number {
    return this.span / 2 / this.spread;
  }

  /** Takes a camera in perspective, with the target at a distance along its axis. */
  readPerspective(camera: RenderCamera, distance: number): void {
    const { eye, matrix, safe, focalLength } = camera;
    this.x = eye.x + matrix[3]! * distance;
    this.y = eye.y + matrix[7]! * distance;
    this.z = eye.z + matrix[11]! * distance;
    this.heading = camera.heading;
    this.tilt = camera.tilt;
    this.roll = camera.roll;
    this.spread = safe.shorterSide / 2 / focalLength;
    this.span = 2 * this.spread * distance;
    this.shear = (camera.axisY - safe.middleY) / focalLength;
    this.near = camera.near;
    this.reach = camera.far - distance;
  }

  /** Takes a camera without perspective, for a picture in which a pixel of height rises by `heightScale`. */
  readParallel(camera: RenderCamera, target: WorldPoint, heightScale: number): void {
    const { eastX, eastY, southX, southY } = camera.layout;
    const across = Math.hypot(eastX, southX);
    const up = (eastX * southY - eastY * southX) / across;
    this.x = target.x;
    this.y = target.y;
    this.z = target.z;
    this.heading = Math.atan2(-eastX, southX);
    this.tilt = Math.atan2(up, heightScale);
    this.stretch = Math.hypot(up, heightScale) / across;
    this.skew = (eastX * eastY + southX * southY) / across ** 2;
    this.span = camera.safe.shorterSide / (across * camera.zoom);
    this.spriteScale = 1 / across;
    this.plan = camera.overhead ? 1 : 0;
    const above = camera.safe.middleY / (camera.zoom * across);
    const aside = camera.safe.reachX / (camera.zoom * across);
    this.reach = (above + Math.abs(this.skew) * aside) / this.stretch / Math.tan(this.tilt);
  }

  /** @param turn The angle from the one's heading to the other's. */
  mix(from: Rig, to: Rig, share: number, turn: number): void {
    for (const key of LINEAR) this[key] = mix(from[key], to[key], share);
    this.heading = from.heading + turn * share;
    // Even steps of the span would rush the close end, and even ratios would linger there.
    const start = Math.sqrt(from.span);
    const end = Math.sqrt(to.span);
    const closing = share - LATE_DIVE * (to.firstPerson - from.firstPerson) * share * (1 - share);
    const root = mix(start, end, closing);
    this.span = root * root;
    // The target keeps pace with the span, so that what the camera closes in on stays on screen.
    const pace = (closing * (start + root)) / (start + end);
    this.x = mix(from.x, to.x, pace);
    this.y = mix(from.y, to.y, pace);
    this.z = mix(from.z, to.z, pace);
  }
}

const LINEAR = [
  'tilt',
  'roll',
  'spread',
  'shear',
  'stretch',
  'skew',
  'spriteScale',
  'plan',
  'near',
  'reach',
  'fogStart',
  'firstPerson',
  'ghost',
  'cutaway',
  'fadeTo',
] as const;

/** Of all the angles that point the same way as `angle`, the nearest to `near`. */
export function nearestAngle(angle: number, near: number): number {
  return angle - Math.round((angle - near) / FULL_TURN) * FULL_TURN;
}

export function mix(from: number, to: number, share: number): number {
  return from + (to - from) * share;
}
