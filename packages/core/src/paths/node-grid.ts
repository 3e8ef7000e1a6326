import type { CollisionMap } from '../collision/collision-map.js';
import { CELL_LIMIT } from '../map/cell-chunks.js';
import type { CellRect } from '../map/cell-rect.js';
import type { Cell, Grid } from '../map/grid.js';
import { type Step, stepsOf } from './steps.js';

/*
 * A node is a place where a body can stand. Its number is that of its page, followed by ten bits for its cell within
 * the page. Layer 0 has each cell's waypoint, on the lowest floor there. Further layers have the cell's other places:
 * upper floors, and narrow gaps off the grid.
 */

export const SIDE_SHIFT = 5;
export const SIDE = 1 << SIDE_SHIFT;
export const PAGE_SHIFT = 2 * SIDE_SHIFT;
export const PAGE_LENGTH = 1 << PAGE_SHIFT;
export const INDEX_MASK = PAGE_LENGTH - 1;
const SIDE_MASK = SIDE - 1;

/** The nodes of one layer in a square of 32 × 32 cells. */
export interface Page extends CellRect {
  readonly number: number;
  readonly layer: number;
  /** The numbers of the pages of this square, by layer. */
  readonly stack: number[];
  /** Whether a step within it changes a node's number by a constant. */
  readonly isRegular: boolean;
}

/** Numbers the nodes of a map as they are asked for, and finds their neighbours. Any cell may be given unwrapped. */
export class NodeGrid {
  /** The steps to all the neighbours of a cell. A direction is an index in this list. */
  readonly steps: readonly Step[];
  /** The same in cells, for each parity of column and row, on which they depend in a staggered grid. */
  readonly #offsets: readonly (readonly Cell[])[];
  readonly #strides: readonly number[];
  readonly #collisionMap: CollisionMap;
  readonly #pages: (Page | undefined)[] = [];
  readonly #squares = new Map<number, Page>();
  readonly #freeNumbers: number[] = [];

  constructor(collisionMap: CollisionMap) {
    const { grid } = collisionMap.map;
    this.#collisionMap = collisionMap;
    this.steps = stepsOf(grid, true);
    this.#offsets = [0, 1, 2, 3].map((parity) => offsetsFrom(grid, parity & 1, parity >> 1));
    this.#strides = this.#offsets[0]!.map(({ column, row }) => column + row * SIDE);
  }

  /** The pages of layer 0. */
  get squares(): ReadonlyMap<number, Page> {
    return this.#squares;
  }

  pageOf(node: number): Page {
    return this.#pages[node >> PAGE_SHIFT]!;
  }

  columnOf(node: number): number {
    return this.pageOf(node).column + (node & SIDE_MASK);
  }

  rowOf(node: number): number {
    return this.pageOf(node).row + ((node >> SIDE_SHIFT) & SIDE_MASK);
  }

  cellOf(node: number): Cell {
    return { column: this.columnOf(node), row: this.rowOf(node) };
  }

  /** A cell's node on layer 0. Cells beyond the limit of a map share the nodes at that limit. */
  at(anyColumn: number, anyRow: number): number {
    const column = withinLimit(this.#collisionMap.wrapColumn(anyColumn));
    const row = withinLimit(this.#collisionMap.wrapRow(anyRow));
    const page = this.#squares.get(keyOf(column, row)) ?? this.#addSquare(column & -SIDE, row & -SIDE);
    return (page.number << PAGE_SHIFT) | indexOf(column, row);
  }

  /** As `at`, but -1 if nothing in that square has been asked for. */
  peek(anyColumn: number, anyRow: number): number {
    const column = this.#collisionMap.wrapColumn(anyColumn);
    const row = this.#collisionMap.wrapRow(anyRow);
    const page = this.#squares.get(keyOf(column, row));
    return page ? (page.number << PAGE_SHIFT) | indexOf(column, row) : -1;
  }

  /** The node of the same cell on a layer. */
  onLayer(node: number, layer: number): number {
    const page = this.pageOf(node);
    while (page.stack.length <= layer) this.#addPage(page, page.stack);
    return (page.stack[layer]! << PAGE_SHIFT) | (node & INDEX_MASK);
  }

  /** The node on layer 0 of the next cell in a direction. */
  neighbour(node: number, direction: number): number {
    const page = this.pageOf(node);
    const across = node & SIDE_MASK;
    const down = (node >> SIDE_SHIFT) & SIDE_MASK;
    if (page.isRegular && across > 0 && across < SIDE_MASK && down > 0 && down < SIDE_MASK) {
      return node + this.#strides[direction]!;
    }
    const { column, row } = this.#offsets[(across & 1) | ((down & 1) << 1)]![direction]!;
    return this.at(page.column + across + column, page.row + down + row);
  }

  /** The node so many columns and rows from one on layer 0. */
  moved(cell: number, columns: number, rows: number): number {
    const across = (cell & SIDE_MASK) + columns;
    const down = ((cell >> SIDE_SHIFT) & SIDE_MASK) + rows;
    const page = this.pageOf(cell);
    if (page.isRegular && ((across | down) & ~SIDE_MASK) === 0) return cell + columns + rows * SIDE;
    return this.at(page.column + across, page.row + down);
  }

  /** The nodes of a cell and of its neighbours, on all the layers that are in use, whether or not they are places. */
  allAround(cell: number): number[] {
    const nodes: number[] = [];
    for (let direction = -1; direction < this.steps.length; direction++) {
      const other = direction < 0 ? cell : this.neighbour(cell, direction);
      for (const number of this.pageOf(other).stack) nodes.push((number << PAGE_SHIFT) | (other & INDEX_MASK));
    }
    return nodes;
  }

  opposite(direction: number): number {
    return (direction + (this.steps.length >> 1)) % this.steps.length;
  }

  /** Frees the numbers of a square's nodes, on all layers, for use elsewhere. */
  remove({ column, row, stack }: Page): void {
    this.#squares.delete(keyOf(column, row));
    for (const number of stack) this.#pages[number] = undefined;
    this.#freeNumbers.push(...stack);
  }

  #addSquare(column: number, row: number): Page {
    const page = this.#addPage({ column, row }, []);
    this.#squares.set(keyOf(column, row), page);
    return page;
  }

  #addPage({ column, row }: Cell, stack: number[]): Page {
    const { map, wraps } = this.#collisionMap;
    const { bounds } = map;
    const isWithin = (first: number, least: number, count: number): boolean =>
      first >= least && first + SIDE <= least + count;
    const hasSeam =
      wraps && !(isWithin(column, bounds.column, bounds.columns) && isWithin(row, bounds.row, bounds.rows));
    const number = this.#freeNumbers.pop() ?? this.#pages.length;
    const layer = stack.push(number) - 1;
    const isRegular = layer === 0 && !hasSeam && !map.grid.stagger;
    return (this.#pages[number] = { column, row, columns: SIDE, rows: SIDE, number, layer, stack, isRegular });
  }
}

function offsetsFrom(grid: Grid, column: number, row: number): Cell[] {
  const { x, y } = grid.cellToWorld(column, row);
  return stepsOf(grid, true).map((step) => {
    const next = grid.worldToCell(x + step.x, y + step.y);
    return { column: (next.column - column) | 0, row: (next.row - row) | 0 };
  });
}

function withinLimit(line: number): number {
  return Math.min(Math.max(line, -CELL_LIMIT), CELL_LIMIT - 1) | 0;
}

function keyOf(column: number, row: number): number {
  return ((row >> SIDE_SHIFT) << 16) | ((column >> SIDE_SHIFT) & 0xffff);
}

function indexOf(column: number, row: number): number {
  return ((row & SIDE_MASK) << SIDE_SHIFT) | (column & SIDE_MASK);
}
