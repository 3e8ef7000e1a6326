import { CHUNK_SHIFT, CHUNK_SIZE, forEachChunkPart, isEmpty } from '../../map/cell-chunks.js';
import { type CellRect, containsCell, intersect } from '../../map/cell-rect.js';
import { pageOf } from './occupied-pages.js';
import { BARRIER, FLAG_OF, LEDGE, type Piece, WALL } from './piece.js';
import type { SolidSpan } from './solid-span.js';

/** A first look at a page of squares. What lies outside the page is ignored. */
export interface Sketch {
  wall(column: number, row: number, spans: readonly SolidSpan[]): void;
  /** These squares may have pieces. */
  pieces(squares: CellRect): void;
}

export interface SquareSource {
  sketch(squares: CellRect, sketch: Sketch): void;
  wallsOn(column: number, row: number): readonly SolidSpan[];
  piecesOn(column: number, row: number): readonly Piece[];
}

/** V8 folds the constants of a module into its code, but reads imported ones at each use. */
const SIDE_SHIFT = CHUNK_SHIFT;
const SIDE = CHUNK_SIZE;
const SIDE_MASK = CHUNK_SIZE - 1;
const PAGE_SHIFT = 2 * SIDE_SHIFT;
const PAGE_LENGTH = 1 << PAGE_SHIFT;
/** The side of the largest rectangle whose walls can be read at once: a row of it is one word. */
export const WINDOW = 4;
/** The first page stands for all those that hold nothing, and is never written to. */
const BLANK = 0;
/** A square whose flags and pieces are worked out when it is next read. */
const STALE = 0x80;
/** The two bits below that one hold an index into `#layerSets`. */
const LAYER_SET_SHIFT = 5;
const MOST_LAYER_SETS = 4;
const WALL_BYTES = WALL * 0x01010101;
const UNPLAIN_BYTES = ((BARRIER | STALE) * 0x01010101) | 0;
/** Bytes after the last page, so that a window can be read from its last square. */
const SLACK = WINDOW * SIDE;
const MOST_DIRECTORY_BITS = 16;
/** Rays across an all but empty world would otherwise fill memory with notes of nothing. */
const MOST_BLANK_PAGES = 1 << 18;
/** When more squares than this change, starting afresh is quicker than finding them. */
const MOST_STALE_SQUARES = 1 << 20;
/** When more pages than this are unused, and most are, their memory is given back by starting afresh. */
const MOST_FREE_PAGES = 64;
const NO_PIECES: readonly Piece[] = [];

/**
 * The flags and pieces of the squares that have been read. Flags are bytes in pages of 32 × 32, all in one array, and a
 * flat directory says where a page starts. The directory has a limited size and repeats across the world, so each slot
 * also holds the key of the page that it speaks for now.
 */
export class SquareTable {
  /** Whether a wall that begins above the ground has been read. */
  hasRaisedWalls = false;
  readonly #source: SquareSource;
  readonly #starts = new Map<number, number>();
  readonly #blankKeys = new Set<number>();
  /** Where the pages start that have been dropped. */
  #freeStarts: number[] = [];
  #flags = new Uint8Array(2 * PAGE_LENGTH + SLACK);
  #words = new DataView(this.#flags.buffer);
  /** By page, then by square. */
  #pieces: ((readonly Piece[])[] | undefined)[] = [undefined];
  #recentPieces = NO_PIECES;
  /** The collision layers of squares whose barriers all have one. Index 0 is for the other squares, and for overflow. */
  readonly #layerSets = [0];
  /** A key and a start for each slot. */
  #directory = new Int32Array(0);
  #columnBits = 0;
  #columnMask = 0;
  #rowMask = 0;
  #left = 0;
  #top = 0;
  #right = 0;
  #bottom = 0;

  constructor(source: SquareSource) {
    this.#source = source;
  }

  /** Sets the squares outside which there is nothing. */
  cover({ column, row, columns, rows }: CellRect): void {
    [this.#left, this.#top, this.#right, this.#bottom] = [
      column | 0,
      row | 0,
      (column + columns) | 0,
      (row + rows) | 0,
    ];
    let [columnBits, rowBits] = [bitsFor(columns), bitsFor(rows)];
    while (columnBits + rowBits > MOST_DIRECTORY_BITS) {
      if (columnBits > rowBits) columnBits--;
      else rowBits--;
    }
    const length = 2 << (columnBits + rowBits);
    if (columnBits === this.#columnBits && length === this.#directory.length) return;
    [this.#columnBits, this.#columnMask, this.#rowMask] = [columnBits, (1 << columnBits) - 1, (1 << rowBits) - 1];
    this.#directory = new Int32Array(length);
    this.#vacateAll();
  }

  flagsAt(column: number, row: number): number {
    if (!(column >= this.#left && column < this.#right && row >= this.#top && row < this.#bottom)) return 0;
    // Finding the page may replace the array.
    const index = this.#startOf(column, row) + indexInPage(column, row);
    const flags = this.#flags[index]!;
    return flags < STALE ? flags : this.#settle(index, column, row);
  }

  /** True only if the page that holds a square is empty. */
  isBlank(column: number, row: number): boolean {
    return this.#startOf(column, row) === BLANK;
  }

  /** Bit `across + WINDOW * down` is set for each wall of a rectangle. It is -1 if any square may have a barrier for `mask`. */
  wallsIn(column: number, row: number, columns: number, rows: number, mask: number): number {
    const isOnOnePage = (column & SIDE_MASK) + columns <= SIDE && (row & SIDE_MASK) + rows <= SIDE;
    if (isOnOnePage && column >= this.#left && column < this.#right && row >= this.#top && row < this.#bottom) {
      const first = this.#startOf(column, row) + indexInPage(column, row);
      const words = this.#words;
      const kept = -1 >>> (32 - 8 * columns);
      // Rows past the last are read too, and masked out: a loop of varying length would cost more.
      const a = words.getInt32(first, true) & kept;
      const b = words.getInt32(first + SIDE, true) & kept & ((1 - rows) >> 31);
      const c = words.getInt32(first + 2 * SIDE, true) & kept & ((2 - rows) >> 31);
      const d = words.getInt32(first + 3 * SIDE, true) & kept & ((3 - rows) >> 31);
      const all = a | b | c | d;
      if ((all & UNPLAIN_BYTES) === 0) {
        return all === 0 ? 0 : wallBits(a) | (wallBits(b) << 4) | (wallBits(c) << 8) | (wallBits(d) << 12);
      }
    }
    return this.#wallsOneByOne(column, row, columns, rows, mask);
  }

  piecesAt(column: number, row: number): readonly Piece[] {
    if ((this.flagsAt(column, row) & ~WALL) === 0) return NO_PIECES;
    return this.#pieces[this.#startOf(column, row) >> PAGE_SHIFT]![indexInPage(column, row)]!;
  }

  /** Has these squares worked out again when they are next read. */
  forget(squares: CellRect): void {
    if (squares.columns * squares.rows > MOST_STALE_SQUARES) {
      this.#forgetAll();
      return;
    }
    forEachChunkPart(squares, (part) => {
      const start = this.#starts.get(keyOf(part.column, part.row));
      if (start === undefined || this.#holdsOnly(start, part)) this.#dropPage(part.column, part.row);
      else this.#markStale(start, part);
    });
  }

  /** Forgets the whole of each page that these squares reach into, and frees it for another. */
  drop(squares: CellRect): void {
    forEachChunkPart(squares, ({ column, row }) => this.#dropPage(column, row));
  }

  /** Whether a part of a page is one square, and the rest is empty. It may clear that square. */
  #holdsOnly(start: number, { column, row, columns, rows }: CellRect): boolean {
    if (columns * rows > 1) return false;
    this.#flags[start + indexInPage(column, row)] = 0;
    return isEmpty(this.#flags.subarray(start, start + PAGE_LENGTH), indexInPage(column, row));
  }

  #dropPage(column: number, row: number): void {
    const key = keyOf(column, row);
    const start = this.#starts.get(key);
    this.#starts.delete(key);
    this.#blankKeys.delete(key);
    this.#vacate(this.#slotOf(column, row));
    if (start === undefined) return;
    this.#pieces[start >> PAGE_SHIFT] = undefined;
    if (this.#freeStarts.push(start) > MOST_FREE_PAGES + 3 * this.#starts.size) this.#forgetAll();
  }

  #wallsOneByOne(column: number, row: number, columns: number, rows: number, mask: number): number {
    let walls = 0;
    for (let down = 0; down < rows; down++) {
      for (let across = 0; across < columns; across++) {
        const flags = this.flagsAt(column + across, row + down);
        const layerSet = flags >> LAYER_SET_SHIFT;
        if (flags & BARRIER && (layerSet === 0 || this.#layerSets[layerSet]! & mask)) return -1;
        walls |= (flags & WALL) << (across + WINDOW * down);
      }
    }
    return walls;
  }

  #slotOf(column: number, row: number): number {
    return (
      ((((row >> SIDE_SHIFT) & this.#rowMask) << this.#columnBits) | ((column >> SIDE_SHIFT) & this.#columnMask)) << 1
    );
  }

  #startOf(column: number, row: number): number {
    const slot = this.#slotOf(column, row);
    const directory = this.#directory;
    return directory[slot] === keyOf(column, row) ? directory[slot + 1]! : this.#enter(slot, column, row);
  }

  #enter(slot: number, column: number, row: number): number {
    const key = keyOf(column, row);
    const start = this.#starts.get(key) ?? (this.#blankKeys.has(key) ? BLANK : this.#build(column, row));
    this.#directory[slot] = key;
    this.#directory[slot + 1] = start;
    return start;
  }

  /** The lowest bit of a page's key is that of its slot's number, so no page has the key that is put here. */
  #vacate(slot: number): void {
    this.#directory[slot] = ~(slot >> 1);
  }

  #vacateAll(): void {
    for (let slot = 0; slot < this.#directory.length; slot += 2) this.#vacate(slot);
  }

  #forgetAll(): void {
    this.#starts.clear();
    this.#blankKeys.clear();
    this.#pieces = [undefined];
    this.#freeStarts = [];
    this.#flags = new Uint8Array(2 * PAGE_LENGTH + SLACK);
    this.#words = new DataView(this.#flags.buffer);
    this.#vacateAll();
  }

  #build(anyColumn: number, anyRow: number): number {
    const page = pageOf(anyColumn, anyRow);
    const start = this.#freeStarts.at(-1) ?? this.#pieces.length << PAGE_SHIFT;
    if (start + SLACK === this.#flags.length) {
      const larger = new Uint8Array(2 * start + SLACK);
      larger.set(this.#flags);
      this.#flags = larger;
      this.#words = new DataView(larger.buffer);
    }
    const flags = this.#flags.subarray(start, start + PAGE_LENGTH).fill(0);
    this.#source.sketch(page, {
      wall: (column, row, spans) => {
        this.hasRaisedWalls ||= spans.some(isRaised);
        if (containsCell(page, column, row)) flags[indexInPage(column, row)]! |= WALL;
      },
      pieces: (squares) => this.#markStale(start, intersect(squares, page)),
    });

    const key = keyOf(anyColumn, anyRow);
    if (flags.some((value) => value !== 0)) {
      if (this.#freeStarts.pop() === undefined) this.#pieces.push(undefined);
      this.#starts.set(key, start);
      return start;
    }
    if (this.#blankKeys.size >= MOST_BLANK_PAGES) this.#blankKeys.clear();
    this.#blankKeys.add(key);
    return BLANK;
  }

  #markStale(start: number, { column, row, columns, rows }: CellRect): void {
    for (let line = row; line < row + rows; line++) {
      const first = start + indexInPage(column, line);
      for (let index = first; index < first + columns; index++) this.#flags[index] = STALE;
    }
  }

  #settle(index: number, column: number, row: number): number {
    const pieces = this.#source.piecesOn(column, row);
    const walls = this.#source.wallsOn(column, row);
    this.hasRaisedWalls ||= walls.some(isRaised);
    let flags = walls.length > 0 ? WALL : 0;
    for (const { role, span } of pieces) flags |= FLAG_OF[role] | (span.isLedge ? LEDGE : 0);
    if (flags & BARRIER) flags |= this.#layerSetOf(pieces) << LAYER_SET_SHIFT;
    if (pieces.length > 0) {
      // The squares inside a large object can all share one list.
      const recent = this.#recentPieces;
      if (pieces.length !== recent.length || pieces.some((piece, at) => piece !== recent[at]))
        this.#recentPieces = pieces;
      const page = (this.#pieces[index >> PAGE_SHIFT] ??= Array.from({ length: PAGE_LENGTH }, () => NO_PIECES));
      page[index & (PAGE_LENGTH - 1)] = this.#recentPieces;
    }
    this.#flags[index] = flags;
    return flags;
  }

  #layerSetOf(pieces: readonly Piece[]): number {
    let layers = 0;
    for (const { role, span } of pieces) {
      if (FLAG_OF[role] !== BARRIER) continue;
      if (span.layer === 0) return 0;
      layers |= span.layer;
    }
    if (!this.#layerSets.includes(layers) && this.#layerSets.length < MOST_LAYER_SETS) this.#layerSets.push(layers);
    return Math.max(this.#layerSets.indexOf(layers), 0);
  }
}

function isRaised({ bottom }: SolidSpan): boolean {
  return bottom > 0;
}

/** Names the page that holds a square. The limit on cells leaves 16 bits for each axis. */
function keyOf(column: number, row: number): number {
  return ((row >> SIDE_SHIFT) << 16) | ((column >> SIDE_SHIFT) & 0xffff);
}

/** Enough bits, and at least one, to tell apart the pages that this many squares in a line can lie on. */
function bitsFor(squares: number): number {
  return 32 - Math.clz32((squares >> SIDE_SHIFT) + 1);
}

function indexInPage(column: number, row: number): number {
  return ((row & SIDE_MASK) << SIDE_SHIFT) | (column & SIDE_MASK);
}

/** Brings the wall flags of a word's four bytes together as four bits. */
function wallBits(word: number): number {
  return Math.imul(word & WALL_BYTES, 0x01020408) >>> 24;
}
