import type { Point, TileMap, World } from '@tileprism/core';
import { areaOf } from '../layers/cells.js';
import type { LayerSets } from '../layers/layer-sets.js';
import type { Popped } from '../layers/popped.js';
import type { Writable } from '../maths/vectors.js';
import type { Camera } from './camera.js';
import { confine } from './confine.js';
import { NEAR_SHARE, type Pinhole, aimPerspective, shakePinhole } from './perspective.js';
import type { RenderCamera } from './render-camera.js';
import { clearanceOn } from './surface.js';

/** What a camera rule goes by. */
export interface CameraInputs {
  readonly world: World;
  readonly camera: Camera;
  readonly layers: LayerSets;
  /** What has popped up, if the view shows that. */
  popped?: Popped | undefined;
}

/** Sets up `out`, whose `screen` is set, for this moment. */
export type CameraRule = (inputs: CameraInputs, out: RenderCamera) => void;

/** Moves a point to the nearest place at which an eye, and the box that it keeps clear, are over the map. */
export function keepOverMap(map: TileMap, point: Writable<Point>): void {
  const size = 2 * clearanceOn(map);
  confine(point, areaOf(map), size, size);
}

/**
 * Aims through a pinhole whose place, heading, tilt, field of view and range are set. It adds the camera's roll and
 * shake, and a near plane that lies wholly within the eye's clearance.
 */
export function aimClear({ world, camera }: CameraInputs, pinhole: Pinhole, out: RenderCamera): void {
  const { reach, shorterSide } = out.safe;
  pinhole.roll = camera.roll;
  pinhole.shear = 0;
  shakePinhole(pinhole, out, camera.shakeOffset);
  const toCorner = ((2 * reach) / shorterSide) * Math.tan(pinhole.fieldOfView / 2) + Math.abs(Math.tan(pinhole.shear));
  pinhole.near = Math.min((0.9 * clearanceOn(world.map)) / Math.sqrt(1 + toCorner ** 2), pinhole.far * NEAR_SHARE);
  aimPerspective(out, pinhole);
}
