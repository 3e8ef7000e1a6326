import { readFileSync } from 'node:fs';
import tileprism, { type PluginOptions } from '@tileprism/vite-plugin';
import type { Program } from './bundle.js';

export interface SizeCase extends Program {
  name: string;
  /** In kB, gzipped. */
  target?: number;
}

/** LDtk, Tiled worlds, zstd, zlib and the heights that `saveMap` stores. */
const FOR_OTHER_MAPS = /\/formats\/(?:ldtk\/index|tiled\/world|zstd\/frames|tiled\/heights|compression\/inflate)\.js$/;
/** What a baked map fetches only if `load` is given `guess`, `traits` or `project`. */
const FOR_LOAD_OPTIONS = /^\0tileprism\/lazy\//;
/** Aseprite files, and pictures that the browser's own decoder cannot be used for. */
const FOR_OTHER_IMAGES = /\/(?:aseprite\/draw|fallback\/decode)\.js$/;

const anyOf = (...patterns: RegExp[]) => new RegExp(patterns.map(({ source }) => source).join('|'));
const sample = (name: string) => readFileSync(new URL(`game/public/${name}`, import.meta.url));

const ENGINE = "export { World, walker } from '@tileprism/core';";
const VIEW = "export { WorldView, flat } from '@tileprism/render';";

export const LOADER: SizeCase = {
  name: 'core: loadMap, for a TMX map in CSV',
  source: "export { loadMap } from '@tileprism/core';",
  neverImports: anyOf(FOR_OTHER_MAPS, FOR_OTHER_IMAGES),
};

export const BAKED: SizeCase = {
  name: 'core: World, walker and a baked map',
  source: `import island from './island.tmx'; export const load = () => island.load(); ${ENGINE}`,
  files: { 'island.tmx': sample('island.tmx'), 'colours.png': sample('colours.png') },
  plugins: [tileprism()],
  neverImports: anyOf(FOR_LOAD_OPTIONS, FOR_OTHER_IMAGES),
};

export const FLAT: SizeCase = {
  name: 'render: WorldView and flat, without core',
  source: VIEW,
  without: /^@tileprism\/core/,
  neverImports: FOR_OTHER_IMAGES,
};

export const EVERYTHING: SizeCase = {
  name: 'core, render and controls: every export and lazy chunk',
  source: ['core', 'render', 'controls'].map((name) => `export * from '@tileprism/${name}';`).join('\n'),
};

const READ_AT_RUN_TIME = { ...LOADER, name: 'core: World, walker and loadMap', source: LOADER.source + ENGINE };

/** A flat game has no code for shadows anyway. */
const NO_OPTIONAL_PARTS: Required<Omit<PluginOptions, 'shadows'>> = {
  snapshots: false,
  lighting: false,
  irregularTiles: false,
  gridWalking: false,
  height: false,
  changingMaps: false,
};

const PARTS = Object.keys(NO_OPTIONAL_PARTS);

/** A map, `World`, `walker`, `WorldView` and `flat`. */
function flatGame(core: SizeCase, options?: PluginOptions): Program {
  return { ...core, source: core.source + VIEW, plugins: options ? [tileprism(options)] : [] };
}

export const bakedGame = (options: PluginOptions) => flatGame(BAKED, options);

/** The same in Mode 7. */
export function raisedGame(options: PluginOptions): Program {
  const game = bakedGame(options);
  return { ...game, source: game.source.replace('flat', 'mode7') };
}

/** In kB, gzipped, for a flat game. */
const TARGET = 110;

const row = (needs: string, game: Program): SizeCase => ({ ...game, name: `flat game: ${needs}`, target: TARGET });

export const SIZE_CASES: SizeCase[] = [
  row('loadMap at run time; no plugin', flatGame(READ_AT_RUN_TIME)),
  row('loadMap at run time; plugin, every option false', flatGame(READ_AT_RUN_TIME, NO_OPTIONAL_PARTS)),
  row('baked map; plugin, no options', bakedGame({})),
  ...PARTS.map((part) => row(`baked map; plugin, ${part}: false`, bakedGame({ [part]: false }))),
  row('baked map; plugin, every option false', bakedGame(NO_OPTIONAL_PARTS)),
  LOADER,
  READ_AT_RUN_TIME,
  BAKED,
  FLAT,
  EVERYTHING,
];
