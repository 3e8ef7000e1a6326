/** A map from pairs of whole numbers. Unlike one with joined keys, it allocates nothing for a lookup. */
export class SparseGrid<Value> {
  readonly #rows = new Map<number, Map<number, Value>>();
  // The last lookup, since most are of the same pair again.
  #x = 0;
  #y = 0;
  #found: Value | undefined = undefined;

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
}
