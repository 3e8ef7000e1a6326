import { PerspectiveLens, type Scene } from '../../toolkit.js';

export interface Chase {
  /** In cells. */
  readonly distance: number;
  readonly tilt: number;
  readonly fieldOfView: number;
  /** In cells. */
  readonly range: number;
}

/** Keeps the eye above the ground, and short of straight overhead, whatever the camera's pitch. */
const TILT_LIMITS = { least: 0.02, most: 1.5 };

/** Looks at the camera's point from behind and above. The camera's pitch swings the eye about that point. */
export function chaseLens({ map, camera, screen }: Scene, chase: Chase): PerspectiveLens {
  const { heading } = camera;
  const tilt = Math.min(Math.max(chase.tilt - camera.pitch, TILT_LIMITS.least), TILT_LIMITS.most);
  const distance = chase.distance * map.grid.cellHeight;
  const behind = distance * Math.cos(tilt);
  const eye = {
    x: camera.x - behind * Math.cos(heading),
    y: camera.y - behind * Math.sin(heading),
    z: camera.z + distance * Math.sin(tilt),
  };
  const far = chase.range * map.grid.cellHeight;
  return new PerspectiveLens(camera.aim({ screen, eye, heading, tilt, fieldOfView: chase.fieldOfView, far }));
}
