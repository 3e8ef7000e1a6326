import { CHUNK_SHIFT, CHUNK_SIZE } from '../map/cell-chunks.js';
import type { Cell } from '../map/grid.js';
import type { World } from '../world/world.js';
import { fillBits, findNext, findPrevious } from './bit-rows.js';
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
/** One more than the widest row takes, as a search may begin just past its end. */
const ROW_WORDS = 2 * (FARTHEST >> CHUNK_SHIFT) + 3;
/** The numbers in a sector: its least and greatest slope, and the first and last cell of the run that it leaves. */
const SECTOR = 4;

/**
 * Shadowcasting, a row at a time and 32 cells to a word. A sector is a fan of rays from the middle of the eye's cell,
 * and a slope is columns per row. A run of open cells is a rectangle, and so convex: the rays that come in through an
 * opening reach every middle that lies between them, and leave unless they meet one of its ends.
 */
export class Shadowcaster {
  // The present row's bits, counted from the bitmap's first word.
  readonly #blocks = new Int32Array(ROW_WORDS);
  /** Set where no ray passes between a cell and the one to its west. */
  readonly #cuts = new Int32Array(ROW_WORDS);
  /** Set where none comes in from the row before. */
  readonly #shut = new Int32Array(ROW_WORDS);
  /** The cells whose middles are seen, and those that a ray touches, which are seen if they are blocks. */
  readonly #reached = new Int32Array(ROW_WORDS);
  readonly #touched = new Int32Array(ROW_WORDS);
  /** The words of the chunks that the row crosses. */
  readonly #chunks: Int32Array[] = [];
  #sectors = new Float64Array(256 * SECTOR);
  #nextSectors = new Float64Array(256 * SECTOR);
  /** In the row's bits: the eye's column, and the first and last cell that is in range. */
  #eye = 0;
  #first = 0;
  #last = 0;

  /**
   * Sets the cells of a bitmap that are seen from one of them.
   * @param reaches For each number of rows away, how many columns away the range ends.
   */
  cast(world: World, walls: Walls, eye: Cell, reaches: Int32Array, seen: CellBitmap): void {
    const eyeRow = eye.row;
    this.#eye = eye.column - seen.firstColumn;
    for (let step = -1; step <= 1; step += 2) {
      const lastDepth = step < 0 ? eyeRow - seen.row : seen.row + seen.rows - 1 - eyeRow;
      let count = 1;
      for (let depth = 0, row = eyeRow; depth <= lastDepth && count > 0; depth++, row += step) {
        this.#first = Math.max(this.#eye - reaches[depth]!, seen.column - seen.firstColumn);
        this.#last = Math.min(this.#eye + reaches[depth]!, seen.column + seen.columns - 1 - seen.firstColumn);
        this.#readRow(world, walls, seen, row, depth === 0 ? 0 : step);
        count = depth === 0 ? this.#crossEyeRow() : this.#crossRow(depth, count);
        this.#writeRow(seen, row);
      }
    }
  }

  /** @param step From the row before to this one, or 0 for the eye's row. */
  #readRow(world: World, walls: Walls, { firstColumn, stride }: CellBitmap, row: number, step: number): void {
    const chunks = this.#chunks;
    const down = row & (CHUNK_SIZE - 1);
    const isNewChunk = step === 0 || down === (step > 0 ? 0 : CHUNK_SIZE - 1);
    for (let index = 0, carry = 0; index < stride; index++) {
      // Going north, rays come in through the north side of the row before.
      const wallsBefore = step < 0 ? chunks[index]![Plane.northWalls + ((down + 1) & (CHUNK_SIZE - 1))]! : 0;
      if (isNewChunk) chunks[index] = walls.chunkAt(world, firstColumn + (index << CHUNK_SHIFT), row).words;
      const words = chunks[index]!;
      let blocks = words[Plane.blocks + down]!;
      // An eye in a wall looks out of it.
      if (step === 0 && index === this.#eye >> CHUNK_SHIFT) blocks &= ~(1 << this.#eye);
      this.#blocks[index] = blocks & ~words[Plane.absent + down]!;
      this.#cuts[index] = blocks | (blocks << 1) | carry | words[Plane.westWalls + down]!;
      this.#shut[index] = blocks | (step < 0 ? wallsBefore : words[Plane.northWalls + down]!);
      this.#reached[index] = this.#touched[index] = 0;
      carry = blocks >>> 31;
    }
  }

  #writeRow({ words, start, stride, row: top }: CellBitmap, row: number): void {
    for (let index = 0, at = start + (row - top) * stride; index < stride; index++, at++) {
      words[at] = this.#reached[index]! | (this.#touched[index]! & this.#blocks[index]!);
    }
  }

  /** Returns the number of sectors that leave the row. */
  #crossEyeRow(): number {
    const eye = this.#eye;
    const west = findPrevious(this.#cuts, this.#first, eye);
    const east = findNext(this.#cuts, eye + 1, this.#last, 0) - 1;
    fillBits(this.#reached, west, east);
    fillBits(this.#touched, Math.max(west - 1, this.#first), Math.min(east + 1, this.#last));
    const sectors = this.#sectors;
    sectors[0] = 2 * (west - eye) - 1;
    sectors[1] = 2 * (east - eye) + 1;
    sectors[2] = west;
    sectors[3] = east;
    return 1;
  }

  /** Takes so many sectors through the row that is `depth` from the eye's, and returns the number that leave it. */
  #crossRow(depth: number, count: number): number {
    const eye = this.#eye;
    const first = this.#first;
    const last = this.#last;
    // Each opening adds at most one sector.
    const most = (count + last - first + 1) * SECTOR;
    if (this.#nextSectors.length < most) this.#nextSectors = new Float64Array(2 * most);
    const sectors = this.#sectors;
    const next = this.#nextSectors;
    const near = depth - 0.5;
    const far = depth + 0.5;
    const perNear = 1 / near;
    const perFar = 1 / far;
    let length = 0;
    for (let at = 0; at < count * SECTOR; at += SECTOR) {
      const least = sectors[at]!;
      const greatest = sectors[at + 1]!;
      let firstTouched = Math.max(eye + (Math.ceil(least * near - 0.5 - TIE) | 0), first);
      let lastTouched = Math.min(eye + (Math.floor(greatest * near + 0.5 + TIE) | 0), last);
      // A ray goes on only from a cell of the last run, so none slips between two walls that meet at a corner.
      const end = Math.min(lastTouched, sectors[at + 3]! | 0);
      let start = Math.max(firstTouched, sectors[at + 2]! | 0);
      while (start <= end && (start = findNext(this.#shut, start, end, -1)) <= end) {
        const west = findPrevious(this.#cuts, first, start);
        const east = findNext(this.#cuts, start + 1, last, 0) - 1;
        const afterOpening = findNext(this.#shut, start, Math.min(east, end), 0);
        let from = (start - eye - 0.5) * perNear;
        let to = (afterOpening - eye - 0.5) * perNear;
        if (from < least) from = least;
        if (to > greatest) to = greatest;
        const firstMiddle = eye + (Math.ceil(from * depth - TIE) | 0);
        const lastMiddle = eye + (Math.floor(to * depth + TIE) | 0);
        fillBits(this.#reached, Math.max(firstMiddle, west), Math.min(lastMiddle, east));

        const westEnd = (west - eye - 0.5) * perFar;
        const eastEnd = (east - eye + 0.5) * perFar;
        if (from < westEnd + TIE) {
          from = westEnd;
          firstTouched = Math.min(firstTouched, Math.max(west - 1, first));
        }
        if (to > eastEnd - TIE) {
          to = eastEnd;
          lastTouched = Math.max(lastTouched, Math.min(east + 1, last));
        }
        if (from < to + TIE) {
          next[length++] = from;
          next[length++] = to;
          next[length++] = west;
          next[length++] = east;
        }
        start = afterOpening;
      }
      fillBits(this.#touched, firstTouched, lastTouched);
    }
    this.#sectors = next;
    this.#nextSectors = sectors;
    return length / SECTOR;
  }
}
