// An actor's impulses and change of size in a snapshot. Both are optional, so that older snapshots open.

import { flag, whole } from '../../checks/arguments.js';
import type { Body, BoxSize } from '../../collision/body.js';
import type { Impulse } from '../../collision/impulse.js';
import { LARGEST, bounded, positiveAmount } from '../magnitudes.js';
import type { Space } from '../space.js';
import { count, eachOf, text, within } from './checks.js';
import type { SavedActor } from './model/format.js';

type SavedMotion = Pick<SavedActor, 'impulses' | 'spawnSize'>;

export function saveMotion({ impulses, spawnSize }: Body, saved: SavedActor): void {
  if (impulses) saved.impulses = impulses.map((impulse) => ({ ...impulse }));
  if (spawnSize) saved.spawnSize = { ...spawnSize };
}

export function readMotion({ impulses, spawnSize }: SavedActor): SavedMotion {
  return {
    impulses: impulses === undefined ? impulses : eachOf('impulses', impulses, readImpulse),
    spawnSize: spawnSize === undefined ? spawnSize : within('spawnSize', spawnSize, readSize),
  };
}

/** Call before the body is filed in the broad phase. */
export function writeMotion(body: Body, space: Space, { width, height, spawnSize, impulses }: SavedActor): void {
  body.width = width;
  body.height = height;
  body.spawnSize = spawnSize;
  space.impulses.set(body, impulses);
}

function readSize({ width, height }: BoxSize): BoxSize {
  return { width: positiveAmount('width', width), height: positiveAmount('height', height) };
}

function readImpulse({ name, x, y, ticks, left, fade, stun, weightless }: Impulse): Impulse {
  return {
    name: text('name', name),
    // A bounce can turn the whole of a slanting velocity along one axis.
    x: bounded('x', x, 2 * LARGEST),
    y: bounded('y', y, 2 * LARGEST),
    ticks: count('ticks', ticks, 1),
    left: whole('left', left, 0, ticks),
    fade: flag('fade', fade),
    stun: flag('stun', stun),
    weightless: flag('weightless', weightless),
  };
}
