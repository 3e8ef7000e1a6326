import { checkColour, numberBetween, numberFrom, optionCheck, refuse } from '../arguments.js';

/** The colour, `0xRRGGBB`, of ground at a height in world pixels. Between two stops the colours blend. */
export interface RampStop {
  readonly z: number;
  readonly colour: number;
}

export interface SunOptions {
  /** The direction in which it stands, in radians. -2.5 by default, which is north-west, as on a relief map. */
  readonly heading?: number;
  /** Radians above the horizon, up to π/2. 0.8 by default. */
  readonly altitude?: number;
  /** From 0, which shades nothing, to 2. 1 by default. Level ground is equally bright under any sun. */
  readonly strength?: number;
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

/** How heights look. One such object can serve `voxel` and `heightTint`, so that the two agree. */
export interface LandscapeOptions {
  /** From 1 to 16 stops, each higher than the last. By default from a beach at the water's edge up to snow 20 cells above. */
  readonly ramp?: readonly RampStop[];
  readonly sun?: SunOptions;
  /** Water covers all ground that lies below it. A number is its `z`. By default there is none. */
  readonly water?: number | WaterOptions;
}

const checkStopNames = /* @__PURE__ */ optionCheck<RampStop>({ z: true, colour: true });

const checkSunNames = /* @__PURE__ */ optionCheck<SunOptions>({ heading: true, altitude: true, strength: true });

const checkWaterNames = /* @__PURE__ */ optionCheck<WaterOptions>({
  z: true,
  shallow: true,
  deep: true,
  clarity: true,
});

/** Checked `LandscapeOptions`. */
export interface Landscape {
  rampFor(cellHeight: number): readonly RampStop[];
  /** The way to the sun, as long as its strength. */
  readonly sun: readonly [x: number, y: number, z: number];
  readonly water: Required<WaterOptions> | undefined;
}

export const MOST_STOPS = 16;
/** By cells above the water. */
const NATURAL_RAMP = [
  [-4, 0x8f8563],
  [0.4, 0xe3d29b],
  [1, 0x8dbb5c],
  [7, 0x4f8c45],
  [12, 0x7f8560],
  [16, 0x958d86],
  [20, 0xf4f6fa],
] as const;

export function landscapeOf(options: LandscapeOptions): Landscape {
  const ramp = options.ramp === undefined ? undefined : checkRamp(options.ramp);
  const water = options.water === undefined ? undefined : checkWater(options.water);
  return {
    rampFor(cellHeight) {
      // Without water, ground at 0 is grass.
      const shore = water?.z ?? -cellHeight;
      return ramp ?? NATURAL_RAMP.map(([cells, colour]) => ({ z: shore + cells * cellHeight, colour }));
    },
    sun: checkSun(options.sun === undefined ? {} : options.sun),
    water,
  };
}

function checkRamp(ramp: readonly RampStop[]): RampStop[] {
  if (typeof ramp?.map !== 'function' || ramp.length === 0 || ramp.length > MOST_STOPS) {
    refuse('ramp', `a list of 1 to ${MOST_STOPS} stops, such as { z: 0, colour: 0x8dbb5c }`, ramp);
  }
  return Array.from(ramp, (stop, index) => {
    const z = numberBetween(`ramp[${index}].z`, stop?.z, ramp[index - 1]?.z);
    checkColour(`ramp[${index}].colour`, checkStopNames(`ramp[${index}]`, stop).colour);
    return { z, colour: stop.colour };
  });
}

function checkSun(sun: SunOptions): Landscape['sun'] {
  if (typeof sun !== 'object' || sun === null) refuse('sun', 'an object such as { heading: 1 }', sun);
  const { heading = -2.5, altitude = 0.8, strength = 1 } = checkSunNames('sun', sun);
  numberBetween('sun.heading', heading);
  numberFrom('sun.altitude', altitude, 0, Math.PI / 2);
  const level = Math.cos(altitude) * numberFrom('sun.strength', strength, 0, 2);
  return [Math.cos(heading) * level, Math.sin(heading) * level, Math.sin(altitude) * strength];
}

function checkWater(water: number | WaterOptions): Required<WaterOptions> {
  const given: WaterOptions =
    typeof water === 'object' && water !== null ? water : { z: numberBetween('water', water) };
  const { z, shallow = 0x58cfd0, deep = 0x17558f, clarity = 3 } = checkWaterNames('water', given);
  checkColour('water.shallow', shallow);
  checkColour('water.deep', deep);
  return { z: numberBetween('water.z', z), shallow, deep, clarity: numberBetween('water.clarity', clarity, 0) };
}
