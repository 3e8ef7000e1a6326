import { type Projection, flat, isometric, mode7, raycast, voxel } from '@tileprism/render';
import type { Choice } from '../page/choices.js';
import type { KeyHelp } from '../page/keys.js';

export interface ViewChoice extends Choice {
  readonly projection: Projection;
  /** The least and the most `camera.pitch`, in a view that turns with the hero. */
  readonly pitches?: readonly [number, number];
}

export const OVERHEAD_KEYS: readonly KeyHelp[] = [
  ['Move', ['W', 'A', 'S', 'D']],
  ['or', ['↑', '←', '↓', '→']],
];

export const FORWARD_KEYS: readonly KeyHelp[] = [
  ['Walk', ['W', 'S', '↑', '↓']],
  ['Turn', ['Q', 'E', '←', '→']],
  ['Strafe', ['A', 'D']],
  ['Mouse look', ['Click']],
];

export const VIEWS: readonly [ViewChoice, ...ViewChoice[]] = [
  { id: 'flat', label: 'Flat', key: '1', projection: flat() },
  { id: 'isometric', label: 'Isometric', key: '2', projection: isometric() },
  { id: 'mode7', label: 'Mode 7', key: '3', projection: mode7({ tilt: 0.34 }), pitches: [-0.9, 0.2] },
  // The hero is a cell and a half tall, so its eyes are higher than the default.
  { id: 'raycast', label: 'Raycast', key: '4', projection: raycast({ eyeHeight: 0.9 }), pitches: [-0.7, 0.7] },
  { id: 'voxel', label: 'Voxel', key: '5', projection: voxel({ distance: 11, tilt: 0.5 }), pitches: [-1.07, 0.4] },
];
