// The rays of each kind of view, from first principles.
import { type Vector, along, dot, scaled } from './vectors.js';

/** For an eye in perspective, a point's distance along `direction` is its depth along the eye's axis. */
export interface Ray {
  readonly origin: Vector;
  readonly direction: Vector;
}

export interface Screen {
  readonly width: number;
  readonly height: number;
}

export interface Eye extends Vector {
  /** Radians clockwise from east. */
  readonly heading: number;
  /** Radians by which the eye is turned up. */
  readonly pitch?: number;
  /** Radians by which it looks up without turning, as a camera does whose lens is shifted. */
  readonly shift?: number;
  /** Radians by which it leans to its right. */
  readonly roll?: number;
  /** Radians across the screen's shorter side. */
  readonly fieldOfView: number;
}

export function distanceToPlane({ origin, direction }: Ray, point: Vector, normal: Vector): number {
  return (dot(point, normal) - dot(origin, normal)) / dot(direction, normal);
}

/** The unit vectors of an eye that does not roll. */
export function axesOf({ heading, pitch = 0 }: Pick<Eye, 'heading' | 'pitch'>) {
  const [east, south] = [Math.cos(heading), Math.sin(heading)];
  return {
    forward: { x: east * Math.cos(pitch), y: south * Math.cos(pitch), z: Math.sin(pitch) },
    right: { x: -south, y: east, z: 0 },
    up: { x: -east * Math.sin(pitch), y: -south * Math.sin(pitch), z: Math.cos(pitch) },
  };
}

/** The eye that looks at a point from `distance` behind it, and down by `tilt`. */
export function eyeBehind(point: Vector, heading: number, tilt: number, distance: number, fieldOfView: number): Eye {
  const aim = { heading, pitch: -tilt };
  return { ...along(point, axesOf(aim).forward, -distance), ...aim, fieldOfView };
}

export function rayThrough(eye: Eye, { width, height }: Screen, screenX: number, screenY: number): Ray {
  const { shift = 0, roll = 0, fieldOfView } = eye;
  const { forward, right, up } = axesOf(eye);
  const perPixel = (2 * Math.tan(fieldOfView / 2)) / Math.min(width, height);
  const [x, y] = [(screenX - width / 2) * perPixel, (height / 2 - screenY) * perPixel];
  const across = x * Math.cos(roll) + y * Math.sin(roll);
  const above = y * Math.cos(roll) - x * Math.sin(roll) + Math.tan(shift);
  return { origin: eye, direction: along(along(forward, right, across), up, above) };
}

/** How an eye sees: its rays, and how a picture that faces it is held. */
export interface Sight {
  rayAt(screenX: number, screenY: number): Ray;
  /** What one pixel of a picture's art spans, to its right and towards its top. */
  readonly right: Vector;
  readonly up: Vector;
  /** The level unit vector away from the eye. */
  readonly ahead: Vector;
  /** Where there is perspective. */
  readonly eye?: Eye;
}

export function perspectiveSight(eye: Eye, screen: Screen): Sight {
  const { right, up } = axesOf(eye);
  const ahead = axesOf({ heading: eye.heading }).forward;
  return { rayAt: (x, y) => rayThrough(eye, screen, x, y), right, up, ahead, eye };
}

/** A step along either axis goes one pixel sideways and half a pixel up or down, and height goes straight up. */
export function isometricSight(centre: Vector, turn: number, zoom: number, { width, height }: Screen): Sight {
  const level = axesOf({ heading: (turn / 2 - 3 / 4) * Math.PI });
  const right = scaled(level.right, Math.SQRT1_2);
  const up = { x: 0, y: 0, z: 1 };
  const direction = along({ x: 0, y: 0, z: -1 }, level.forward, Math.SQRT2);
  const farBack = along(centre, direction, -1000);
  const rayAt = (x: number, y: number): Ray => ({
    origin: along(along(farBack, right, (x - width / 2) / zoom), up, (height / 2 - y) / zoom),
    direction,
  });
  return { rayAt, right, up, ahead: level.forward };
}
