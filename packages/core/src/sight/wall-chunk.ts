import { CHUNK_SIZE } from '../map/cell-chunks.js';
import type { Cell } from '../map/grid.js';

/**
 * Where each kind of row begins in `WallChunk.words`. A cell's bit is set in the first four if sight cannot enter it
 * going that way, and in `walls` if it is a block that can be seen. A thin wall sets one bit to each of its sides.
 */
export const Plane = {
  eastwards: 0,
  westwards: CHUNK_SIZE,
  southwards: 2 * CHUNK_SIZE,
  northwards: 3 * CHUNK_SIZE,
  walls: 4 * CHUNK_SIZE,
} as const;

/** The planes of a cell that stops sight and is never seen, and those of a block. */
export const CLOSED: readonly number[] = [Plane.eastwards, Plane.westwards, Plane.southwards, Plane.northwards];
export const BLOCK: readonly number[] = [...CLOSED, Plane.walls];

/** A door's cell on the map and its place in the chunk. */
export interface ChunkDoor extends Cell {
  readonly across: number;
  readonly down: number;
  /** Those of its planes that nothing else sets, and so are clear while it is open. */
  readonly planes: readonly number[];
}

/** What stops sight in 32 × 32 cells. Places are counted from its corner. */
export class WallChunk {
  /** For each `Plane`, a word for each row with a bit for each column. */
  readonly words = new Int32Array(BLOCK.length * CHUNK_SIZE);
  readonly doors: ChunkDoor[] = [];
  hasOpenDoors = false;
  hasObjects = false;

  has(plane: number, across: number, down: number): boolean {
    return (this.words[plane + down]! & (1 << across)) !== 0;
  }

  /** It ignores a place that is outside the chunk. */
  set(planes: readonly number[], across: number, down: number, isSet = true): void {
    if (across < 0 || down < 0 || across >= CHUNK_SIZE || down >= CHUNK_SIZE) return;
    for (const plane of planes) {
      if (isSet) this.words[plane + down]! |= 1 << across;
      else this.words[plane + down]! &= ~(1 << across);
    }
  }
}
