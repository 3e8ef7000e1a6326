import type { Point, TileMap } from '@tileprism/core';
import { numberBetween, optionCheck } from '../arguments.js';
import type { Camera } from '../camera.js';
import type { WorldPoint } from '../optics/lens.js';
import type { PerspectiveLens } from '../optics/perspective-lens.js';
import type { Scene } from '../projection.js';
import { clamp, clearLens, overMap } from './eye.js';
import { builtHeight, clearanceOn, drape } from './surface.js';

const checkOptions = /* @__PURE__ */ optionCheck<Parameters<typeof freeFraming>[0]>({ fieldOfView: true });

const checkLimits = /* @__PURE__ */ optionCheck<Parameters<typeof freeFraming>[1]>({ range: true });

/**
 * Checks the options, and returns what makes the lens of a free camera. Its eye is on the camera's point, or as near as
 * the map's edges and the ground allow, and looks level at a pitch of 0. `range` is in cells.
 */
export function freeFraming(
  options: { readonly fieldOfView?: number },
  limits: { readonly range: number },
): (scene: Scene) => PerspectiveLens {
  const { fieldOfView = 1.2 } = checkOptions("freeFraming's options", options);
  const { range } = checkLimits("freeFraming's limits", limits);
  numberBetween('fieldOfView', fieldOfView, 0, 3);
  numberBetween('range', range, 0);
  return (scene) => {
    const { map, camera } = scene;
    const tilt = -uprightPitch(camera.pitch);
    return clearLens(scene, { eye: freeEye(map, camera), tilt, fieldOfView, far: range * map.grid.cellHeight });
  };
}

export function freeEye(map: TileMap, camera: Camera): WorldPoint {
  const { x, y } = overMap(map, camera);
  return { x, y, z: Math.max(camera.z, floorAt(map, { x, y })) };
}

/** The lowest that a free eye can be at a place. */
export function floorAt(map: TileMap, point: Point): number {
  const clearance = clearanceOn(map);
  const { bounds } = map;
  const topOf = (anyColumn: number, anyRow: number): number => {
    // What lies past the edge is at 0, which would make a wall around a sunken map.
    const column = clamp(anyColumn, bounds.column, bounds.column + bounds.columns - 1);
    const row = clamp(anyRow, bounds.row, bounds.row + bounds.rows - 1);
    return map.elevationAt(column, row) + builtHeight(map, column, row);
  };
  return drape(map, point, clearance, topOf) + 2 * clearance;
}

/** No farther than straight up or down. */
export function uprightPitch(pitch: number): number {
  return clamp(pitch, -Math.PI / 2, Math.PI / 2);
}
