// The sun, the water, the sky, the fog and the effects. They belong to a view, and a projection's own options overrule them.

import type { ImageLayer } from '@tileprism/core';
import { refuseWithout } from '@tileprism/core/internal';
import type { Texture } from 'pixi.js';
import { checkColour, flag, numberBetween, numberFrom, optionCheck, refuse } from '../checks/arguments.js';
import { type Effect, NO_EFFECTS, mergeEffects } from './effect.js';
import type { Shroud } from './shroud.js';

/** See `OPTIONAL_PARTS`. */
declare const TILEPRISM_SHADOWS: boolean | undefined;

export interface SunOptions {
  /** The direction in which it stands, in radians. -2.5 by default, which is north-west, as on a relief map. */
  readonly heading?: number;
  /** Radians above the horizon, up to π/2. 0.8 by default. */
  readonly altitude?: number;
  /** From 0, which shades nothing, to 2. 1 by default. Level ground in sunlight is equally bright under any sun. */
  readonly strength?: number;
  /** Whether it casts shadows. True by default. */
  readonly shadows?: boolean;
  /** The `0xRRGGBB` that multiplies the ambient light in a shadow, at a strength of 1. A bluish grey by default. */
  readonly shadowColour?: number;
}

export interface WaterOptions {
  /** The height of its surface, in world pixels. */
  readonly z: number;
  /** `0xRRGGBB`: what it tints the ground just below its surface with, and its colour where no ground shows. */
  readonly shallow?: number;
  readonly deep?: number;
  /** How far one sees into it, in cells. 3 by default. */
  readonly clarity?: number;
}

export interface Sky {
  /** The `0xRRGGBB` of the top of the sky. */
  readonly colour?: number | undefined;
  /** A picture that stands on the horizon all round, in front of the sky: a texture, or an image layer of the map. */
  readonly panorama?: Texture | ImageLayer | undefined;
  /** How many times the panorama goes into a full turn. 1 by default. */
  readonly panoramaRepeats?: number | undefined;
}

export interface Fog {
  /** The `0xRRGGBB` into which the distance fades, which is also the sky's at the horizon. */
  readonly colour?: number | undefined;
  /** The share of the range at which it begins, from 0 up to 1 for no fog. 0.25 by default. */
  readonly start?: number | undefined;
}

export type Sun = Required<SunOptions>;
export type Water = Required<WaterOptions>;

/** What a view or a projection states. `undefined` leaves a part to the other, or to the default. */
export interface Atmosphere {
  sun?: Sun | null | undefined;
  water?: Water | undefined;
  sky?: Sky | undefined;
  fog?: Fog | undefined;
  effects?: readonly Effect[] | undefined;
  /** What a time of day puts in place of the default sky, haze and effects. */
  daylight?: { readonly sky: number; readonly haze: number; readonly effects: readonly Effect[] } | undefined;
  /** Fog of war. Only a view has any. */
  shroud?: Shroud | undefined;
}

/** A view's own effects, and those of its time of day. */
export function effectsOf({ daylight, effects = NO_EFFECTS }: Readonly<Atmosphere>): readonly Effect[] {
  return daylight ? mergeEffects(daylight.effects, effects) : effects;
}

const MAX_REPEATS = 256;

const checkSunNames = /* @__PURE__ */ optionCheck<SunOptions>({
  heading: true,
  altitude: true,
  strength: true,
  shadows: true,
  shadowColour: true,
});
const checkWaterNames = /* @__PURE__ */ optionCheck<WaterOptions>({
  z: true,
  shallow: true,
  deep: true,
  clarity: true,
});
const checkSkyNames = /* @__PURE__ */ optionCheck<Sky>({ colour: true, panorama: true, panoramaRepeats: true });
const checkFogNames = /* @__PURE__ */ optionCheck<Fog>({ colour: true, start: true });

/** Throws if a sun casts shadows in a game that was built without them. */
export function requireShadowsFor(sun: Sun): Sun {
  if (typeof TILEPRISM_SHADOWS === 'undefined' || TILEPRISM_SHADOWS || !sun.shadows) return sun;
  return refuseWithout('shadows', 'A sun that casts shadows');
}

export function checkSun(sun: SunOptions): Sun {
  return requireShadowsFor(completeSun(sun));
}

export function completeSun(sun: SunOptions): Sun {
  if (typeof sun !== 'object' || sun === null) refuse('sun', 'an object such as { heading: 1 }', sun);
  const {
    heading = -2.5,
    altitude = 0.8,
    strength = 1,
    shadows = true,
    shadowColour = 0x949cc0,
  } = checkSunNames('sun', sun);
  checkColour('sun.shadowColour', shadowColour);
  return Object.freeze({
    heading: numberBetween('sun.heading', heading),
    altitude: numberFrom('sun.altitude', altitude, 0, Math.PI / 2),
    strength: numberFrom('sun.strength', strength, 0, 2),
    shadows: flag('sun.shadows', shadows),
    shadowColour,
  });
}

/** A number is the water's `z`. */
export function checkWater(water: number | WaterOptions): Water {
  const given = typeof water === 'object' && water !== null ? water : { z: numberBetween('water', water) };
  const { z, shallow = 0x58cfd0, deep = 0x17558f, clarity = 3 } = checkWaterNames<WaterOptions>('water', given);
  checkColour('water.shallow', shallow);
  checkColour('water.deep', deep);
  numberBetween('water.clarity', clarity, 0);
  return Object.freeze({ z: numberBetween('water.z', z), shallow, deep, clarity });
}

/** @param colourName What messages call the colour. */
export function checkSky(sky: Sky, colourName = 'sky.colour'): Sky {
  const { colour, panorama, panoramaRepeats } = checkSkyNames('sky', sky);
  if (colour !== undefined) checkColour(colourName, colour);
  if (!Number.isInteger(panoramaRepeats ?? 1)) refuse('panoramaRepeats', 'a whole number', panoramaRepeats);
  numberFrom('panoramaRepeats', panoramaRepeats ?? 1, 1, MAX_REPEATS);

  if (panorama !== undefined && !isPicture(panorama))
    refuse('panorama', 'a loaded Pixi texture or an image layer', panorama);
  return Object.freeze({ colour, panorama, panoramaRepeats });
}

function isPicture(given: Texture | ImageLayer): boolean {
  return Object(given) === given && ('kind' in given ? given.kind === 'image' : given.isTexture);
}

export function checkFog(fog: Fog, colourName = 'fog.colour', startName = 'fog.start'): Fog {
  const { colour, start } = checkFogNames('fog', fog);
  if (colour !== undefined) checkColour(colourName, colour);
  if (start !== undefined) numberFrom(startName, start, 0, 1);
  return Object.freeze({ colour, start });
}
