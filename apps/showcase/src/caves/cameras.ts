import type { Actor } from '@tileprism/core';
import type { FollowOptions, WorldView } from '@tileprism/render';
import type { ViewOptions } from '../page/stage.js';

const NIGHT = { sky: 0x261f36, haze: 0x261f36, beyond: 0x261f36, fogStart: 0.5, range: 40 };

/** The views with height show the level lying on its back, like a model on a table. */
export const VIEWS: ViewOptions = {
  mode7: { ...NIGHT, distance: 11, tilt: 0.95, fieldOfView: 1 },
  raycast: { ...NIGHT, eyeHeight: 6, fieldOfView: 1.2 },
  voxel: { ...NIGHT, distance: 15, tilt: 0.8, fieldOfView: 1, bounded: false },
};

/** A jump stays almost within the dead zone, so the picture does not bob, and a run shows what lies ahead. */
export const FOLLOW: FollowOptions = {
  heading: false,
  deadZone: { x: 12, y: 44 },
  lookAhead: { x: 0.4, y: 0.06 },
  smoothing: { x: 0.14, y: 0.12 },
};

/** In pixels. */
const HEADROOM = 112;

/** Lets the flat view show some sky above the map, or the page's panels would hide the miner on the highest isle. */
export function leaveHeadroom({ camera, projection, world: { map } }: WorldView): void {
  const isFlat = projection.name === 'flat';
  if (isFlat === (camera.bounds !== null)) return;
  const area = map.grid.cellsToWorld(map.bounds);
  camera.bounds = isFlat ? { ...area, y: area.y - HEADROOM, height: area.height + HEADROOM } : null;
}

/** How far south of the miner the raycast eye is, in pixels, and how far it looks down, in radians. */
const [STAND_BACK, LOOK_DOWN] = [104, 0.65];

/**
 * A raycast eye stands on the actor that it follows, from where falling looks like sliding sideways. So it follows
 * nobody, and is carried along behind the miner instead.
 */
export function trail({ camera, projection }: WorldView, miner: Actor, share: number): void {
  if (projection.name !== 'raycast') {
    if (!camera.target) camera.follow(miner, FOLLOW);
    return;
  }
  if (camera.target) camera.follow(null);
  const { x, y } = miner.middle;
  camera.x += (x - camera.x) * share;
  camera.y += (y + STAND_BACK - camera.y) * share;
  camera.pitch = -LOOK_DOWN;
}
