import type { Point } from '@tileprism/core';
import { flag, numberBetween, numberFrom } from '../checks/arguments.js';
import { type Heights, heightsOf } from '../layers/heights.js';
import { ScratchPoint, clamp } from '../maths/vectors.js';
import { riseOverSlabs } from './among-slabs.js';
import { type CameraRule, aimClear, keepOverMap } from './eye.js';
import { Pinhole } from './perspective.js';
import { clearanceOn, groundAt } from './surface.js';

/**
 * The chase camera of {@link mode7} and {@link voxel}, which looks at the camera's point from behind and above.
 *
 * - The eye is `distance × sin(tilt)` above the point, and `camera.pitch` swings it about that. In voxel it swings up
 *   to straight overhead, and once it is down by the ground it turns in place to look at the sky.
 * - It rises over hills and all that is built, and goes on looking at the point. It starts to rise as far as 8 cells
 *   before a wall, so it does not jump. It does not move to see past what stands between it and the actor.
 * - It follows the actor under a bridge where it has the headroom, and otherwise rises over it.
 * - With no actor followed, a point that is under the ground counts as on it.
 *
 * Like a free eye, it keeps an eighth of a cell from the ground and from every block, solid object, panel and door.
 * Each counts as filling its cells, a door even when open. The near plane is drawn in until it fits within that gap,
 * whatever the aspect ratio, field of view, range, roll or shake. Actors, upright tiles and water do not stop it.
 */
export interface ChaseOptions {
  /** From the eye to the camera's point, in cells. 7 by default. */
  readonly distance?: number;
  /** Radians by which the eye looks down. 0.46 by default; past half the field of view the horizon leaves the screen. */
  readonly tilt?: number;
  /** Radians across the view's shorter side. 1.2 by default. */
  readonly fieldOfView?: number;
  /**
   * Whether the eye keeps over the map, unless the world wraps. True by default in voxel, and false in Mode 7.
   *
   * Held back by the edge, it rises and keeps its heading, so the point may be off the middle of the screen.
   */
  readonly bounded?: boolean;
}

/** What a projection can draw. */
export interface ChaseLimits {
  /** How far it sees, in cells. */
  readonly range: number;
  /** The radians between which it can look down. By default from straight up, -π/2, to straight down, π/2. */
  readonly minTilt?: number;
  readonly maxTilt?: number;
  /** Whether it shows copies of the map past its edges, whose walls the eye must clear too. */
  readonly repeats?: boolean;
}

export const CHASE_NAMES = { distance: true, tilt: true, fieldOfView: true, bounded: true } as const;

/** In radians. The eye swings no lower than this about the camera's point: to look farther up, it turns in place. */
const LOWEST_SWING = 0.02;
/** In cells. Nothing farther from the eye lifts it. */
const REACH = 8;

/**
 * Looks at the camera's point from behind and above, and rises over whatever it would meet. It keeps no state between
 * frames, so no speed or jump can take it into a wall.
 */
export function chaseCamera(options: ChaseOptions, limits: ChaseLimits): CameraRule {
  const { distance: cells = 7, tilt: usualTilt = 0.46, fieldOfView = 1.2, bounded = false } = options;
  const { range, minTilt = -Math.PI / 2, maxTilt = Math.PI / 2, repeats = false } = limits;
  numberBetween('distance', cells, 0);
  numberFrom('tilt', usualTilt, 0, Math.PI / 2);
  numberBetween('fieldOfView', fieldOfView, 0, 3);
  flag('bounded', bounded);
  const point = new ScratchPoint();
  const eye = Object.assign(new Pinhole(), { fieldOfView });

  return (inputs, out) => {
    const { world, camera } = inputs;
    const { map } = world;
    const isBounded = bounded && world.edges !== 'wrap';
    const { x, y, z, heading } = camera.pose;
    const distance = cells * map.grid.cellHeight;
    const wanted = clamp(usualTilt - camera.pitch, minTilt, maxTilt);
    const swing = Math.max(wanted, LOWEST_SWING);

    point.x = x;
    point.y = y;
    if (isBounded) keepOverMap(map, point);
    // A followed actor's height is already eased over the steps.
    const pointZ = camera.target ? z : Math.max(z, groundAt(map, point));
    eye.x = point.x - distance * Math.cos(swing) * Math.cos(heading);
    eye.y = point.y - distance * Math.cos(swing) * Math.sin(heading);
    if (isBounded) keepOverMap(map, eye);
    // Held back by the map's edge, it keeps its distance by rising.
    const rise = Math.sqrt(Math.max(distance ** 2 - (point.x - eye.x) ** 2 - (point.y - eye.y) ** 2, 0));
    // Keeping well above a hillside lets it see the actor below.
    const heights = heightsOf(map, repeats, inputs.popped);
    eye.z = Math.max(pointZ + rise, lowestSafeHeight(heights, eye, rise / 2));
    if (heights.storeys.exist) riseOverSlabs(heights, eye);

    const ahead = (point.x - eye.x) * Math.cos(heading) + (point.y - eye.y) * Math.sin(heading);
    eye.tilt = clamp(Math.atan2(eye.z - pointZ, ahead) + wanted - swing, minTilt, maxTilt);
    eye.heading = heading;
    eye.far = range * map.grid.cellHeight;
    aimClear(inputs, eye, out);
  };
}

/**
 * Each cell nearby pushes the eye up: clear of what is built there, and `headroom` above its ground. The push falls
 * away at 45° at first, and ever more steeply until it ends at `REACH`, so the eye starts to rise well before a wall.
 */
function lowestSafeHeight(heights: Heights, { x, y }: Point, headroom: number): number {
  const { map } = heights;
  const { cellWidth, cellHeight } = map.grid;
  const { bounds } = map;
  const clearance = clearanceOn(map);
  const reach = REACH * Math.min(cellWidth, cellHeight);
  const firstColumn = Math.floor((x - reach - clearance) / cellWidth);
  const firstRow = Math.floor((y - reach - clearance) / cellHeight);
  // The plain around the map lies as low as its lowest ground.
  let lowest = map.elevation.lowest + Math.max(clearance, headroom);
  for (let down = 0; down <= 2 * REACH + 1; down++) {
    const row = heights.ownRow(firstRow + down);
    if (row < bounds.row || row >= bounds.row + bounds.rows) continue;
    const gapY = Math.max(Math.abs(y - (firstRow + down + 0.5) * cellHeight) - cellHeight / 2 - clearance, 0);
    for (let across = 0; across <= 2 * REACH + 1; across++) {
      const column = heights.ownColumn(firstColumn + across);
      const gapX = Math.max(Math.abs(x - (firstColumn + across + 0.5) * cellWidth) - cellWidth / 2 - clearance, 0);
      const gap = Math.sqrt(gapX * gapX + gapY * gapY);
      if (gap >= reach || column < bounds.column || column >= bounds.column + bounds.columns) continue;
      const ground = map.elevationAt(column, row);
      const peak = Math.max(ground + heights.builtHeightAt(column, row) + clearance, ground + headroom);
      lowest = Math.max(lowest, peak - gap / (1 - gap / reach));
    }
  }
  return lowest;
}
