import { OPTIONAL_PARTS, flag, optionCheck } from '@tileprism/core/internal';

/**
 * Each is `true` by default. `false` leaves a part of the library out of the bundle, and makes any use of it throw an
 * error that names the option, in development too.
 *
 * Without the plugin, have the bundler define the option's global as `false`: `TILEPRISM_SNAPSHOTS`,
 * `TILEPRISM_LIGHTING`, `TILEPRISM_IRREGULAR_TILES`, `TILEPRISM_GRID_WALKING`, `TILEPRISM_HEIGHT`,
 * `TILEPRISM_CHANGING_MAPS` or `TILEPRISM_SHADOWS`.
 */
export interface PluginOptions {
  /** `world.snapshot` and `world.restore`. */
  readonly snapshots?: boolean;
  /**
   * Lamps and darkness: an `ambient` or `indoors` colour other than white, from the game or from a map's property, and
   * fog of war in a view.
   */
  readonly lighting?: boolean;
  /**
   * Tile layers that are drawn tile by tile: those of maps that are not orthogonal, and those with tiles that are
   * stacked, offset or of another size than their cells. So is a layer with more different tiles in sight than one
   * atlas holds, and in `renderMap` one with standing tiles. The error comes from the first frame that shows such a
   * layer, so try every level.
   */
  readonly irregularTiles?: boolean;
  /** The options `cellByCell` and `directions` of `walker`. */
  readonly gridWalking?: boolean;
  /** A world's `gravityZ`, and maps with a `base` or a `ramp`. */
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
