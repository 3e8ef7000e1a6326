import { OPTIONAL_PARTS, flag, optionCheck } from '@tileprism/core/internal';

/**
 * Each is `true` by default. `false` leaves a part of the library out of the bundle, and makes any use of it throw an
 * error that names the option, in development too.
 */
export interface PluginOptions {
  /** `world.snapshot` and `world.restore`. */
  readonly snapshots?: boolean;
  /** Lamps and darkness: an `ambient` or `indoors` colour other than white, from the game or from a map's property. */
  readonly lighting?: boolean;
  /**
   * Tile layers that are drawn tile by tile: those of maps that are not orthogonal, and those with tiles that are
   * stacked, offset or of another size than their cells.
   */
  readonly irregularTiles?: boolean;
  /** The options `cellByCell` and `directions` of `walker`. */
  readonly gridWalking?: boolean;
  /** A world's `gravityZ`. */
  readonly height?: boolean;
  /** Adding, changing and removing a map's objects and layers. Setting tiles and heights works without it. */
  readonly changingMaps?: boolean;
  /** The shadows of a sun, which `diorama()` and `setDaylight` have by default. Only raised views download them anyway. */
  readonly shadows?: boolean;
}

const checkOptions = optionCheck<PluginOptions>({
  snapshots: true,
  lighting: true,
  irregularTiles: true,
  gridWalking: true,
  height: true,
  changingMaps: true,
  shadows: true,
});

/** Vite's `define` for the parts that the options leave out. */
export function definesFor(options: PluginOptions): Record<string, string> {
  const wanted: Record<string, boolean | undefined> = { ...checkOptions("The plugin's options", options) };
  const leftOut = Object.entries(OPTIONAL_PARTS).filter(
    ([part]) => wanted[part] !== undefined && !flag(part, wanted[part]),
  );
  return Object.fromEntries(leftOut.map(([, global]) => [global, 'false']));
}
