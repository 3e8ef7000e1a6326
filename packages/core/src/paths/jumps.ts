// Jump point search (Harabor and Grastien), with remembered jumps. Its rules are stated in terms of links and not of
// walls, so they also hold among thin walls, drops and one-way tiles. Directions count clockwise from east, in eighths.

import type { CellRect } from '../map/cell-rect.js';
import { DIRECTIONS, HAS_OTHER_LINKS, type Links } from './links.js';
import type { NavGraph } from './nav-graph.js';
import { INDEX_MASK, type NodeGrid, PAGE_LENGTH, PAGE_SHIFT, SIDE } from './node-grid.js';

/** In cells. It keeps a short search from reading the far side of an open map, and bounds what an edit makes stale. */
const LONGEST_JUMP = 64;
/** A jump looks sideways from each of its cells, and at the neighbours of all those. */
const REACH = 2 * LONGEST_JUMP + 2;

/** Where the second half of a cell's entries begins. */
const ONWARD = 8;

export const ACROSS: readonly number[] = [1, 1, 0, -1, -1, -1, 0, 1];
export const DOWN: readonly number[] = [0, 1, 1, 1, 0, -1, -1, -1];

/** The runs of cells that a search can skip, on a rectangular grid whose steps all cost their length. */
export class Jumps {
  readonly #graph: NavGraph;
  readonly #nodes: NodeGrid;
  readonly #links: Links;
  readonly #hasDiagonals: boolean;
  /** For each direction, those that a jump that way looks along from each of its cells. */
  readonly #branches: readonly number[];
  /** For each cell, what `lengthFrom` gives for each direction, and then what `onwardFrom` gives. 0 is unknown. */
  #pages: (Int8Array | undefined)[] = [];
  #revision: number;

  constructor(graph: NavGraph, hasDiagonals: boolean) {
    this.#graph = graph;
    this.#nodes = graph.nodes;
    this.#links = graph.links;
    this.#hasDiagonals = hasDiagonals;
    this.#revision = graph.changes.revision;
    // Of equally short ways, it follows the one that takes its diagonal steps first, or else its vertical ones.
    this.#branches = ACROSS.map((across, direction) => {
      if (hasDiagonals) return direction % 2 === 1 ? bit(direction - 1) | bit(direction + 1) : 0;
      return across === 0 ? bit(direction - 2) | bit(direction + 2) : 0;
    });
  }

  /** Forgets the jumps that changes to the graph may have made wrong. */
  sync(): void {
    const { changes, nodes } = this.#graph;
    if (this.#revision === changes.revision) return;
    const changed = changes.since(this.#revision);
    this.#revision = changes.revision;
    if (!changed) this.#pages = [];
    const reach = Math.ceil(REACH / SIDE) * SIDE;
    for (const { column, row } of new Set(changed?.map((cell) => nodes.pageOf(cell)))) {
      for (let down = -reach; down <= reach; down += SIDE) {
        for (let across = -reach; across <= reach; across += SIDE) {
          const cell = nodes.peek(column + across, row + down);
          if (cell >= 0) this.#pages[cell >> PAGE_SHIFT]?.fill(0);
        }
      }
    }
  }

  /** The directions in which a shortest way can go on from a cell that it has entered in `direction`, as bits. */
  onwardFrom(cell: number, direction: number): number {
    // No way turns straight back, so that direction's bit is free to mark an entry as known.
    const known = bit(direction + 4);
    const index = indexOf(cell, direction) + ONWARD;
    return ((this.#pageOf(cell)[index] ||= this.#findOnward(cell, direction) | known) & DIRECTIONS) ^ known;
  }

  /** The steps from a cell to the next one at which a way may have to turn, or to one in line with `goal`. 0 if none. */
  stepsFrom(cell: number, column: number, row: number, direction: number, goal: CellRect): number {
    const length = this.#lengthFrom(cell, direction);
    const free = length > 0 ? length : -length - 1;
    const isInLine =
      Math.min(Math.abs(goal.column - column), Math.abs(goal.row - row)) < free + goal.columns + goal.rows;
    const toGoal = isInLine ? this.#stepsToGoal(column, row, direction, goal) : 0;
    return toGoal > 0 && toGoal <= free ? toGoal : Math.max(length, 0);
  }

  #pageOf(cell: number): Int8Array {
    return (this.#pages[cell >> PAGE_SHIFT] ??= new Int8Array(2 * ONWARD * PAGE_LENGTH));
  }

  #findOnward(cell: number, direction: number): number {
    const mask = this.#links.maskOf(cell) & DIRECTIONS;
    const natural = bit(direction) | this.#branches[direction]!;
    if ((mask & ~natural & ~bit(direction + 4)) === 0) return mask & natural;
    const previous = this.#nodes.neighbour(cell, (direction + 4) & 7);
    return mask & (natural | this.#forced(previous, cell, direction, 1) | this.#forced(previous, cell, direction, -1));
  }

  /** The steps to the first cell from which `goal` may be met by going straight on or by a branch, or 0. */
  #stepsToGoal(column: number, row: number, direction: number, goal: CellRect): number {
    const across = ACROSS[direction]!;
    const down = DOWN[direction]!;
    const right = goal.column + goal.columns - 1;
    const bottom = goal.row + goal.rows - 1;
    const firstAcross = across > 0 ? goal.column - column : column - right;
    const lastAcross = across > 0 ? right - column : column - goal.column;
    const firstDown = down > 0 ? goal.row - row : row - bottom;
    const lastDown = down > 0 ? bottom - row : row - goal.row;
    if ((across !== 0 && lastAcross < 1) || (down !== 0 && lastDown < 1)) return 0;
    if (across !== 0 && down !== 0) return Math.max(1, Math.min(firstAcross, firstDown));
    if (across !== 0) return row >= goal.row && row <= bottom ? Math.max(1, firstAcross) : 0;
    return !this.#hasDiagonals || (column >= goal.column && column <= right) ? Math.max(1, firstDown) : 0;
  }

  /** The steps to the next jump point, or -1 less the steps to a dead end. */
  #lengthFrom(cell: number, direction: number): number {
    return (this.#pageOf(cell)[indexOf(cell, direction)] ||= this.#measure(cell, direction));
  }

  #measure(start: number, direction: number): number {
    const branches = this.#branches[direction]!;
    const turn = this.#hasDiagonals ? 1 : 2;
    let cell = start;
    for (let steps = 1; steps < LONGEST_JUMP; steps++) {
      if ((this.#links.maskOf(cell) & bit(direction)) === 0) return -steps;
      cell = this.#nodes.neighbour(cell, direction);
      if (this.#links.maskOf(cell) & HAS_OTHER_LINKS) return steps;
      if (this.#findOnward(cell, direction) & ~(bit(direction) | branches)) return steps;
      if (branches === 0) continue;
      if (this.#lengthFrom(cell, (direction + turn) & 7) > 0) return steps;
      if (this.#lengthFrom(cell, (direction - turn) & 7) > 0) return steps;
    }
    return LONGEST_JUMP - 1;
  }

  /** The directions to one side of `cell` whose cells `previous` has no other way to that is as short. */
  #forced(previous: number, cell: number, direction: number, side: number): number {
    const [slant, square] = [direction + side, direction + 2 * side];
    if (!this.#hasDiagonals) return this.#leads(previous, square, direction) ? 0 : bit(square);
    if (direction % 2 === 1) return this.#leads(previous, slant, slant) ? 0 : bit(square);
    const before = this.#links.maskOf(previous);
    const behind = before & bit(square) ? 0 : bit(direction + 3 * side);
    if ((before & bit(slant)) === 0) return behind | bit(square) | bit(slant);
    return this.#links.maskOf(this.#nodes.neighbour(cell, square & 7)) & bit(direction) ? behind : behind | bit(slant);
  }

  /** Whether there are links from a cell in one direction, and then on in another. */
  #leads(cell: number, first: number, second: number): boolean {
    if ((this.#links.maskOf(cell) & bit(first)) === 0) return false;
    return (this.#links.maskOf(this.#nodes.neighbour(cell, first & 7)) & bit(second)) !== 0;
  }
}

function bit(direction: number): number {
  return 1 << (direction & 7);
}

function indexOf(cell: number, direction: number): number {
  return (cell & INDEX_MASK) * 2 * ONWARD + direction;
}
