import { checkColour, numberBetween, optionCheck, refuse } from '../checks/arguments.js';

/** The colour, `0xRRGGBB`, of ground at a height in world pixels. Between two stops the colours blend. */
export interface RampStop {
  /** The height, in world pixels. */
  readonly z: number;
  /** As `0xRRGGBB`. */
  readonly colour: number;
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

const checkStopNames = /* @__PURE__ */ optionCheck<RampStop>({ z: true, colour: true });

/** From a beach at the water's edge up to snow. Without water, ground at 0 is grass. */
export function naturalRamp(cellHeight: number, waterLevel = -cellHeight): RampStop[] {
  return NATURAL_RAMP.map(([cells, colour]) => ({ z: waterLevel + cells * cellHeight, colour }));
}

export function checkRamp(ramp: readonly RampStop[]): RampStop[] {
  if (typeof ramp?.map !== 'function' || ramp.length === 0 || ramp.length > MOST_STOPS) {
    refuse('ramp', `a list of 1 to ${MOST_STOPS} stops, such as { z: 0, colour: 0x8dbb5c }`, ramp);
  }
  return Array.from(ramp, (stop, index) => {
    const z = numberBetween(`ramp[${index}].z`, stop?.z, ramp[index - 1]?.z);
    checkColour(`ramp[${index}].colour`, checkStopNames(`ramp[${index}]`, stop).colour);
    return { z, colour: stop.colour };
  });
}
