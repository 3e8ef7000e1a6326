import type { Point, TileMap } from '@tileprism/core';
import { PerspectiveLens, type PerspectiveLensOptions } from '../optics/perspective-lens.js';
import type { Scene } from '../projection.js';
import { confine } from './confine.js';
import { clearanceOn } from './surface.js';

/** The nearest place at which an eye, and the box that it keeps clear, are over the map. */
export function overMap(map: TileMap, point: Point): Point {
  const size = 2 * clearanceOn(map);
  return confine(point, map.grid.cellsToWorld(map.bounds), size, size);
}

/** A lens that rolls and shakes with the camera, and whose whole near plane is within the eye's clearance. */
export function clearLens(
  { map, camera, screen }: Scene,
  pose: Pick<PerspectiveLensOptions, 'eye' | 'tilt' | 'fieldOfView' | 'far'>,
): PerspectiveLens {
  const options = camera.aim({ ...pose, screen, heading: camera.heading, roll: camera.roll });
  const lens = new PerspectiveLens(options);
  const slide = Math.abs(Math.tan(options.shear ?? 0));
  const toCorner = Math.hypot(1, Math.hypot(screen.width, screen.height) / 2 / lens.focalLength + slide);
  const near = (0.9 * clearanceOn(map)) / toCorner;
  // A view of no size has no corners, and `near` is then 0 or NaN.
  return near > 0 && near < lens.near ? new PerspectiveLens({ ...options, near }) : lens;
}

export function clamp(value: number, least: number, most: number): number {
  return Math.min(Math.max(value, least), most);
}
