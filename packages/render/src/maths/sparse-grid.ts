import type { CellRect } from '@tileprism/core';

/** A map from pairs of whole numbers. Unlike one with joined keys, it allocates nothing for a lookup. */
export class SparseGrid<Value> {
  readonly #rows = new Map<number, Map<number, Value>>();
  // The last lookup, since most are of the same pair again.
  #x = 0;
  #y = 0;
  #found: Value | undefined = undefined;

  get isEmpty(): boolean {
    return this.#rows.size === 0;
  }

  get(x: number, y: number): Value | undefined {
    if (x === this.#x && y === this.#y) return this.#found;
    this.#x = x;
    this.#y = y;
    return (this.#found = this.#rows.get(y)?.get(x));
  }

  set(x: number, y: number, value: Value): Value {
    const row = this.#rows.get(y) ?? new Map<number, Value>();
    this.#rows.set(y, row.set(x, value));
    if (x === this.#x && y === this.#y) this.#found = value;
    return value;
  }

  delete(x: number, y: number): void {
    const row = this.#rows.get(y);
    if (row?.delete(x) && row.size === 0) this.#rows.delete(y);
    if (x === this.#x && y === this.#y) this.#found = undefined;
  }

  /** Deletes the chunks, of two to the power `bits` cells a side, that reach into some cells, however many those are. */
  deleteOver({ column, row, columns, rows }: CellRect, bits: number): void {
    const [left, right] = [column >> bits, (column + columns - 1) >> bits];
    for (const [y, values] of this.#rows) {
      if (y < row >> bits || y > (row + rows - 1) >> bits) continue;
      if (right - left < values.size) for (let x = left; x <= right; x++) this.delete(x, y);
      else for (const x of values.keys()) if (x >= left && x <= right) this.delete(x, y);
    }
  }

  /** Deletes the chunks, of two to the power `bits` cells a side, for whose cells `isStale` is true. */
  deleteWhere(bits: number, isStale: (cells: CellRect) => boolean): void {
    for (const [y, values] of this.#rows) {
      for (const x of values.keys())
        if (isStale({ column: x << bits, row: y << bits, columns: 1 << bits, rows: 1 << bits })) this.delete(x, y);
    }
  }
}
