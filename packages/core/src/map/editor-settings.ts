import type { IntGrid } from './auto-rules.js';

/** What a map's file holds for its editor alone. It is kept for saving and for painting. */
export interface EditorSettings {
  /** The ids that Tiled gives out next. They stay above those of deleted layers and objects. */
  readonly nextLayerId?: number;
  readonly nextObjectId?: number;
  readonly compressionLevel?: number;
  /** The size, in cells, of the chunks in which Tiled saves an infinite map. */
  readonly chunkSize?: { readonly width: number; readonly height: number };
  /** Where Tiled last exported the map, resolved from the map's file, and in which format. */
  readonly export?: { readonly url?: string; readonly format: string };
  /** Those of an LDtk level, with their rules. */
  readonly intGrids?: readonly IntGrid[];
}
