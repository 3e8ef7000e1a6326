import { bits, callable, oneOf } from '../checks/arguments.js';
import { optionCheck } from '../checks/option-check.js';

/** In the order of the eight numbers of a Wang tile. */
export const SIDES_AND_CORNERS = [
  'top',
  'top-right',
  'right',
  'bottom-right',
  'bottom',
  'bottom-left',
  'left',
  'top-left',
] as const;

/** A whole cell, or one of its sides or corners. On an isometric, staggered or hexagonal map, `top` faces the upper right. */
export type CellPart = 'cell' | (typeof SIDES_AND_CORNERS)[number];

/** A tile of a Wang set, as it is or turned in a way that its tileset allows. */
export interface TerrainTile {
  /** Its id in the map. */
  readonly id: number;
  /** Its {@link Flip} bits. */
  readonly flips: number;
}

/**
 * The options of {@link paintTerrain} and {@link fillTerrain}. They are for Wang sets: an LDtk project's rules and
 * seeds decide everything, so its layers refuse them.
 */
export interface TerrainOptions {
  /**
   * What to paint of each cell. `cell`, the default, is all its corners and sides, as with Ctrl held in Tiled. One
   * corner makes the smallest patch of a corner set, and one side a step of a road in an edge set.
   */
  readonly part?: CellPart;
  /** The name of the Wang set, where several have a colour of that name. By default, one in use nearby or else the first. */
  readonly set?: string;
  /** Varies the random choice among the tiles that fit, which otherwise follows from the cell alone. 0 by default. */
  readonly seed?: number;
  /**
   * Returns one of the tiles that fit a cell, in place of a random choice. They come by their ids, the turned ones
   * last. Use it for a pattern, as of 2 × 2 tiles.
   */
  readonly choose?: (tiles: readonly TerrainTile[], column: number, row: number) => TerrainTile;
}

const checkNames = /* @__PURE__ */ optionCheck<TerrainOptions>({ part: true, set: true, seed: true, choose: true });

export function checkOptions(options: TerrainOptions): TerrainOptions {
  const { part = 'cell', seed = 0, choose } = checkNames('The options', options);
  oneOf('part', part, ['cell', ...SIDES_AND_CORNERS]);
  bits('seed', seed);
  if (choose !== undefined) callable('choose', choose);
  return options;
}
