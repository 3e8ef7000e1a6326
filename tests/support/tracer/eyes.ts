// The rays of each kind of view, from first principles. x runs east, y south and z up, in world pixels.
export interface Vector {
  readonly x: number;
  readonly y: number;
  readonly z: number;
}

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

export function along(from: Vector, direction: Vector, distance: number): Vector {
  return {
    x: from.x + direction.x * distance,
    y: from.y + direction.y * distance,
    z: from.z + direction.z * distance,
  };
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
