/** A lamp. */
export interface Light {
  /** `0xRRGGBB`. */
  readonly colour: number;
  /** How far it reaches, in world pixels. */
  readonly radius: number;
  /** 1 is an ordinary lamp. */
  readonly strength: number;
}

/**
 * `true` is a warm lamp of strength 1 that reaches five cells, an object says how it differs, and `false` is none.
 *
 * Any tile, layer or object, a point too, can state one in the editor:
 *
 * - `light` as `true`, for the default lamp, whose colour is `0xffd9a0`.
 * - `light` as a colour, whose alpha is ignored.
 * - `light` as a class with any of `colour`, `radius` and `strength`. Without the Tiled project, the members that were
 *   left unchanged have the defaults above.
 * - `lightColour`, `lightRadius` and `lightStrength`, which need no class and win over the members of `light`.
 * - `colour`, `radius` and `strength`, on an object of the class `Light` or `Lamp`, or on an LDtk entity that is so
 *   named or tagged.
 * - `light` as `false`, for no lamp whatever its tile or layer says.
 *
 * `color` and `intensity` are read too, in any case, and so are names such as `light_radius`. An object's lamp takes
 * the members that it leaves out from its tile's, and that from its layer's.
 *
 * The light between lamps is no trait. The map's own colour properties `ambient` and `indoors` set it.
 *
 * @example
 * const legend = { '*': { light: { colour: 0xff4000, radius: 48 } } };
 */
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
