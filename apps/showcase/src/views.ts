import { type Projection, flat, isometric, mode7, raycast } from '@tileprism/render';

/** An action, and the `event.code` of each key that does it. */
export type KeyHelp = readonly [action: string, codes: readonly string[]];

/** One of the ways to look at the world that the page offers. */
export interface ViewChoice {
  /** Its name in the page's address. */
  readonly id: string;
  readonly label: string;
  readonly projection: Projection;
  readonly keys: readonly KeyHelp[];
}

const OVERHEAD_KEYS: readonly KeyHelp[] = [
  ['Move', ['KeyW', 'KeyA', 'KeyS', 'KeyD']],
  ['or', ['ArrowUp', 'ArrowLeft', 'ArrowDown', 'ArrowRight']],
];

const FORWARD_KEYS: readonly KeyHelp[] = [
  ['Walk', ['KeyW', 'KeyS', 'ArrowUp', 'ArrowDown']],
  ['Turn', ['KeyQ', 'KeyE', 'ArrowLeft', 'ArrowRight']],
  ['Strafe', ['KeyA', 'KeyD']],
];

/** In the order of their number keys. */
export const VIEWS: readonly [ViewChoice, ...ViewChoice[]] = [
  { id: 'flat', label: 'Flat', projection: flat(), keys: OVERHEAD_KEYS },
  { id: 'isometric', label: 'Isometric', projection: isometric(), keys: OVERHEAD_KEYS },
  { id: 'mode7', label: 'Mode 7', projection: mode7({ tilt: 0.34 }), keys: FORWARD_KEYS },
  // The hero is a cell and a half tall, so its eyes are higher than the default.
  { id: 'raycast', label: 'Raycast', projection: raycast({ eyeHeight: 0.9 }), keys: FORWARD_KEYS },
];
