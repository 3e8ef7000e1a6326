import type { TileMap, World } from '@tileprism/core';
import { numberBetween, numberFrom, optionCheck, refuse } from '../checks/arguments.js';
import { Camera } from './camera.js';
import type { WorldPoint } from '../maths/vectors.js';
import type { SteeringInput } from './steering.js';
import { confine } from './confine.js';
import { keepOverMap } from './eye.js';
import { floorAt, placeFreeEye, uprightPitch } from './free.js';
import { clearanceOn } from './surface.js';

/** What the player holds. `Controls.read()` returns one. */
export interface FlyInput extends SteeringInput {
  /** Radians to turn clockwise at once. */
  readonly yaw?: number;
  /** Radians to look up at once. The camera looks as far as straight up and straight down. */
  readonly pitch?: number;
  /** Straight up, from -1 to 1. By default 1 while `jump` is down. */
  readonly rise?: number;
}

/** What {@link fly} takes. */
export interface FlyOptions {
  /** In world pixels a second. 16 cells a second by default. */
  readonly speed?: number;
  /** Radians a second at a `turn` of 1. 2 by default. */
  readonly turnSpeed?: number;
}

const checkOptions = /* @__PURE__ */ optionCheck<FlyOptions>({ speed: true, turnSpeed: true }, ['seed']);

/** How many times faster than it was flying the camera climbs what is in its way. */
const CLIMB = 2;
/** One call flies no farther than this many strides, which is across the largest of maps. */
const MOST_STRIDES = 2 ** 17;

/**
 * Flies a view's camera for so many seconds: forward is where it looks. It slides along the ground, climbs what is in
 * its way, and stops at the map's edges and the camera's bounds. It lets go of a followed actor.
 *
 * `y` and `strafe` move it, `jump` or `rise` lifts it, and `turn`, `yaw` and `pitch` aim it. It sweeps the whole way,
 * so no speed takes it through a wall. It climbs at up to twice its speed, and ground that is raised under it lifts it.
 *
 * @example
 * ```ts
 * view.projection = voxel({ eye: 'free' });
 * const controls = new Controls(app.canvas, { look: true });
 * app.ticker.add(({ deltaMS }) => fly(view, controls.read(), deltaMS / 1000));
 * ```
 */
export function fly(
  view: { readonly world: World; readonly camera: Camera },
  input: FlyInput,
  seconds: number,
  options: FlyOptions = {},
): void {
  if (!(view?.camera instanceof Camera)) refuse('view', 'a WorldView', view);
  if (typeof input !== 'object' || !input) refuse('input', 'an object, such as Controls.read() returns', input);
  checkOptions("fly's options", options);
  const { camera, world } = view;
  const { x, y, turn = x, strafe = 0, yaw = 0, pitch = 0, rise = input.jump ? 1 : 0 } = input;
  const { speed = 16 * world.map.grid.cellHeight, turnSpeed = 2 } = options;
  for (const [name, value] of Object.entries({ x, y, turn, strafe, yaw, pitch, rise })) {
    numberBetween(`input.${name}`, value);
  }
  for (const [name, value] of Object.entries({ seconds, speed, turnSpeed })) numberFrom(name, value, 0);

  if (camera.target) camera.follow(null);
  camera.heading += yaw + turn * turnSpeed * seconds;
  camera.pitch = uprightPitch(uprightPitch(camera.pitch) + pitch);

  const [cos, sin] = [Math.cos(camera.heading), Math.sin(camera.heading)];
  const ahead = -y * Math.cos(camera.pitch);
  const up = rise - y * Math.sin(camera.pitch);
  const length = Math.hypot(ahead, strafe, up);
  const direction = { x: ahead * cos - strafe * sin, y: ahead * sin + strafe * cos, z: up };
  Object.assign(camera, sweep(world.map, camera, direction, speed * seconds * Math.min(length, 1)));
}

/** Where the eye comes to. Its strides are shorter than its clearance, so it passes through nothing. */
function sweep(map: TileMap, camera: Camera, direction: WorldPoint, distance: number): WorldPoint {
  const { bounds } = camera;
  const eye = { x: 0, y: 0, z: 0 };
  placeFreeEye(map, camera, eye);
  const longest = clearanceOn(map) / 2;
  const strides = Math.min(Math.ceil(distance / longest), MOST_STRIDES);
  const scale = Math.min(distance / strides, longest) / Math.hypot(direction.x, direction.y, direction.z);
  for (let stride = 0; stride < strides; stride++) {
    const goal = { x: eye.x + direction.x * scale, y: eye.y + direction.y * scale };
    if (bounds && bounds !== 'map') confine(goal, bounds);
    keepOverMap(map, goal);
    eye.z = Math.max(eye.z + direction.z * scale, floorAt(map, eye));
    // One axis at a time, so that a wall slows only the part of the motion that is towards it.
    advance(map, eye, 'x', goal.x);
    advance(map, eye, 'y', goal.y);
  }
  return eye;
}

/** Moves the eye along one axis, as far towards `goal` as it can climb. */
function advance(map: TileMap, eye: { x: number; y: number; z: number }, axis: 'x' | 'y', goal: number): void {
  let reached = eye[axis];
  const highest = eye.z + CLIMB * Math.abs(goal - reached);
  eye[axis] = goal;
  const floor = floorAt(map, eye);
  eye.z = Math.max(eye.z, Math.min(floor, highest));
  if (floor <= highest) return;
  let blocked = goal;
  for (let halving = 0; halving < 20; halving++) {
    eye[axis] = (reached + blocked) / 2;
    if (floorAt(map, eye) <= highest) reached = eye[axis];
    else blocked = eye[axis];
  }
  eye[axis] = reached;
}
