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

/** What every raised view takes. Each overrules the view's property of the same name. */
export interface RaisedOptions {
  /** `null` is none. */
  readonly sun?: SunOptions | null;
  /** Water covers all ground that lies below it. A number is its `z`. */
  readonly water?: number | WaterOptions;
  /** Whether painted houses, trees and walls stand up. True by default. Without it they lie flat, or are cubes where solid. */
  readonly popUp?: boolean;
  /** In place of the projection's default effects. Of the view's own, they overrule only those of the same names. */
  readonly visualEffects?: readonly Effect[];
}

/** What every view with a horizon takes. Colours are `0xRRGGBB`, and overrule `view.sky` and `view.fog`. */
export interface OutdoorsOptions extends RaisedOptions {
  /** How far the eye sees, in cells. 64 by default, and 192 in voxel; a frame's cost grows with it. */
  readonly range?: number;
  /** The top of the sky. */
  readonly sky?: number;
  /** The sky at the horizon, and the fog into which the distance fades. */
  readonly haze?: number;
  /** The share of the range at which the fog begins, from 0 up to 1 for no fog. 0.25 by default. */
  readonly fogStart?: number;
  /** A picture that stands on the horizon all round, in front of the sky: a texture, or an image layer of the map. */
  readonly panorama?: Texture | ImageLayer;
  /** How many times the panorama goes into a full turn. 1 by default. */
  readonly panoramaRepeats?: number;
  /** What lies around the map. By default it repeats if the world wraps, and otherwise its background colour or a misty blue. */
  readonly beyond?: Beyond;
}

/** How a view in perspective keeps the camera's hero in sight. */
export interface HeroOptions extends FadeOptions {
  /**
   * Whether the hero shows faintly through what hides it and does not fade, such as a hill. True by default. Without it
   * nothing fades either, unless `fadeTo` is given.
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
