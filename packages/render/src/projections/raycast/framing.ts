import { PerspectiveLens, type Scene, type WorldPoint, ceilingOf, keepEyeClear, topOf } from '../../maths.js';

export interface Eyes {
  /** In cells. */
  readonly eyeHeight: number;
  readonly fieldOfView: number;
  /** In cells. */
  readonly range: number;
}

/** Looking up and down slides the picture, which stretches it too much beyond this many radians. */
const MAX_PITCH = 1;
/** In cells. A wall nearer than the lens's near plane would vanish, so the eye stays this far from any. */
const CLEARANCE = 1 / 32;

export function firstPersonLens(
  scene: Scene,
  { eyeHeight, fieldOfView, range }: Eyes,
  repeats = false,
): PerspectiveLens {
  const { camera, screen } = scene;
  const { cellWidth, cellHeight } = scene.map.grid;
  const { x, y, z, heading } = camera.standpoint;
  const clearance = CLEARANCE * Math.min(cellWidth, cellHeight);
  const level = Math.min(z + eyeHeight * cellHeight, ceilingOver(scene, { x, y, z }, repeats) - clearance);
  const eye = keepEyeClear(scene, { x, y, z: level }, clearance, repeats);
  const shear = Math.min(Math.max(camera.pitch, -MAX_PITCH), MAX_PITCH);
  // How far off the axis a corner of the screen is, for each pixel ahead.
  const diagonal = Math.hypot(screen.width, screen.height) / Math.max(Math.min(screen.width, screen.height), 1);
  const spread = Math.tan(fieldOfView / 2) * diagonal + Math.tan(MAX_PITCH);
  const near = clearance / Math.hypot(1, spread) / 1.25;
  const far = range * cellHeight;
  return new PerspectiveLens(camera.aim({ screen, eye, heading, shear, roll: camera.roll, fieldOfView, near, far }));
}

/** Ceilings stop no actor, so a hop or a stair could otherwise lift the eye through one. */
function ceilingOver({ map, scenery }: Scene, feet: WorldPoint, repeats: boolean): number {
  const { column, row } = map.grid.worldToCell(feet.x, feet.y);
  const ceiling = ceilingOf(map, scenery.ceilingLayers(), column, row, repeats);
  return ceiling > Math.max(feet.z, topOf(map, column, row, repeats)) ? ceiling : Infinity;
}
