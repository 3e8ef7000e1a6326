import type { Point, World } from '@tileprism/core';
import { type FlyInput, WorldView, fly, voxel } from '@tileprism/render';
import type { Renderer } from 'pixi.js';
import type { KeyHelp } from '../page/keys.js';
import { SEA, WATER } from './landscape.js';
import type { Pilot } from './pane.js';

export const FIELD_OF_VIEW = 1.05;
export const FLIGHT_KEYS: readonly KeyHelp[] = [
  ['Fly', ['KeyW', 'KeyA', 'KeyS', 'KeyD']],
  ['Up, down', ['Space', 'KeyC']],
  ['Look', ['Right drag', 'Arrows']],
  ['Brush', ['Drag', 'Enter']],
];

/** In world pixels a second. */
const SPEED = 420;
/** In world pixels. */
const CEILING = 2000;
/** Radians a second by the keys, and radians for each pixel of a drag. */
const PITCH_SPEED = 1.2;
const DRAG_ANGLE = 0.004;

/** The free camera, which starts off the island's southern shore. */
export async function createFlight(renderer: Renderer, world: World): Promise<Pilot & { keepClear(): void }> {
  const { map } = world;
  const projection = voxel({
    eye: 'free',
    fieldOfView: FIELD_OF_VIEW,
    range: 200,
    fogStart: 0.5,
    water: SEA,
    cliff: 0x857f86,
  });
  const view = await WorldView.create({ renderer, world, projection });
  const { camera } = view;
  Object.assign(camera, { x: camera.x * 0.62, y: camera.y * 1.94, z: 600, heading: -1.22, pitch: -0.42 });

  const move = (input: Partial<FlyInput>, seconds: number): void => {
    fly(view, { x: 0, y: 0, ...input }, seconds, { speed: SPEED, turnSpeed: 1.6 });
    camera.z = Math.min(Math.max(camera.z, WATER + 6), CEILING);
  };
  return {
    view,
    keepClear: () => move({}, 0),
    steer({ y, turn, strafe, actions }, seconds) {
      const pitch = (actions.lookUp.value - actions.lookDown.value) * PITCH_SPEED * seconds;
      move({ y, turn, strafe, pitch, rise: actions.jump.value - actions.sink.value }, seconds);
    },
    drag: (right, down) => move({ yaw: right * DRAG_ANGLE, pitch: -down * DRAG_ANGLE }, 0),
    zoom: (factor) => move({ y: factor > 1 ? -1 : 1 }, Math.abs(Math.log(factor))),
    locate(point: Point) {
      const { column, row } = map.grid.worldToCell(point.x, point.y);
      return view.toScreen({ ...point, z: Math.max(map.elevationAt(column, row), WATER) });
    },
  };
}
