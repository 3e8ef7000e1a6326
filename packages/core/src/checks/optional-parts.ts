import { TileprismError } from './error.js';

/**
 * The parts that tree shaking cannot tell are unused, since a method or an option reaches them. Each is listed by its
 * option in the Vite plugin, with the global that a bundler defines as `false` to leave it out. Code tests that global
 * where it uses the part, because not every bundler follows a constant from one module to another.
 */
export const OPTIONAL_PARTS = {
  snapshots: 'TILEPRISM_SNAPSHOTS',
  lighting: 'TILEPRISM_LIGHTING',
  irregularTiles: 'TILEPRISM_IRREGULAR_TILES',
  gridWalking: 'TILEPRISM_GRID_WALKING',
  height: 'TILEPRISM_HEIGHT',
  changingMaps: 'TILEPRISM_CHANGING_MAPS',
  shadows: 'TILEPRISM_SHADOWS',
} as const;

declare const TILEPRISM_SNAPSHOTS: boolean | undefined;
declare const TILEPRISM_LIGHTING: boolean | undefined;
declare const TILEPRISM_IRREGULAR_TILES: boolean | undefined;
declare const TILEPRISM_HEIGHT: boolean | undefined;
declare const TILEPRISM_CHANGING_MAPS: boolean | undefined;

// For the branches that a part has in other code. A bundler that does not follow these keeps only those branches.
export const HAS_SNAPSHOTS = typeof TILEPRISM_SNAPSHOTS === 'undefined' || TILEPRISM_SNAPSHOTS;
export const HAS_LIGHTING = typeof TILEPRISM_LIGHTING === 'undefined' || TILEPRISM_LIGHTING;
export const HAS_IRREGULAR_TILES = typeof TILEPRISM_IRREGULAR_TILES === 'undefined' || TILEPRISM_IRREGULAR_TILES;
export const HAS_HEIGHT = typeof TILEPRISM_HEIGHT === 'undefined' || TILEPRISM_HEIGHT;
export const HAS_CHANGING_MAPS = typeof TILEPRISM_CHANGING_MAPS === 'undefined' || TILEPRISM_CHANGING_MAPS;

/** @param use What the game asked for, as the subject of a sentence. */
export function refuseWithout(part: keyof typeof OPTIONAL_PARTS, use: string): never {
  const cure = `Remove \`${part}: false\` from the options of the Vite plugin, or ${OPTIONAL_PARTS[part]} from \`define\`.`;
  throw new TileprismError('unsupported', `${use} needs code that this game was built without. ${cure}`);
}
