// The sun, the water, the sky, the fog and the effects. They belong to a view, and a projection's own options overrule them.

import type { ImageLayer } from '@tileprism/core';
import { refuseWithout } from '@tileprism/core/internal';
import type { Texture } from 'pixi.js';
import { checkColour, flag, numberBetween, numberFrom, optionCheck, refuse } from '../checks/arguments.js';
import { type Effect, NO_EFFECTS, mergeEffects } from './effect.js';
import type { Shroud } from './shroud.js';

/** See `OPTIONAL_PARTS`. */
declare const TILEPRISM_SHADOWS: boolean | undefined;

/**
 * A sun. It shades slopes, cliffs and the sides of blocks, and level ground in its light keeps its own colours. Without
 * one, each side has a fixed shade.
 *
 * Blocks, terrain, storeys, ceilings, doors and popped-up things cast shadows, on screen or off it, and also while they
 * are faded. A sprite casts its outline, as if it had turned to face the sun.
 *
 * - Shadows have 16 texels to a cell, fixed to the world, for about 60 cells around the camera's point. Farther ones
 *   are coarser, and all are when zoomed far out. The shadow map takes up to 8 MB.
 * - A sun below 0.15 radians casts the shadows of one that high. One straight overhead casts none from sprites.
 * - What is less than half opaque casts none, and nor does what flies 16 cells above the highest thing on the map.
 * - The walls of a popped-up room let the sun in, as they let the eye in.
 * - In a world seen from the side the sun always stands in front, with east on the right. The ground, the actors and
 *   the layers around them shadow the ground's top and the tile layers behind it. Images and layers with parallax count
 *   as far away, and a layer that holds both ground and backdrop takes no shadows.
 */
export interface SunOptions {
  /**
   * The direction in which it stands, in radians clockwise from east. -2.5 by default, which is north-west, as on a
   * relief map.
   */
  readonly heading?: number;
  /** Radians above the horizon, up to π/2. 0.8 by default. */
  readonly altitude?: number;
  /** From 0, which shades nothing, to 2. 1 by default. Level ground in sunlight is equally bright under any sun. */
  readonly strength?: number;
  /**
   * Whether it casts shadows. True by default. `false` leaves only the shading, which costs nothing. Every raised view
   * downloads the code for shadows, unless the Vite plugin is given `shadows: false`.
   */
  readonly shadows?: boolean;
  /**
   * The `0xRRGGBB` that multiplies the ambient light in a shadow, at a strength of 1. A bluish grey by default.
   *
   * Lamps therefore fill a shadow. It leaves the light of `view.indoors` alone.
   */
  readonly shadowColour?: number;
}

/**
 * A level sea, which covers all ground that is lower than its surface and goes on past the map's edges. Its waves move
 * with the world's time. A sprite that stands in it is hidden up to the surface, and an eye below the surface sees a
 * fog of the deep colour.
 *
 * It is only a picture: actors walk on the bed. `pick` gives the point on the surface, and `water: true`.
 */
export interface WaterOptions {
  /** The height of its surface, in world pixels. */
  readonly z: number;
  /** The `0xRRGGBB` with which it tints the ground just below its surface. Turquoise by default. */
  readonly shallow?: number;
  /** Its `0xRRGGBB` where no ground shows. Dark blue by default. */
  readonly deep?: number;
  /** How far one sees into it, in cells. 3 by default. */
  readonly clarity?: number;
}

/** The sky of raised views. It runs from its own colour at the top to the fog's at the horizon. */
export interface Sky {
  /** The `0xRRGGBB` of the top of the sky. */
  readonly colour?: number | undefined;
  /**
   * A picture that stands on the horizon all round, in front of the sky: a texture, or an image layer of the map.
   *
   * It shows only in perspective, with its left edge due east and its pixels square. The layer may be hidden.
   */
  readonly panorama?: Texture | ImageLayer | undefined;
  /** How many times the panorama goes into a full turn. 1 by default. */
  readonly panoramaRepeats?: number | undefined;
}

/**
 * Distance fog. In perspective it is complete at the projection's `range`. Without perspective it thickens up the
 * screen.
 */
export interface Fog {
  /** The `0xRRGGBB` into which the distance fades, which is also the sky's at the horizon. */
  readonly colour?: number | undefined;
  /** The share of the range at which it begins, from 0 up to 1 for no fog. By default 0.25, or 0.65 in the diorama. */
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
