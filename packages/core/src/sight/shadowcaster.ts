import { CHUNK_SIZE } from '../map/cell-chunks.js';
import type { Cell } from '../map/grid.js';
import type { World } from '../world/world.js';
import { copyBits, fillBits, findNext, findPrevious } from './bit-rows.js';
import type { CellBitmap } from './cell-bitmap.js';
import { Plane } from './wall-chunk.js';
import type { Walls } from './walls.js';

/** In cells: how far anyone can see along a row or a column. */
export const FARTHEST = 1024;
/**
 * Every slope is a ratio of whole numbers up to `2 * FARTHEST + 1`, so two that differ do so by far more than this, and
 * rounding by far less. Comparing within it is therefore exact.
 */
const TIE = 1e-9;
/** More columns than a ray strays. With it added, `| 0` rounds down, which is much faster than `Math.floor`. */
const BIAS = 8192;
/** The numbers in a sector: its least and greatest slope, and the first and last cell of the run that it leaves. */
const SECTOR = 4;

/**
 * Shadowcasting, a row at a time and 32 cells to a word. A sector is a fan of rays from the middle of the eye's cell,
 * and a slope is columns per row. A run of open cells is a rectangle, and so convex: the rays that come in through an
 * opening reach every middle that lies between them, and leave unless they meet one of its ends.
 *
 * Columns count from the first bit of the bitmap's rows.
 */
export class Shadowcaster {
  /** The words of the chunks that the present row crosses. */
  readonly #chunks: Int32Array[] = [];
  #hasThinWalls = false;
  /** Those that enter the present row, and those that leave it. */
  #sectors = new Float64Array(256 * SECTOR);
  #nextSectors = new Float64Array(256 * SECTOR);

  /**
   * Sets the cells of a bitmap that are seen from one of them.
   * @param reaches For each number of rows away, how many columns away the range ends.
   */
  cast(world: World, walls: Walls, { column, row }: Cell, reaches: Int32Array, seen: CellBitmap): void {
    const { words, stride } = seen;
    const chunks = this.#chunks;
    const eye = (column - seen.firstColumn) | 0;
    const start = seen.start + ((row - seen.row) | 0) * stride;
    const first = seen.column - seen.firstColumn;
    const last = first + seen.columns - 1;
    const down = row & (CHUNK_SIZE - 1);
    this.#findChunks(world, walls, seen, row);
    const west = findPrevious(chunks, Plane.westwards + down, first, eye - 1) + 1;
    const east = findNext(chunks, Plane.eastwards + down, eye + 1, last, 0) - 1;
    fillBits(words, start, west, east);
    copyBits(words, start, chunks, Plane.walls + down, Math.max(west - 1, first), Math.min(east + 1, last));

    for (let step = -1, chunkRow = row & -CHUNK_SIZE; step <= 1; step += 2) {
      const sectors = this.#sectors;
      sectors[0] = 2 * (west - eye) - 1;
      sectors[1] = 2 * (east - eye) + 1;
      sectors[2] = west;
      sectors[3] = east;
      chunkRow = this.#sweep(world, walls, reaches, seen, eye, row | 0, step, chunkRow);
    }
  }

  #findChunks(world: World, walls: Walls, { firstColumn, stride }: CellBitmap, row: number): void {
    this.#hasThinWalls = false;
    for (let index = 0; index < stride; index++) {
      const { words, hasObjects } = walls.chunkAt(world, firstColumn + index * CHUNK_SIZE, row);
      this.#chunks[index] = words;
      this.#hasThinWalls ||= hasObjects;
    }
  }

  /**
   * Takes one sector from the eye's row to the end of the range, northwards with a `step` of -1 or else southwards.
   * @param foundRow The first row of the chunks that were last found. It returns the same.
   */
  #sweep(
    world: World,
    walls: Walls,
    reaches: Int32Array,
    seen: CellBitmap,
    eye: number,
    eyeRow: number,
    step: number,
    foundRow: number,
  ): number {
    const { words, stride } = seen;
    const chunks = this.#chunks;
    const { eastwards, westwards, walls: blocks } = Plane;
    const inwards = step < 0 ? Plane.northwards : Plane.southwards;
    const leftmost = seen.column - seen.firstColumn;
    const rightmost = leftmost + seen.columns - 1;
    const eyeStart = seen.start + (eyeRow - seen.row) * stride;
    const lastDepth = step < 0 ? eyeRow - seen.row : seen.row + seen.rows - 1 - eyeRow;
    let sectors = this.#sectors;
    let next = this.#nextSectors;
    let chunkRow = foundRow;
    let perNear = 2;
    for (let depth = 1, length = SECTOR; depth <= lastDepth && length > 0; depth++) {
      const row = eyeRow + step * depth;
      const down = row & (CHUNK_SIZE - 1);
      if (row - down !== chunkRow) this.#findChunks(world, walls, seen, (chunkRow = row - down));
      const start = eyeStart + step * depth * stride;
      const reach = reaches[depth]!;
      const first = Math.max(eye - reach, leftmost);
      const last = Math.min(eye + reach, rightmost);
      const near = depth - 0.5;
      const perFar = 1 / (depth + 0.5);
      // Each cell adds at most one sector.
      const most = length + (last - first + 1) * SECTOR;
      if (next.length < most) next = new Float64Array(2 * most);
      let nextLength = 0;
      for (let at = 0; at < length; at += SECTOR) {
        const least = sectors[at]!;
        const greatest = sectors[at + 1]!;
        let firstTouched = Math.max(eye + BIAS - ((BIAS + 0.5 + TIE - least * near) | 0), first);
        let lastTouched = Math.min(eye - BIAS + ((BIAS + 0.5 + TIE + greatest * near) | 0), last);
        // A ray goes on only from a cell of the last run, so none slips between two walls that meet at a corner.
        const lastEntry = Math.min(lastTouched, sectors[at + 3]! | 0);
        let entry = Math.max(firstTouched, sectors[at + 2]! | 0);
        while (entry <= lastEntry && (entry = findNext(chunks, inwards + down, entry, lastEntry, -1)) <= lastEntry) {
          const west = findPrevious(chunks, westwards + down, first, entry - 1) + 1;
          const east = findNext(chunks, eastwards + down, entry + 1, last, 0) - 1;
          let afterEntry = Math.min(east, lastEntry) + 1;
          if (this.#hasThinWalls) afterEntry = findNext(chunks, inwards + down, entry, afterEntry - 1, 0);
          let from = (entry - eye - 0.5) * perNear;
          let to = (afterEntry - eye - 0.5) * perNear;
          if (from < least) from = least;
          if (to > greatest) to = greatest;
          const firstMiddle = Math.max(eye + BIAS - ((BIAS + TIE - from * depth) | 0), west);
          const lastMiddle = Math.min(eye - BIAS + ((BIAS + TIE + to * depth) | 0), east);
          if (firstMiddle <= lastMiddle) fillBits(words, start, firstMiddle, lastMiddle);

          const westEnd = (west - eye - 0.5) * perFar;
          const eastEnd = (east - eye + 0.5) * perFar;
          if (from < westEnd + TIE) {
            from = westEnd;
            if (west > first && west <= firstTouched) firstTouched = west - 1;
          }
          if (to > eastEnd - TIE) {
            to = eastEnd;
            if (east < last && east >= lastTouched) lastTouched = east + 1;
          }
          if (from < to + TIE) {
            next[nextLength++] = from;
            next[nextLength++] = to;
            next[nextLength++] = west;
            next[nextLength++] = east;
          }
          entry = afterEntry;
        }
        if (firstTouched <= lastTouched) copyBits(words, start, chunks, blocks + down, firstTouched, lastTouched);
      }
      const spent = sectors;
      sectors = next;
      next = spent;
      length = nextLength;
      perNear = perFar;
    }
    this.#sectors = sectors;
    this.#nextSectors = next;
    return chunkRow;
  }
}
