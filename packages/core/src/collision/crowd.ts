import type { Box } from './box.js';
import { type Area, BoxGrid, type BoxVisitor } from './box-grid.js';

/** Every box of a world. Each order of size has a grid of its own, so one giant does not coarsen the grid of all. */
export class Crowd {
  /** From the finest to the coarsest. */
  readonly #grids: BoxGrid[] = [];

  /** No box is wider or taller than this. */
  get largestSize(): number {
    return this.#grids.at(-1)?.cellSize ?? 0;
  }

  add(box: Box): void {
    const cellSize = 2 ** Math.ceil(Math.log2(Math.max(box.width, box.height)));
    // The logarithm of a size just over a power of two can round down.
    this.#gridOfSize(cellSize < box.width || cellSize < box.height ? cellSize * 2 : cellSize).add(box);
  }

  remove(box: Box): void {
    this.#gridOf(box).remove(box);
  }

  /** Files a box again after its position has changed. */
  update(box: Box): void {
    if (box.bucket >= 0) this.#gridOf(box).update(box);
  }

  /** Visits every box that reaches into `area`, perhaps twice, and perhaps some others. */
  search(area: Area, visitor: BoxVisitor): void {
    for (let index = 0; index < this.#grids.length; index++) {
      const grid = this.#grids[index]!;
      if (!grid.isEmpty) grid.search(area, visitor);
    }
  }

  #gridOf(box: Box): BoxGrid {
    const size = Math.max(box.width, box.height);
    let index = 0;
    while (this.#grids[index]!.cellSize < size) index++;
    return this.#grids[index]!;
  }

  #gridOfSize(cellSize: number): BoxGrid {
    let grid = this.#grids.find((other) => other.cellSize === cellSize);
    if (!grid) {
      this.#grids.push((grid = new BoxGrid(cellSize)));
      this.#grids.sort((a, b) => a.cellSize - b.cellSize);
    }
    return grid;
  }
}
