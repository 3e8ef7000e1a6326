import type { TileMap } from '@tileprism/core';
import { heightsOf } from '../layers/heights.js';
import { type WorldPoint, clamp, pointAlong } from '../maths/vectors.js';
import { Pinhole, aimPerspective } from './perspective.js';
import { type RenderCamera, Warp } from './render-camera.js';
import type { Rig } from './rig.js';
import { clearanceOn, groundAt } from './surface.js';

/** In cells: how far above all that is built a sprite or a popped-up thing may reach. */
const HEADROOM = 12;
/** Radians by which an eye swings up on its way into the hero or out of it, to pass over what stands behind. */
const SWOOP = 0.1;

const pinhole = /* @__PURE__ */ new Pinhole();

/**
 * Sets up a camera whose `screen` is set. It is always in perspective, if from very far.
 * @param freedom From 0, where it must match a view's own camera, to 1, where it may leave its path to clear a hill.
 */
export function aimRig(camera: RenderCamera, rig: Rig, map: TileMap, freedom: number): void {
  const { distance, heading, spread, stretch } = rig;
  const { safe } = camera;
  const tilt = Math.min(rig.tilt + 4 * SWOOP * rig.firstPerson * (1 - rig.firstPerson), Math.PI / 2);
  const top = heightsOf(map).skyline + HEADROOM * map.grid.cellHeight;
  pinhole.x = rig.x - distance * Math.cos(tilt) * Math.cos(heading);
  pinhole.y = rig.y - distance * Math.cos(tilt) * Math.sin(heading);
  pinhole.z = rig.z + distance * Math.sin(tilt);
  pinhole.z += freedom * Math.max(groundAt(map, pinhole) + clearanceOn(map) - pinhole.z, 0);
  pinhole.heading = heading;
  pinhole.tilt = tilt;
  pinhole.roll = rig.roll;
  pinhole.shear = Math.atan(rig.shear);
  pinhole.fieldOfView = 2 * Math.atan(spread);
  pinhole.far = distance + rig.reach;
  // Depths would blur if the near plane stayed close to an eye that is far above everything.
  const aspect = (2 * safe.reach) / safe.shorterSide;
  const steepest = 1 + (spread * aspect * (1 + Math.abs(rig.skew))) / stretch + Math.abs(rig.shear);
  pinhole.near = Math.max(rig.near, Math.min((pinhole.z - top) / steepest, distance) / 2);

  const warp = (camera.warp ??= new Warp());
  warp.x = rig.x;
  warp.y = rig.y;
  warp.stretch = stretch;
  warp.spriteScale = rig.spriteScale;
  warp.plan = rig.plan;
  aimPerspective(camera, pinhole);
  distort(camera, rig);
  findArea(camera, map.elevation.lowest, top);
  camera.finishAiming();
}

/** Stretches and skews the picture about its middle. */
function distort(camera: RenderCamera, { stretch, skew }: Rig): void {
  const { matrix, safe } = camera;
  for (let at = 0; at < 12; at += 4) {
    const middleX = safe.middleX * matrix[at + 3]!;
    const middleY = safe.middleY * matrix[at + 3]!;
    matrix[at + 1] = middleY + stretch * (matrix[at + 1]! - middleY) + skew * (matrix[at]! - middleX);
  }
  camera.horizon = safe.middleY + stretch * (camera.horizon - safe.middleY);
}

/** Sets `area` to hold the part of the frustum that lies between two heights. The whole reaches back to a distant eye. */
function findArea(camera: RenderCamera, bottom: number, top: number): void {
  const { screen, eye, far, area } = camera;
  const { x, y } = camera.warp!;
  let [west, north, east, south] = [x, y, x, y];
  const include = (from: WorldPoint, to: WorldPoint): void => {
    if (Math.max(from.z, to.z) < bottom || Math.min(from.z, to.z) > top) return;
    for (const end of [from, to]) {
      const level = clamp(end.z, bottom, top);
      const share = level === end.z ? Number(end === to) : (level - from.z) / (to.z - from.z);
      west = Math.min(west, from.x + (to.x - from.x) * share);
      east = Math.max(east, from.x + (to.x - from.x) * share);
      north = Math.min(north, from.y + (to.y - from.y) * share);
      south = Math.max(south, from.y + (to.y - from.y) * share);
    }
  };
  const corners = [0, 1, 3, 2].map((corner) =>
    pointAlong(camera.ray((corner & 1) * screen.width, (corner >> 1) * screen.height), far),
  );
  for (let corner = 0; corner < 4; corner++) {
    include(eye, corners[corner]!);
    include(corners[corner]!, corners[(corner + 1) % 4]!);
  }
  area.x = west;
  area.y = north;
  area.width = east - west;
  area.height = south - north;
}
