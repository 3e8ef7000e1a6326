import type { Rect } from '@tileprism/core';

/** One entry of a corpus's `manifest.json`. Paths are from the corpus's folder. */
export interface Entry {
  readonly map: string;
  readonly format: 'tmx' | 'tmj' | 'world' | 'ldtk' | 'aseprite-json' | 'texturepacker-json';
  readonly features: readonly string[];
  /** Tiled's picture of the map, or of all the maps of a world. */
  readonly reference: string | null;
  readonly referenceRect?: Rect;
  /** Layers that the reference leaves out. */
  readonly hiddenLayers: readonly string[];
  /** LDtk's pictures, one for each layer of each level. */
  readonly editorExports?: readonly string[];
}

/** The outcome of one check. */
export interface Finding {
  readonly subject: string;
  readonly passed: boolean;
  readonly detail: string;
  /** Ours, the reference and their difference side by side, as a PNG in a `data:` URL. */
  readonly picture?: string;
}
