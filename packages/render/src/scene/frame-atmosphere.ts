import type { ImageLayer } from '@tileprism/core';
import type { Texture } from 'pixi.js';
import { type Atmosphere, type Sun, type Water, effectsOf } from './atmosphere.js';
import { type Effect, NO_EFFECTS, mergeEffects } from './effect.js';
import type { Frame } from './frame.js';

const SKY = 0x4f8fdc;
const HAZE = 0xcfe6f2;
const FOG_START = 0.25;
/** How far an eye under water sees, as a multiple of the water's clarity. */
const DIVING_RANGE = 8;

/** What a projection chooses of the atmosphere. */
export interface AtmosphereSettings {
  readonly atmosphere: Readonly<Atmosphere>;
  /** The sun when neither the projection nor the view states one. */
  readonly defaultSun?: Sun;
  /** The effects when the projection states none. The view's are added to them. */
  readonly defaultEffects?: readonly Effect[];
  /** The share of the range at which the fog begins, when neither states that. */
  readonly defaultFogStart?: number;
  /** Whether a camera in perspective shows no more around the map than one without would. */
  readonly hidesHorizon?: boolean;
}

/** The atmosphere of one frame: the projection's own settings, then the view's, then the defaults. */
export class FrameAtmosphere {
  sun: Sun | undefined;
  /** All the water that is stated, whether or not its surface shows. */
  water: Water | undefined;
  /** The height of that surface, or `-Infinity` if the eye is under it or no ground is. */
  waterLevel = -Infinity;
  isUnderWater = false;
  hasHorizon = false;
  /** A view without a horizon has a sky only if one is stated. The same holds for fog. */
  hasSky = false;
  sky = SKY;
  haze = HAZE;
  panorama: Texture | ImageLayer | undefined;
  panoramaRepeats = 1;
  hasFog = false;
  fogColour = HAZE;
  /** Where the fog begins and where it hides everything: in world pixels, or without perspective in shares of the range. */
  fogFrom = 0;
  fogTo = 1;
  effects = NO_EFFECTS;

  /** @param dark The colour around a room, which takes the place of the default sky and haze. */
  resolve(
    { atmosphere: view, camera, map }: Frame,
    {
      atmosphere: own,
      defaultSun,
      defaultEffects = NO_EFFECTS,
      defaultFogStart = FOG_START,
      hidesHorizon,
    }: AtmosphereSettings,
    dark?: number,
  ): void {
    const stated = effectsOf(view);
    this.effects = own.effects ? mergeEffects(stated, own.effects) : mergeEffects(defaultEffects, stated);
    const sun = own.sun === undefined ? view.sun : own.sun;
    const water = own.water ?? view.water;
    this.sun = sun === undefined ? defaultSun : (sun ?? undefined);
    this.water = water;
    this.isUnderWater = water !== undefined && camera.perspective && camera.eye.z <= water.z;
    this.waterLevel = water && !this.isUnderWater && water.z > map.elevation.lowest ? water.z : -Infinity;
    this.hasHorizon = camera.perspective && !hidesHorizon;
    this.hasSky = this.hasHorizon || view.sky !== undefined;
    this.sky = own.sky?.colour ?? view.sky?.colour ?? dark ?? view.daylight?.sky ?? SKY;
    this.haze = own.fog?.colour ?? view.fog?.colour ?? dark ?? view.daylight?.haze ?? HAZE;
    this.panorama = own.sky?.panorama ?? view.sky?.panorama;
    this.panoramaRepeats = own.sky?.panoramaRepeats ?? view.sky?.panoramaRepeats ?? 1;

    const start = own.fog?.start ?? view.fog?.start ?? defaultFogStart;
    this.hasFog = start < 1 && (this.hasHorizon || view.fog !== undefined);
    this.fogColour = this.haze;
    this.fogTo = camera.perspective ? camera.far : 1;
    this.fogFrom = start * this.fogTo;
    if (!water || !this.isUnderWater) return;
    this.hasFog = true;
    this.fogColour = water.deep;
    this.fogTo = Math.min(DIVING_RANGE * water.clarity * map.grid.cellHeight, camera.far);
    this.fogFrom = -this.fogTo / 2;
  }

  get hasWaterSurface(): boolean {
    return this.waterLevel > -Infinity;
  }
}
