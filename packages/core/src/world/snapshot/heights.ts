// An actor's height in a snapshot. Every field is optional, so that older snapshots open in a world with height.

import { flag } from '../../checks/arguments.js';
import type { Body } from '../../collision/body.js';
import { bounded, checkSizeZ } from '../magnitudes.js';
import type { Space } from '../space.js';
import { within } from './checks.js';
import type { SavedActor, SavedFeet } from './model/format.js';

type SavedHeights = Pick<SavedActor, 'sizeZ' | 'vz' | 'gravityZ' | 'feet'>;

export function saveHeights(body: Body, space: Space, saved: SavedActor): void {
  const { z, previousZ, onGround, sizeZ, vz, gravityZ } = body;
  if (sizeZ !== space.collisionMap.cellHeight) saved.sizeZ = sizeZ;
  if (!Object.is(vz, 0)) saved.vz = vz;
  if (!Object.is(gravityZ, usualGravityZ(body, space))) saved.gravityZ = gravityZ;
  if (space.gravityZ === 0) return;
  saved.z = clearanceOf(z, body, space);
  saved.feet = { z, previousZ, onGround };
}

/** @param most The largest height or speed that a run can reach. */
export function readHeights({ sizeZ, vz, gravityZ, feet }: SavedActor, most: number): SavedHeights {
  const readFeet = ({ z, previousZ, onGround }: SavedFeet): SavedFeet => ({
    z: bounded('z', z, most),
    previousZ: bounded('previousZ', previousZ, most),
    onGround: flag('onGround', onGround),
  });
  return {
    sizeZ: sizeZ === undefined ? sizeZ : checkSizeZ(sizeZ),
    vz: vz === undefined ? vz : bounded('vz', vz, most),
    gravityZ: gravityZ === undefined ? gravityZ : bounded('gravityZ', gravityZ),
    feet: feet === undefined ? feet : within('feet', feet, readFeet),
  };
}

/** Call once the body is in its place. If the ground there has changed, it stays as far above that as it was. */
export function writeHeights(body: Body, space: Space, saved: SavedActor): void {
  const { feet } = saved;
  space.forgetGround();
  body.sizeZ = saved.sizeZ ?? space.collisionMap.cellHeight;
  body.vz = saved.vz ?? 0;
  body.gravityZ = saved.gravityZ ?? usualGravityZ(body, space);
  if (space.gravityZ === 0) {
    // This world has nothing to make it fall, so an actor that was falling or standing on something is put on the ground.
    body.z = feet && (saved.gravityZ ?? usualGravityZ(body, { gravityZ: 1 })) > 0 ? 0 : saved.z;
  } else if (feet && clearanceOf(feet.z, body, space) === saved.z) {
    Object.assign(body, feet);
  } else {
    body.z = body.previousZ = space.surroundings.elevationOf(body, false) + saved.z;
    body.onGround = feet?.onGround ?? saved.z === 0;
  }
}

function clearanceOf(z: number, body: Body, { surroundings }: Space): number {
  return Math.max(z - surroundings.elevationOf(body, false), 0);
}

function usualGravityZ({ sensor, kinematic }: Body, { gravityZ }: Pick<Space, 'gravityZ'>): number {
  return sensor || kinematic ? 0 : gravityZ;
}
