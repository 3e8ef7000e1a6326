import type { Point, Rect } from '@tileprism/core';
import type { Quad } from '../maths/quad.js';
import { widen } from '../maths/rect.js';
import type { Writable } from '../maths/vectors.js';
import { standInPerspective } from './perspective-billboard.js';
import type { RenderCamera } from './render-camera.js';

/** A pinhole camera. Angles are in radians, and lengths in world pixels. */
export class Pinhole {
  x = 0;
  y = 0;
  z = 0;
  heading = 0;
  /** How far below the level it is turned. */
  tilt = 0;
  /** How far above the level it looks by sliding the picture instead, which keeps walls upright. */
  shear = 0;
  /** How far it leans to its right, so that the picture turns anticlockwise about its middle. */
  roll = 0;
  /** Across the safe area's shorter side. */
  fieldOfView = 1;
  near = 1;
  far = 1;
}

/** The nearest visible distance as a share of the farthest, which a 24-bit depth buffer still resolves. */
export const NEAR_SHARE = 1 / 8192;

/** Sets up a camera whose `screen` is set. Distance is measured along its axis, so straight lines stay straight. */
export function aimPerspective(camera: RenderCamera, pinhole: Pinhole): void {
  const { safe, matrix, ahead, eye } = camera;
  const { heading, tilt, roll, near } = pinhole;
  const focalLength = safe.shorterSide / 2 / Math.tan(pinhole.fieldOfView / 2);
  const slide = Math.tan(pinhole.shear) * focalLength;
  camera.perspective = true;
  camera.standInPerspective = standInPerspective;
  camera.overhead = camera.flattens = false;
  camera.heading = heading;
  camera.tilt = tilt;
  camera.roll = roll;
  camera.focalLength = focalLength;
  camera.near = near;
  camera.far = pinhole.far;
  camera.axisY = safe.middleY + slide;
  camera.horizon = camera.axisY - Math.tan(tilt) * focalLength;
  eye.x = pinhole.x;
  eye.y = pinhole.y;
  eye.z = pinhole.z;
  ahead.x = Math.cos(heading);
  ahead.y = Math.sin(heading);

  for (let axis = 0; axis < 3; axis++) {
    const level = axis === 0 ? ahead.x : axis === 1 ? ahead.y : 0;
    const right = (axis === 0 ? -ahead.y : axis === 1 ? ahead.x : 0) * focalLength;
    const w = axis === 2 ? -Math.sin(tilt) : level * Math.cos(tilt);
    const down = (axis === 2 ? -Math.cos(tilt) : -level * Math.sin(tilt)) * focalLength + slide * w;
    matrix[4 * axis] = safe.middleX * w + right * Math.cos(roll) + down * Math.sin(roll);
    matrix[4 * axis + 1] = safe.middleY * w + down * Math.cos(roll) - right * Math.sin(roll);
    matrix[4 * axis + 2] = matrix[4 * axis + 3] = w;
  }
  matrix[12] = matrix[13] = matrix[15] = 0;
  matrix[14] = -2 * near;
  findGroundWithin(camera, camera.far, camera.area);
  camera.finishAiming();
}

/** Turns a pinhole so that the picture moves by so many screen pixels. The eye stays, so it enters no wall. */
export function shakePinhole(pinhole: Pinhole, { safe }: RenderCamera, { x, y }: Point): void {
  if (x === 0 && y === 0) return;
  const perPixel = (2 * Math.tan(pinhole.fieldOfView / 2)) / safe.shorterSide;
  pinhole.heading += Math.atan(x * perPixel);
  pinhole.shear = Math.atan(Math.tan(pinhole.shear) - y * perPixel);
}

/** Sets `out` to a rectangle of the world that holds all that a camera sees within a distance. */
export function findGroundWithin(camera: RenderCamera, distance: number, out: Writable<Rect>): Rect {
  if (camera.warp) return widen(camera.area, 0, out);
  const { screen, safe, eye, ahead, roll, tilt, focalLength } = camera;
  let left = 0;
  let top = 0;
  let right = 0;
  let bottom = 0;
  for (let corner = 0; corner < 4; corner++) {
    const x = (corner & 1) * screen.width - safe.middleX;
    const y = (corner >> 1) * screen.height - safe.middleY;
    const across = (x * Math.cos(roll) - y * Math.sin(roll)) / focalLength;
    const down = (y * Math.cos(roll) + x * Math.sin(roll) + safe.middleY - camera.axisY) / focalLength;
    const forward = Math.cos(tilt) - down * Math.sin(tilt);
    const east = (forward * ahead.x - across * ahead.y) * distance;
    const south = (forward * ahead.y + across * ahead.x) * distance;
    left = Math.min(left, east);
    right = Math.max(right, east);
    top = Math.min(top, south);
    bottom = Math.max(bottom, south);
  }
  out.x = eye.x + left;
  out.y = eye.y + top;
  out.width = right - left;
  out.height = bottom - top;
  return out;
}

/** Turns a quad on screen from where it would be without the camera's roll to where it is. */
export function rollQuad({ safe, roll }: RenderCamera, { corners }: Quad): void {
  if (roll === 0) return;
  for (let at = 0; at < 16; at += 4) {
    const x = corners[at]! - safe.middleX;
    const y = corners[at + 1]! - safe.middleY;
    corners[at] = safe.middleX + x * Math.cos(roll) + y * Math.sin(roll);
    corners[at + 1] = safe.middleY + y * Math.cos(roll) - x * Math.sin(roll);
  }
}
