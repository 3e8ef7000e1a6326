import { PerspectiveLens, type Scene, blockHeight } from '../../maths.js';

export interface Eyes {
  /** In cells. */
  readonly eyeHeight: number;
  readonly fieldOfView: number;
  /** In cells. */
  readonly range: number;
}

/** Looking up and down slides the picture, which stretches it too much beyond this many radians. */
const MAX_PITCH = 1;
/** In cells. A wall nearer than the lens's near plane would vanish, so the eye stays this far inside its cell. */
const WALL_CLEARANCE = 1 / 32;

export function firstPersonLens({ map, camera, screen }: Scene, eyes: Eyes): PerspectiveLens {
  const { cellWidth, cellHeight } = map.grid;
  const { standpoint } = camera;
  const z = standpoint.z + eyes.eyeHeight * cellHeight;
  const column = Math.floor(standpoint.x / cellWidth);
  const row = Math.floor(standpoint.y / cellHeight);
  const clearance = (dx: number, dy: number): number =>
    blockHeight(map, column + dx, row + dy) > z ? WALL_CLEARANCE : 0;
  const x = clamp(standpoint.x, (column + clearance(-1, 0)) * cellWidth, (column + 1 - clearance(1, 0)) * cellWidth);
  const y = clamp(standpoint.y, (row + clearance(0, -1)) * cellHeight, (row + 1 - clearance(0, 1)) * cellHeight);
  return new PerspectiveLens(
    camera.aim({
      screen,
      eye: { x, y, z },
      heading: camera.heading,
      shear: clamp(camera.pitch, -MAX_PITCH, MAX_PITCH),
      fieldOfView: eyes.fieldOfView,
      far: eyes.range * cellHeight,
    }),
  );
}

function clamp(value: number, least: number, most: number): number {
  return Math.min(Math.max(value, least), most);
}
