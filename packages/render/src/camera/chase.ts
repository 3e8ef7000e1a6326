import type { Point, TileMap } from '@tileprism/core';
import { flag, numberBetween, numberFrom, optionCheck } from '../arguments.js';
import type { PerspectiveLens } from '../optics/perspective-lens.js';
import type { Scene } from '../projection.js';
import { cellsUnder } from '../scene/cells.js';
import { ownColumn, ownRow } from '../scene/columns.js';
import { clamp, clearLens, overMap } from './eye.js';
import { builtHeight, clearanceOn, groundAt } from './surface.js';

export interface ChaseOptions {
  /** From the eye to the camera's point, in cells. 7 by default. */
  readonly distance?: number;
  /** Radians by which the eye looks down. 0.46 by default; past half the field of view the horizon leaves the screen. */
  readonly tilt?: number;
  /** Radians across the view's shorter side. 1.2 by default. */
  readonly fieldOfView?: number;
  /** Whether the eye keeps over the map, unless the world wraps. True by default in voxel, and false in Mode 7. */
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

const checkOptions = /* @__PURE__ */ optionCheck<ChaseOptions>({
  distance: true,
  tilt: true,
  fieldOfView: true,
  bounded: true,
});

const checkLimits = /* @__PURE__ */ optionCheck<ChaseLimits>({
  range: true,
  minTilt: true,
  maxTilt: true,
  repeats: true,
});

/** In radians. The eye swings no lower than this about the camera's point: to look farther up, it turns in place. */
const LOWEST_SWING = 0.02;
/** In cells. Nothing farther from the eye lifts it. */
const REACH = 8;

/**
 * Checks the options, and returns what makes the lens of a chase camera. That looks at the camera's point from behind
 * and above, and rises over whatever it would meet. It keeps no state, so no speed or jump can take it into a wall.
 */
export function chaseFraming(options: ChaseOptions, limits: ChaseLimits): (scene: Scene) => PerspectiveLens {
  const {
    distance: cells = 7,
    tilt: usualTilt = 0.46,
    fieldOfView = 1.2,
    bounded = false,
  } = checkOptions("chaseFraming's options", options);
  const {
    range,
    minTilt = -Math.PI / 2,
    maxTilt = Math.PI / 2,
    repeats = false,
  } = checkLimits("chaseFraming's limits", limits);
  numberBetween('distance', cells, 0);
  numberFrom('tilt', usualTilt, 0, Math.PI / 2);
  numberBetween('fieldOfView', fieldOfView, 0, 3);
  numberBetween('range', range, 0);
  flag('bounded', bounded);

  return (scene) => {
    const { world, map, camera } = scene;
    const isHeld = bounded && world.edges !== 'wrap';
    const keep = (place: Point): Point => (isHeld ? overMap(map, place) : place);
    const [cos, sin] = [Math.cos(camera.heading), Math.sin(camera.heading)];
    const distance = cells * map.grid.cellHeight;
    const wanted = clamp(usualTilt - camera.pitch, minTilt, maxTilt);
    const swing = Math.max(wanted, LOWEST_SWING);
    const behind = distance * Math.cos(swing);

    const point = keep({ x: camera.x, y: camera.y });
    // A followed actor's height is already eased over the steps.
    const pointZ = camera.target ? camera.z : Math.max(camera.z, groundAt(map, point));
    const { x, y } = keep({ x: point.x - behind * cos, y: point.y - behind * sin });
    // Held back by the map's edge, it keeps its distance by rising.
    const rise = Math.sqrt(Math.max(distance ** 2 - (point.x - x) ** 2 - (point.y - y) ** 2, 0));
    // Keeping well above a hillside lets it see the actor below.
    const z = Math.max(pointZ + rise, canopyAt(map, { x, y }, rise / 2, repeats));

    const toPoint = Math.atan2(z - pointZ, (point.x - x) * cos + (point.y - y) * sin);
    const tilt = clamp(toPoint + wanted - swing, minTilt, maxTilt);
    return clearLens(scene, { eye: { x, y, z }, tilt, fieldOfView, far: range * map.grid.cellHeight });
  };
}

/**
 * The height of a tent pitched over every cell: clear of what is built there, and `headroom` above its ground. The
 * tent's sides start at 45° and steepen to upright at `REACH`, so an eye on it starts to rise well before a wall.
 */
function canopyAt(map: TileMap, { x, y }: Point, headroom: number, repeats: boolean): number {
  const { cellWidth, cellHeight } = map.grid;
  const clearance = clearanceOn(map);
  const reach = REACH * Math.min(cellWidth, cellHeight);
  const around = reach + clearance;
  const area = { x: x - around, y: y - around, width: 2 * around, height: 2 * around };
  const cells = repeats ? map.grid.worldToCells(area) : cellsUnder(map, area);
  // The plain around the map lies as low as its lowest ground.
  let canopy = map.elevation.lowest + Math.max(clearance, headroom);
  for (let down = 0; down < cells.rows; down++) {
    const row = cells.row + down;
    const mapRow = ownRow(map, row);
    const gapY = Math.max(Math.abs(y - (row + 0.5) * cellHeight) - cellHeight / 2 - clearance, 0);
    for (let across = 0; across < cells.columns; across++) {
      const column = cells.column + across;
      const gapX = Math.max(Math.abs(x - (column + 0.5) * cellWidth) - cellWidth / 2 - clearance, 0);
      const gap = Math.sqrt(gapX * gapX + gapY * gapY);
      if (gap >= reach) continue;
      const mapColumn = ownColumn(map, column);
      const built = builtHeight(map, mapColumn, mapRow);
      const peak = map.elevationAt(mapColumn, mapRow) + Math.max(built + clearance, headroom);
      canopy = Math.max(canopy, peak - gap / (1 - gap / reach));
    }
  }
  return canopy;
}
