import { numberBetween, numberFrom } from '../checks/arguments.js';
import { clamp } from '../maths/vectors.js';
import { type CameraRule, aimClear } from './eye.js';
import { Pinhole } from './perspective.js';
import { clearanceOn, groundAt } from './surface.js';

/** The eye of {@link diorama}, which looks from far away through a narrow angle, as at a model on a table. */
export interface TabletopOptions {
  /** How many cells fit across the view's shorter side at the camera's point, at a zoom of 1. 15 by default. */
  readonly cells?: number;
  /** Radians by which the eye looks down. 0.65 by default. */
  readonly tilt?: number;
  /** Radians across the view's shorter side. 0.5 by default. */
  readonly fieldOfView?: number;
  /** The way that the eye faces, in radians clockwise from east, or `'camera'` to turn with it. North by default. */
  readonly heading?: number | 'camera';
}

export const TABLETOP_NAMES = { cells: true, tilt: true, fieldOfView: true, heading: true } as const;

const NORTH = -Math.PI / 2;
/** In radians. */
const [LEAST_TILT, MOST_TILT] = [0.1, 1.5];

/**
 * Looks at the camera's point from far away through a narrow angle, as at a model on a table.
 * @param range How far it sees past that point, in cells.
 */
export function tabletopCamera(options: TabletopOptions, range: number): CameraRule {
  const { cells = 15, tilt = 0.65, fieldOfView = 0.5, heading = NORTH } = options;
  numberBetween('cells', cells, 0);
  numberFrom('tilt', tilt, LEAST_TILT, MOST_TILT);
  numberBetween('fieldOfView', fieldOfView, 0, 3);
  if (heading !== 'camera') numberBetween('heading', heading);
  const eye = Object.assign(new Pinhole(), { fieldOfView });

  return (inputs, out) => {
    const { world, camera } = inputs;
    const { map } = world;
    const { pose } = camera;
    const distance = (cells * map.grid.cellHeight) / camera.zoom / 2 / Math.tan(fieldOfView / 2);
    eye.heading = heading === 'camera' ? pose.heading : heading;
    eye.tilt = clamp(tilt - camera.pitch, LEAST_TILT, MOST_TILT);
    eye.x = pose.x - distance * Math.cos(eye.tilt) * Math.cos(eye.heading);
    eye.y = pose.y - distance * Math.cos(eye.tilt) * Math.sin(eye.heading);
    // A followed actor's height is already eased over the steps.
    const z = camera.target ? pose.z : Math.max(pose.z, groundAt(map, pose));
    eye.z = Math.max(z + distance * Math.sin(eye.tilt), groundAt(map, eye) + clearanceOn(map));
    eye.far = distance + (range * map.grid.cellHeight) / Math.min(camera.zoom, 1);
    aimClear(inputs, eye, out);
  };
}
