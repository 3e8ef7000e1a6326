/** A lamp. */
export interface Light {
  /** `0xRRGGBB`. */
  readonly colour: number;
  /** How far it reaches, in world pixels. */
  readonly radius: number;
  /** 1 is an ordinary lamp. */
  readonly strength: number;
}

/** `true` is a warm lamp of strength 1 that reaches five cells, an object says how it differs, and `false` is none. */
export type StatedLight = boolean | Partial<Light>;

const WARM = 0xffd9a0;
const CELLS_REACHED = 5;

/** Completes what is stated of a lamp, from the least specific to the most, one member at a time. */
export function resolveLight(cellHeight: number, stated: readonly (StatedLight | undefined)[]): Light | undefined {
  let light: Light | undefined;
  for (const members of stated) {
    if (members === undefined) continue;
    light ??= { colour: WARM, radius: CELLS_REACHED * cellHeight, strength: 1 };
    if (members !== true) light = members ? { ...light, ...members } : undefined;
  }
  return light && Object.freeze(light);
}
