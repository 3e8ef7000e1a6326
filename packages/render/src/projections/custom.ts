import type { Point } from '@tileprism/core';
import type { Camera } from '../camera/camera.js';
import { aimClear } from '../camera/eye.js';
import { Pinhole } from '../camera/perspective.js';
import { numberBetween, numberFrom, optionCheck, refuse } from '../checks/arguments.js';
import { requireRectangularCells } from '../layers/cells.js';
import { Layout } from '../maths/layout.js';
import type { WorldPoint } from '../maths/vectors.js';
import { raisedPipeline } from '../passes/raised-pipeline.js';
import { FADE_NAMES, type FadeOptions, readFadeOptions } from '../sprites/fading.js';
import type { Projection } from '../view/projection.js';
import {
  HERO_NAMES,
  type HeroOptions,
  OUTDOORS_NAMES,
  type OutdoorsOptions,
  RAISED_NAMES,
  type RaisedOptions,
} from './options.js';
import { fromPreset, readRaisedOptions, readHeroOptions } from './options.js';

/** What {@link parallelProjection} takes. */
export interface ParallelProjectionOptions extends FadeOptions, RaisedOptions {
  /** The projection's `name`, which error messages use. */
  readonly name: string;
  /** Where a step of one world pixel east goes on screen, at a zoom of 1: x is right, and y down. */
  readonly east: Point;
  /** The same for a step south. It must lie clockwise from `east`, or the world would be mirrored. */
  readonly south: Point;
  /** How far up the screen a world pixel of height goes. 1 by default. */
  readonly heightScale?: number;
}

/** Where a view in perspective looks from, in world pixels. Angles are in radians. */
export interface Eye extends WorldPoint {
  /** Clockwise from east. */
  readonly heading: number;
  /** How far below the level it looks, from -π/2 to π/2. 0 by default. */
  readonly tilt?: number;
  /** Across the view's shorter side. 1.2 by default. */
  readonly fieldOfView?: number;
}

/** What {@link perspectiveProjection} takes. */
export interface PerspectiveProjectionOptions extends OutdoorsOptions, HeroOptions {
  /** The projection's `name`, which error messages use. */
  readonly name: string;
  /**
   * Places the eye. It is called for every frame and every question put to a view, so it must change nothing. The
   * camera's roll and shake are added to the result. Nothing keeps this eye out of walls or hills.
   */
  eye(camera: Camera): Eye;
}

const checkParallel = /* @__PURE__ */ optionCheck<ParallelProjectionOptions>({
  ...RAISED_NAMES,
  name: true,
  east: true,
  south: true,
  heightScale: true,
  ...FADE_NAMES,
});

const checkPerspective = /* @__PURE__ */ optionCheck<PerspectiveProjectionOptions>({
  ...OUTDOORS_NAMES,
  ...HERO_NAMES,
  name: true,
  eye: true,
});

const checkEye = /* @__PURE__ */ optionCheck<Eye>({
  x: true,
  y: true,
  z: true,
  heading: true,
  tilt: true,
  fieldOfView: true,
});

/**
 * A raised view of your own without perspective, such as a cabinet or a dimetric one.
 *
 * Height goes straight up the screen, and the camera zooms and keeps to its bounds as in {@link isometric}. Like a
 * {@link perspectiveProjection}, it has all that other raised views have, but it lays a platformer on its back. It
 * cannot add drawing of its own: attach Pixi containers to the view for that.
 *
 * @example
 * ```ts
 * view.projection = parallelProjection({ name: 'cabinet', east: { x: 1, y: 0 }, south: { x: -0.5, y: 0.5 } });
 * ```
 */
export function parallelProjection(options: ParallelProjectionOptions): Projection {
  const { name, east, south, heightScale = 1 } = checkParallel("parallelProjection's options", options);
  checkName(name);
  const turn =
    numberBetween('east.x', east?.x) * numberBetween('south.y', south?.y) -
    numberBetween('east.y', east.y) * numberBetween('south.x', south.x);
  if (!(turn > 0)) refuse('south', 'less than half a turn clockwise from east', JSON.stringify(south));
  const layout = new Layout(east, south, numberBetween('heightScale', heightScale, 0));
  const view = { layout, overhead: false, flattens: false, bounded: false };
  const fading = readFadeOptions(options);
  const scene = { ...readRaisedOptions(options), ...fading, ghost: fading.fadeTo < 1 };
  const pipeline = raisedPipeline(scene);
  return {
    name,
    isProjection: true,
    scene,
    aim({ world, camera }, out) {
      requireRectangularCells(world.map, name);
      camera.aimParallel(view, out);
    },
    pipelineFor: () => pipeline,
  };
}

/**
 * A raised view of your own in perspective, from wherever a function puts the eye.
 *
 * @example
 * ```ts
 * view.projection = perspectiveProjection({
 *   name: 'crane',
 *   eye: ({ x, y, z }) => ({ x, y: y + 96, z: z + 160, heading: -Math.PI / 2, tilt: Math.atan2(160, 96) }),
 * });
 * ```
 */
export function perspectiveProjection(options: PerspectiveProjectionOptions): Projection {
  const { name } = checkPerspective("perspectiveProjection's options", options);
  checkName(name);
  if (typeof options.eye !== 'function')
    refuse('eye', 'a function that returns { x, y, z, heading }', Reflect.get(options, 'eye'));
  const pinhole = new Pinhole();
  return fromPreset(
    {
      name,
      camera: (range) => (inputs, out) => {
        const {
          x,
          y,
          z,
          heading,
          tilt = 0,
          fieldOfView = 1.2,
        } = checkEye('What eye returns', options.eye(inputs.camera));
        pinhole.x = numberBetween('eye.x', x);
        pinhole.y = numberBetween('eye.y', y);
        pinhole.z = numberBetween('eye.z', z);
        pinhole.heading = numberBetween('eye.heading', heading);
        pinhole.tilt = numberFrom('eye.tilt', tilt, -Math.PI / 2, Math.PI / 2);
        pinhole.fieldOfView = numberBetween('eye.fieldOfView', fieldOfView, 0, 3);
        pinhole.far = range * inputs.world.map.grid.cellHeight;
        aimClear(inputs, pinhole, out);
      },
      canRepeat: true,
      ...readHeroOptions(options),
    },
    options,
  );
}

function checkName(name: string): void {
  if (typeof name !== 'string' || name === '') refuse('name', 'some text', name);
}
