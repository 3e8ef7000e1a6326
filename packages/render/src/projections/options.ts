// The options that several projections share.

import { type ImageLayer, type TileMap, TileprismError } from '@tileprism/core';
import type { Texture } from 'pixi.js';
import type { CameraRule } from '../camera/eye.js';
import { checkColour, flag, numberBetween, refuse } from '../checks/arguments.js';
import { requireRectangularCells } from '../layers/cells.js';
import { raisedPipeline } from '../passes/raised-pipeline.js';
import type { SunOptions, WaterOptions } from '../scene/atmosphere.js';
import { checkFog, checkSky, checkSun, checkWater } from '../scene/atmosphere.js';
import { type Effect, checkEffects } from '../scene/effect.js';
import { type Beyond, type SceneSettings, repeatsIn } from '../scene/raised-scene.js';
import { type FadeOptions, readFadeOptions } from '../sprites/fading.js';
import type { Projection } from '../view/projection.js';
import { type SideOnPreset, withSideOn } from './side-on.js';

/**
 * What every raised view takes. Each overrules the view's property of the same name.
 *
 * The raised views are {@link diorama}, {@link mode7}, {@link raycast}, {@link voxel}, projections of your own, and
 * {@link isometric} where it builds blocks. All but `isometric` refuse staggered and hexagonal maps. Painted art pops
 * up in them by itself. Where the author states a shape, or `popUp` is off, a tile's `form` decides:
 *
 * - A `floor` lies on the ground, and an `upright` is a picture that faces the eye.
 * - A `block` is a box of its `height`. It wears its cell's art, or its `side` on its walls, repeated for each cell of
 *   height. Marks and hidden solid layers give blocks that wear the other layers' art. A hero whose middle is inside a
 *   block shows through it.
 * - A `panel` or a `door` is a thin wall through the middle of its cell, with its picture or its `side` stretched to
 *   its `height`. Holes in the art are holes, and translucent pixels are glass. A panel reaches out to the panels and
 *   doors beside it, so fences turn corners, and to a wall that continues its line. One that stands alone runs from
 *   west to east. A door hangs between its jambs, and slides west or north.
 * - A `ceiling` hangs `height` above the ground, and the sky shows where there is none. The gap between a low ceiling
 *   and a high one is closed with the low one's art. Laid over the walls too, it also closes the gap above a wall
 *   beside stairs or a high room. It is never translucent: below an opacity of a half, of a pixel or of its layer, it
 *   is a hole. All ceilings lift off while the hero, or without one the camera's point, is under one and the eye is
 *   above it.
 *
 * **Solid objects** rise as walls along their outlines, shown or not, and wear the ground's art or their `side`.
 * `form: floor` keeps one flat, as for a pond, and a solid tile object stands as its picture. One with no `base` or
 * `ramp` is drawn from each cell's ground, while collisions count its height from the ground under its middle.
 *
 * **Elevation** shows as steps. A cliff wears its cell's `side`, or else its art. Such ground can hide what a sprite
 * has below its `anchor`.
 *
 * **Storeys.** Whatever has a `base` is drawn from that height, and a block has an underside. Each storey wears the art
 * of its own layers, so the road under a bridge stays a road. A block with no art at its base wears the floor that lies
 * on it, and a solid object with neither wears the ground's. A flat ladder tile stands against the side of its cell
 * that has a wall, or else a floor at its top.
 *
 * **Left out** are image layers, layers with parallax, and a tile layer's offset, although that still moves its
 * collisions. So is the art of a solid layer that is translucent, or whose tiles all are, but for its panels and doors.
 *
 * **Costs and limits.**
 *
 * - Only voxel has levels of detail for elevation. Elsewhere, ground above the map's lowest has faces for each cell, so
 *   one pit makes a far zoom-out of a large map costly: a hilly map of 512² cells, wholly in sight, takes 150 MB of
 *   vertices.
 * - Each change of a layer's `tint` or `opacity` repaints the blocks in sight on the CPU. For day and night, change
 *   `view.ambient`.
 * - In voxel, and on a map that is not orthogonal, the different tiles around the camera must fit one texture: 32,767
 *   of 16 × 16 pixels, or 1,023 of 256 × 256.
 */
export interface RaisedOptions {
  /** The sun of this projection alone. `null` is none. */
  readonly sun?: SunOptions | null;
  /** Water covers all ground that lies below it. A number is its `z`. */
  readonly water?: number | WaterOptions;
  /**
   * Whether painted houses, trees and walls stand up. True by default. Without it they lie flat, or are cubes where
   * solid.
   *
   * Pop-up changes only the picture, which `pick` and `toScreen` follow. Collisions, paths and lamps go by the map as
   * it is. Edits and animated tiles show in the next frame. Whatever states a `form`, `height`, `side`, `elevation`,
   * `base` or `ramp` is left alone. {@link PopUpThing} says what things become.
   *
   * - Only orthogonal maps pop up, with cells of at least 4 whole pixels. Art in image layers does not.
   * - Which tiles are ground, and the angle of the art, are judged once, from the map as it was first shown. Edits do
   *   not change them, but a change to its layers does, and a streamed map goes on learning its tiles.
   * - On a map that is taken for rooms, the dark around them stays dark, with no sky, and walls show only from inside.
   * - A world that has `gravity`, or whose map looks like a platformer's, stands upright. Every built-in raised view
   *   looks at it from the side, each from its own angle and distance, and the camera zooms and keeps to its bounds as
   *   in {@link flat}.
   */
  readonly popUp?: boolean;
  /** In place of the projection's default effects. Of the view's own, they overrule only those of the same names. */
  readonly visualEffects?: readonly Effect[];
}

/** What every view with a horizon takes. Colours are `0xRRGGBB`, and overrule `view.sky` and `view.fog`. */
export interface OutdoorsOptions extends RaisedOptions {
  /**
   * How far the eye sees, in cells, below 1,024. By default 64, but 192 in voxel, and 48 past the camera's point in the
   * diorama. A frame's cost grows with it.
   */
  readonly range?: number;
  /** The top of the sky. */
  readonly sky?: number;
  /** The sky at the horizon, and the fog into which the distance fades. */
  readonly haze?: number;
  /**
   * The share of the range at which the fog begins, from 0 up to 1 for no fog. By default 0.25, or 0.65 in the diorama.
   */
  readonly fogStart?: number;
  /** A picture that stands on the horizon all round, in front of the sky: a texture, or an image layer of the map. */
  readonly panorama?: Texture | ImageLayer;
  /** How many times the panorama goes into a full turn. 1 by default. */
  readonly panoramaRepeats?: number;
  /**
   * What lies around the map. By default the map repeats if the world wraps. Otherwise it is a plain: the dark around a
   * room or the colour of a town's ground, if pop-up finds one, or else the map's background colour, or `0x7d97a5`.
   */
  readonly beyond?: Beyond;
}

/** How a view in perspective keeps the camera's hero in sight. */
export interface HeroOptions extends FadeOptions {
  /**
   * Whether the hero shows faintly through what hides it and does not fade, such as a hill. True by default. Without it
   * nothing fades either, unless `fadeTo` is given.
   *
   * The ghost is 70% opaque. Views without perspective have it when their `fadeTo` is below 1.
   */
  readonly ghost?: boolean;
}

export const RAISED_NAMES = { sun: true, water: true, popUp: true, visualEffects: true } as const;
export const HERO_NAMES = { fadeTo: true, cutaway: true, ghost: true } as const;
export const OUTDOORS_NAMES = {
  sun: true,
  water: true,
  popUp: true,
  visualEffects: true,
  range: true,
  sky: true,
  haze: true,
  fogStart: true,
  panorama: true,
  panoramaRepeats: true,
  beyond: true,
} as const;

const MAX_RANGE = 1024;
const PERSPECTIVE_FADE = 0.3;

export function readRaisedOptions({
  sun,
  water,
  popUp = true,
  visualEffects: effects,
}: RaisedOptions): Pick<SceneSettings, 'atmosphere' | 'popsUp'> {
  const atmosphere = {
    sun: sun === undefined || sun === null ? sun : checkSun(sun),
    water: water === undefined ? undefined : checkWater(water),
    effects: effects === undefined ? undefined : checkEffects(effects),
  };
  return { atmosphere, popsUp: flag('popUp', popUp) };
}

export function readHeroOptions(options: HeroOptions): Pick<SceneSettings, 'fadeTo' | 'cutaway' | 'ghost'> {
  const { ghost = true } = options;
  return { ghost: flag('ghost', ghost), ...readFadeOptions(options, ghost ? PERSPECTIVE_FADE : 1) };
}

/** All that tells one view in perspective from another. */
export interface PerspectivePreset extends Omit<SceneSettings, 'atmosphere' | 'beyond' | 'popsUp'> {
  readonly name: string;
  /** In cells. */
  readonly defaultRange?: number;
  /** Without it, a world that is seen from the side is shown as any other. */
  readonly sideOn?: SideOnPreset;
  /** @param repeats Whether copies of the map lie around it. */
  camera(range: number, repeats: boolean): CameraRule;
}

export function fromPreset(preset: PerspectivePreset, options: OutdoorsOptions): Projection {
  const { name, defaultRange = 64, looksOutOf } = preset;
  const { range = defaultRange, sky, haze, fogStart, panorama, panoramaRepeats, beyond } = options;
  numberBetween('range', range, 0, MAX_RANGE);
  const raised = readRaisedOptions(options);
  const atmosphere = {
    ...raised.atmosphere,
    sky: checkSky({ colour: sky, panorama, panoramaRepeats }, 'sky'),
    fog: checkFog({ colour: haze, start: fogStart }, 'haze', 'fogStart'),
  };
  const settings = { ...preset, ...raised, atmosphere, beyond: checkBeyond(beyond) };
  const pipeline = raisedPipeline(settings);
  const [onOneMap, onCopies] = [preset.camera(range, false), preset.camera(range, true)];
  const projection: Projection = {
    name,
    isProjection: true,
    scene: settings,
    isFirstPerson: looksOutOf === 'hero',
    aim(inputs, out) {
      requireRectangularCells(inputs.world.map, name);
      if (typeof settings.beyond === 'object') requireTile(inputs.world.map, settings.beyond.tile);
      (repeatsIn(inputs.world, settings) ? onCopies : onOneMap)(inputs, out);
    },
    pipelineFor: () => pipeline,
  };
  return preset.sideOn ? withSideOn(projection, preset.sideOn, settings) : projection;
}

function checkBeyond(beyond: Beyond | undefined): Beyond | undefined {
  if (typeof beyond === 'number') checkColour('beyond', beyond);
  if (beyond === undefined || typeof beyond === 'number' || beyond === 'repeat' || beyond === 'nothing') return beyond;
  if (Number.isInteger(beyond?.tile) && beyond.tile > 0) return { tile: beyond.tile };
  return refuse('beyond', "a colour, { tile: id }, 'repeat' or 'nothing'", beyond);
}

function requireTile(map: TileMap, id: number): void {
  if (!map.tile(id))
    throw new TileprismError('not-found', `beyond names tile ${id}, which none of the map's tilesets has.`);
}
