import { CHUNK_SIZE } from '../map/cell-chunks.js';
import type { Cell } from '../map/grid.js';

/** Where each kind of row begins in `WallChunk.words`. */
export const Plane = { blocks: 0, westWalls: CHUNK_SIZE, northWalls: 2 * CHUNK_SIZE, absent: 3 * CHUNK_SIZE } as const;

/**
 * What stops sight in 32 × 32 cells: blocks, which fill a cell, and thin walls, which lie between two. A cell of a level
 * that has not arrived is a block that is `absent`, and is never seen.
 */
export class WallChunk {
  /** For each `Plane`, a word for each row with a bit for each column. */
  readonly words = new Int32Array(4 * CHUNK_SIZE);
  /** In the map's own cells, with the place of each in the chunk. A door is a block while it is shut. */
  readonly doors: (Cell & { readonly across: number; readonly down: number })[] = [];
  /** Whether the blocks of some doors have been taken out. */
  hasOpenDoors = false;
  hasObjects = false;

  /** Places are counted from the chunk's corner. */
  set(plane: number, across: number, down: number, isSet = true): void {
    if (isSet) this.words[plane + down]! |= 1 << across;
    else this.words[plane + down]! &= ~(1 << across);
  }
}
