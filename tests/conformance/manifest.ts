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

/** One entry of the `manifest.json` of a folder of games: a map, and how its own game treats it. */
export interface GameEntry {
  readonly map: string;
  /** Of an LDtk project. */
  readonly level?: string;
  readonly kind: 'three-quarter' | 'interior' | 'overhead' | 'side';
  /** A text file with a character for the middle of each cell: `#` is solid, `.` is open, and others are not judged. */
  readonly solid: string;
  /** Layers that the game draws over the player. */
  readonly overheadLayers: readonly string[];
  /** Layers that the game never draws. */
  readonly hiddenLayers: readonly string[];
}

export function subjectOf({ map, level }: GameEntry): string {
  return level ? `${map}#${level}` : map;
}
