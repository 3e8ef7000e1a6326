import { type CellRect, containsCell, overlaps } from '../map/cell-rect.js';

/** No level lies in more than about this many buckets along a side. */
const MOST_BUCKETS = 64;
const NONE: readonly never[] = [];

interface Placed {
  /** Its place in the world's file. */
  readonly index: number;
  readonly cells: CellRect;
}

/** Finds the levels at a place, at a cost that does not follow the number of levels. */
export class LevelIndex<Entry extends Placed> {
  readonly all: readonly Entry[];
  readonly #buckets = new Map<number, Entry[]>();
  /** A bucket's side is 2 to this power, in cells. It is about that of a typical level. */
  readonly #shift: number;

  constructor(all: readonly Entry[]) {
    const sides = all.map(({ cells }) => Math.max(cells.columns, cells.rows)).toSorted((a, b) => a - b);
    const side = Math.max(sides[sides.length >> 1] ?? 0, (sides.at(-1) ?? 0) / MOST_BUCKETS, MOST_BUCKETS);
    this.all = all;
    this.#shift = 32 - Math.clz32(Math.ceil(side) - 1);
    for (const entry of all) this.file(entry);
  }

  /** Call again when a level's cells have grown. */
  file(entry: Entry): void {
    this.#forEachKey(entry.cells, (key) => {
      const bucket = this.#buckets.get(key) ?? [];
      if (!bucket.includes(entry)) this.#buckets.set(key, bucket.concat(entry).toSorted(inOrder));
    });
  }

  /** Of levels that overlap, the last. */
  at(column: number, row: number): Entry | undefined {
    const bucket = this.#buckets.get(keyOf(column >> this.#shift, row >> this.#shift)) ?? NONE;
    for (let index = bucket.length - 1; index >= 0; index--) {
      if (containsCell(bucket[index]!.cells, column, row)) return bucket[index];
    }
    return undefined;
  }

  /** In the order of the file. */
  within(cells: CellRect): Entry[] {
    const meets = (entry: Entry): boolean => overlaps(entry.cells, cells);
    if (this.#isVast(cells)) return this.all.filter(meets);
    const found = new Set<Entry>();
    this.#forEachKey(cells, (key) => this.#buckets.get(key)?.forEach((entry) => meets(entry) && found.add(entry)));
    return [...found].toSorted(inOrder);
  }

  /** Whether a level that passes a test meets a small rectangle. It allocates nothing, so a tick can ask for each actor. */
  some(cells: CellRect, passes: (entry: Entry) => boolean): boolean {
    const shift = this.#shift;
    if (this.#isVast(cells)) return this.within(cells).some(passes);
    for (let down = cells.row >> shift; down <= (cells.row + cells.rows - 1) >> shift; down++) {
      for (let across = cells.column >> shift; across <= (cells.column + cells.columns - 1) >> shift; across++) {
        const bucket = this.#buckets.get(keyOf(across, down)) ?? NONE;
        for (let index = 0; index < bucket.length; index++) {
          if (passes(bucket[index]!) && overlaps(bucket[index]!.cells, cells)) return true;
        }
      }
    }
    return false;
  }

  /** Whether it is quicker to look at every level than at a rectangle's buckets. */
  #isVast({ columns, rows }: CellRect): boolean {
    const side = 1 << this.#shift;
    return (columns / side + 1) * (rows / side + 1) > this.all.length + 16;
  }

  #forEachKey({ column, row, columns, rows }: CellRect, visit: (key: number) => void): void {
    const shift = this.#shift;
    for (let down = row >> shift; down <= (row + rows - 1) >> shift; down++) {
      for (let across = column >> shift; across <= (column + columns - 1) >> shift; across++)
        visit(keyOf(across, down));
    }
  }
}

/** The limit on cells and the least side of a bucket leave 15 bits for each axis. */
function keyOf(across: number, down: number): number {
  return (down << 15) + across;
}

export function inOrder(a: Placed, b: Placed): number {
  return a.index - b.index;
}
