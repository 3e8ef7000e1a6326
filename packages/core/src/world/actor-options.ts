import { type OptionCheck, optionCheck } from '../checks/option-check.js';
import type { StatedLight } from '../map/light.js';
import type { Behaviour } from './behaviour.js';
import type { ColliderOptions } from './collider.js';
import type { SpriteSource } from './sprite.js';

/**
 * The options of {@link World.spawn}. Keys that resemble no option are ignored, so a {@link MapObject} can be spread
 * into them. A near miss, such as `behavior` or `color`, is refused with the right name.
 */
export interface ActorOptions<Data extends object = object> extends ColliderOptions {
  /** The left of the box, in world pixels. */
  readonly x: number;
  /** The top of the box. */
  readonly y: number;
  /** In pixels, above 0. */
  readonly width: number;
  /** In pixels along y, above 0. How tall it stands above the ground is `sizeZ`. */
  readonly height: number;
  /** The height of its feet, in world pixels. It stands on the ground unless this is higher. */
  readonly z?: number;
  /** How tall it is, in pixels. One cell by default. */
  readonly sizeZ?: number;
  /** In pixels a second eastwards. 0 by default. */
  readonly vx?: number;
  /** In pixels a second southwards. 0 by default. */
  readonly vy?: number;
  /** In pixels a second upwards. 0 by default. */
  readonly vz?: number;
  /** Downward acceleration. By default the world's, or 0 for a sensor or a kinematic actor. Give a shot or a flyer 0. */
  readonly gravityZ?: number;
  /** In radians, clockwise from east. 0 by default. */
  readonly heading?: number;
  /** What drives it in each tick, such as a {@link walker}. */
  readonly behaviour?: Behaviour;
  /** What it looks like. Without one, views draw a box. */
  readonly sprite?: SpriteSource;
  /** The `0xRRGGBB` of the box that is drawn when there is no sprite. */
  readonly colour?: number;
  /** A lamp that it carries: `true` for the usual one, or how it differs from that. */
  readonly light?: StatedLight;
  /** Your name for what it is, such as `'coin'`. Empty by default. */
  readonly kind?: string;
  /** Your own state for it, such as health, in values that JSON can hold. The actor gets a copy, of the same type. */
  readonly data?: Data;
}

export const checkActorOptions: OptionCheck = /* @__PURE__ */ optionCheck<ActorOptions>({
  x: true,
  y: true,
  z: true,
  width: true,
  height: true,
  vx: true,
  vy: true,
  vz: true,
  sizeZ: true,
  gravityZ: true,
  heading: true,
  behaviour: true,
  sprite: true,
  colour: true,
  light: true,
  kind: true,
  data: true,
  solid: true,
  sensor: true,
  layer: true,
  mask: true,
  response: true,
  wallResponse: true,
  bounciness: true,
  pushable: true,
  kinematic: true,
  oneWay: true,
  gravity: true,
  maxSlope: true,
  cornerCorrection: true,
  stepHeight: true,
});
