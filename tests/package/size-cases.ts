import type { Program } from './bundle.js';

export interface SizeCase extends Program {
  name: string;
  /** In kB, gzipped. */
  target: number;
}

/** LDtk, Tiled worlds, zstd and the heights that `saveMap` stores. */
const FOR_OTHER_MAPS = /\/formats\/(?:ldtk\/index|tiled\/world|zstd\/frames|tiled\/heights)\.js$/;
const FOR_ALL_BUT_CSV = new RegExp(`${FOR_OTHER_MAPS.source}|/formats/compression/inflate\\.js$`);

export const LOADER: SizeCase = {
  name: 'core: loadMap, for a Tiled map in CSV',
  source: "export { loadMap } from '@tileprism/core';",
  neverImports: FOR_ALL_BUT_CSV,
  target: 35,
};

export const FLAT: SizeCase = {
  name: 'render: WorldView and flat(), without core',
  source: "export { WorldView, flat } from '@tileprism/render';",
  without: /^@tileprism\/core/,
  neverImports: /\/art\/aseprite\/draw\.js$/,
  target: 35,
};

export const EVERYTHING: SizeCase = {
  name: 'core, render and controls: every export and lazy chunk',
  source: ['core', 'render', 'controls'].map((name) => `export * from '@tileprism/${name}';`).join('\n'),
  target: 110,
};

export const SIZE_CASES: SizeCase[] = [
  LOADER,
  { ...LOADER, name: 'core: loadMap, for one in zlib or gzip', neverImports: FOR_OTHER_MAPS },
  { ...LOADER, name: 'core: loadMap and World, for CSV', source: "export { World, loadMap } from '@tileprism/core';" },
  FLAT,
  EVERYTHING,
];
