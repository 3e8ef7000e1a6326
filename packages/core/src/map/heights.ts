import { callable, record, whole } from '../checks/arguments.js';
import { TileprismError } from '../checks/error.js';
import { CELL_LIMIT, CellChunks, chunkKey, forEachChunkPart, squareAt } from './cell-chunks.js';
import { type CellRect, NO_CELLS, enclose, intersect } from './cell-rect.js';
import { type Elevation, type ElevationListener, type HeightPatch, checkElevation, isElevation } from './elevation.js';

/** As many as a map file may have. */
const MOST_CELLS = 8192 * 8192;

/* Chunks hold the bits of each height, and these two views of one word convert them. */
const asHeight = /* @__PURE__ */ new Float32Array(1);
const asBits = /* @__PURE__ */ new Int32Array(asHeight.buffer);

/** What heights need from the map that holds them. */
export interface HeightsOwner {
  /** Where heights may be set. */
  readonly editable: CellRect;
  bounds(): CellRect;
  /** Called with cells that are all about to be set, even to the heights that they have. */
  claim(cells: CellRect): void;
  /** Whether to keep the first heights of what is edited. A streamed map has its levels for that. */
  keepsFirst(): boolean;
  /** Called before a change to cells that lie in one chunk. */
  willEdit(cells: CellRect): void;
  /** Called once the heights are in place, to have the listeners told. An empty rectangle tells them nothing. */
  edited(cells: CellRect): void;
}

/** A map's elevation, with what only the library may do to it. */
export class Heights implements Elevation {
  readonly listeners = new Set<ElevationListener>();
  /** The square of each chunk that has been edited, by its key. */
  readonly editedSquares = new Map<number, CellRect>();
  /** The bits of the heights that those squares first had. */
  readonly first = new CellChunks();
  /** Goes up whenever a height changes. */
  revision = 0;
  readonly #chunks = new CellChunks();
  readonly #owner: HeightsOwner;
  #lowest = 0;
  #highest = 0;

  constructor(owner: HeightsOwner) {
    this.#owner = owner;
  }

  get isLevel(): boolean {
    return this.#lowest === this.#highest;
  }

  get lowest(): number {
    return this.#lowest;
  }

  get highest(): number {
    return this.#highest;
  }

  at(column: number, row: number): number {
    if (this.#lowest === this.#highest) return 0;
    this.#chunks.getInto(asBits, column, row);
    return asHeight[0]!;
  }

  set(column: number, row: number, z: number): void {
    const area = this.#owner.editable;
    whole('column', column, area.column, area.column + area.columns - 1);
    whole('row', row, area.row, area.row + area.rows - 1);
    const isSame = Math.fround(checkElevation('z', z)) === this.at(column, row);
    const cell = { column, row, columns: 1, rows: 1 };
    this.#owner.claim(cell);
    if (isSame) return;
    this.#willEdit(cell);
    asHeight[0] = this.#admit(Math.fround(z));
    this.#chunks.set(column, row, asBits[0]!);
    this.#didEdit(cell);
    this.#owner.edited(cell);
  }

  /** Puts in heights that the map is made with, which count as no edit. Those off the map are left out. */
  start(patch: HeightPatch): void {
    forEachChunkPart(intersect(patch, this.#owner.editable), (part) => this.write(part, patch.heights, patch, false));
  }

  copy(cells: CellRect): Float32Array {
    return new Float32Array(this.#chunks.read(checkSize(checkRect(cells))).buffer);
  }

  /** The square of each chunk that may hold a height other than 0. */
  squares(): CellRect[] {
    return this.#chunks.squares();
  }

  fill(z: number | ((column: number, row: number) => number), cells = this.#owner.bounds()): void {
    const rect = checkSize(intersect(checkRect(cells), this.#owner.editable));
    if (typeof z !== 'function') checkElevation('z', z);
    const heights = typeof z === 'function' ? sample(z, rect) : z;
    let changed = NO_CELLS;
    this.#owner.claim(rect);
    forEachChunkPart(rect, (part) => (changed = enclose(changed, this.write(part, heights, rect))));
    this.#owner.edited(changed);
  }

  /**
   * Puts checked heights into part of one chunk, tells nobody, and returns the rectangle round those that changed.
   * @param heights One for all, or one for each cell of `source`. NaN leaves a cell as it is.
   */
  write(part: CellRect, heights: number | Float32Array, source = part, isEdit = true): CellRect {
    const bits = this.#chunks.read(part);
    const stored = new Float32Array(bits.buffer);
    let [left, right, top, bottom] = [part.columns, -1, -1, -1];
    for (let down = 0, index = 0; down < part.rows; down++) {
      const start = (part.row + down - source.row) * source.columns + part.column - source.column;
      for (let across = 0; across < part.columns; across++, index++) {
        const z = typeof heights === 'number' ? Math.fround(heights) : heights[start + across]!;
        if (z === stored[index] || Number.isNaN(z)) continue;
        stored[index] = this.#admit(z);
        if (across < left) left = across;
        if (across > right) right = across;
        if (top < 0) top = down;
        bottom = down;
      }
    }
    if (top < 0) return NO_CELLS;
    if (isEdit) this.#willEdit(part);
    else this.revision++;
    this.#chunks.write(part, bits);
    this.#didEdit(part);
    return { column: part.column + left, row: part.row + top, columns: right - left + 1, rows: bottom - top + 1 };
  }

  onEdit(listener: ElevationListener): () => void {
    this.listeners.add(callable('listener', listener));
    return () => void this.listeners.delete(listener);
  }

  toJSON(): object {
    const patches = this.squares().flatMap((square) => {
      const rect = intersect(square, this.#owner.bounds());
      return rect.columns * rect.rows > 0 ? { ...rect, heights: Array.from(this.copy(rect)) } : [];
    });
    return { lowest: this.#lowest, highest: this.#highest, patches };
  }

  /** Widens the range to hold a height, and returns it with -0 made 0, whose bits are those of an empty cell. */
  #admit(z: number): number {
    if (z < this.#lowest) this.#lowest = z;
    if (z > this.#highest) this.#highest = z;
    return z + 0;
  }

  #willEdit(cells: CellRect): void {
    this.#owner.willEdit(cells);
    this.revision++;
    const key = chunkKey(cells.column, cells.row);
    if (this.editedSquares.has(key) || !this.#owner.keepsFirst()) return;
    const square = squareAt(cells.column, cells.row);
    this.editedSquares.set(key, square);
    this.first.write(square, this.#chunks.read(square));
  }

  /** Forgets a chunk that was level at first, and is so again. */
  #didEdit({ column, row }: CellRect): void {
    const key = chunkKey(column, row);
    if (!this.#chunks.has(key) && !this.first.has(key)) this.editedSquares.delete(key);
  }
}

function sample(heightAt: (column: number, row: number) => number, rect: CellRect): Float32Array {
  const heights = new Float32Array(rect.columns * rect.rows);
  for (let row = rect.row, index = 0; row < rect.row + rect.rows; row++) {
    for (let column = rect.column; column < rect.column + rect.columns; column++) {
      const z = heightAt(column, row);
      heights[index++] = isElevation(z) ? z : checkElevation(`The height for column ${column}, row ${row}`, z);
    }
  }
  return heights;
}

/** Returns a copy of a rectangle, or refuses it unless it is made of whole cells. */
export function checkRect(cells: CellRect): CellRect {
  const { column, row, columns, rows } = record('The rectangle of cells', cells);
  return {
    column: whole('column', column, -2 * CELL_LIMIT, 2 * CELL_LIMIT),
    row: whole('row', row, -2 * CELL_LIMIT, 2 * CELL_LIMIT),
    columns: whole('columns', columns, 0, 4 * CELL_LIMIT),
    rows: whole('rows', rows, 0, 4 * CELL_LIMIT),
  };
}

/** Returns a patch, or refuses it unless it has a height or NaN for each of its cells. */
export function checkPatch(patch: HeightPatch): HeightPatch {
  const { columns, rows } = checkRect(patch);
  whole("A patch's number of heights", patch.heights?.length, columns * rows, columns * rows);
  for (const z of patch.heights) if (!isElevation(z) && !Number.isNaN(z)) checkElevation("A patch's height", z);
  return patch;
}

function checkSize(rect: CellRect): CellRect {
  if (rect.columns * rect.rows <= MOST_CELLS) return rect;
  const problem = `${rect.columns} × ${rect.rows} heights are over the limit of 8192 × 8192 in one call.`;
  throw new TileprismError('limit-exceeded', `${problem} Give a smaller rectangle.`);
}
