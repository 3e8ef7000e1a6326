import { type CellRect, containsCell } from '../../map/cell-rect.js';
import { BINDING, type Palette, type Pattern } from './palette.js';
import { POSITION_COUNT } from './positions.js';

/** What a canvas needs of the layer and of the brush. */
export interface Surface {
  /** Whether a cell is on the map. */
  has(column: number, row: number): boolean;
  /** `undefined` unless the cell holds a tile of the set. */
  patternAt(column: number, row: number): Pattern | undefined;
  /** One of several patterns that fit a cell equally well. */
  pick(patterns: readonly Pattern[], column: number, row: number): Pattern;
}

const SETTLED = 1;
/** Neighbours may undo each other's choices for ever in a set that lacks tiles. */
const MOST_TRIES = 8;

/**
 * Finds the patterns of the cells round a stroke. Each cell wishes for a colour at each position: the one that it has,
 * the one painted there, or the one that a neighbour has chosen. Cells choose in turn, and where a choice goes against
 * a wish, the cells that share that position choose again. So the transitions that two colours need spread outwards.
 */
export class WangCanvas {
  /** Whether every cell has found a pattern that fits its neighbours. */
  isSeamless = true;
  readonly #palette: Palette;
  readonly #area: CellRect;
  readonly #surface: Surface;
  readonly #insists: boolean;
  /** These two have eight entries for each cell. */
  readonly #wishes: Uint8Array;
  readonly #weights: Uint8Array;
  readonly #isRead: Uint8Array;
  readonly #isQueued: Uint8Array;
  readonly #tries: Uint8Array;
  readonly #chosen: (Pattern | undefined)[];
  #queue: number[] = [];

  /**
   * @param area No cell beyond it changes.
   * @param insists Whether a cell that the set has no tile for makes its neighbours choose again, or leaves a seam.
   */
  constructor(palette: Palette, area: CellRect, surface: Surface, insists: boolean) {
    const count = area.columns * area.rows;
    this.#palette = palette;
    this.#area = area;
    this.#surface = surface;
    this.#insists = insists;
    this.#wishes = new Uint8Array(count * POSITION_COUNT);
    this.#weights = new Uint8Array(count * POSITION_COUNT);
    this.#isRead = new Uint8Array(count);
    this.#isQueued = new Uint8Array(count);
    this.#tries = new Uint8Array(count);
    this.#chosen = Array.from({ length: count });
  }

  /** Makes a cell, and those that share one of its positions, wish for a colour there. */
  wish(column: number, row: number, position: number, colour: number, weight: number): void {
    this.#wishIn(column, row, position, colour, weight);
    for (const sharer of this.#palette.sharersAt(column, row)[position]!) {
      this.#wishIn(column + sharer.column, row + sharer.row, sharer.position, colour, weight);
    }
  }

  /** Lets the cells choose. */
  solve(): void {
    while (this.#queue.length > 0) {
      const cells = Uint32Array.from(this.#queue).toSorted();
      this.#queue = [];
      for (const cell of cells) this.#choose(cell);
    }
  }

  forEachChosen(visit: (column: number, row: number, pattern: Pattern) => void): void {
    for (const [cell, pattern] of this.#chosen.entries()) {
      if (pattern) visit(this.#columnOf(cell), this.#rowOf(cell), pattern);
    }
  }

  #choose(cell: number): void {
    const [column, row, start] = [this.#columnOf(cell), this.#rowOf(cell), cell * POSITION_COUNT];
    const patterns = this.#tries[cell]!++ < MOST_TRIES ? this.#palette.closest(this.#wishes, this.#weights, start) : [];
    if (patterns.length === 0) this.isSeamless = false;
    else {
      const pattern = patterns.length === 1 ? patterns[0]! : this.#surface.pick(patterns, column, row);
      this.#chosen[cell] = pattern;
      for (const position of this.#palette.positions) {
        const colour = pattern.colours[position]!;
        const weight = this.#weights[start + position]!;
        if (colour === this.#wishes[start + position]) {
          if (weight === 0) this.#settle(column, row, position, colour);
        } else if (weight === 0 || this.#insists || this.#needsTransition(start)) {
          // A position weighs more each time that it changes, so that another gives way next.
          this.wish(column, row, position, colour, Math.min(2 * weight + SETTLED, BINDING - 1));
        } else this.isSeamless = false;
      }
    }
    this.#isQueued[cell] = 0;
  }

  /** Whether a cell wishes for two colours that can meet only through a third. */
  #needsTransition(start: number): boolean {
    const { positions, transitions } = this.#palette;
    const wishAt = (position: number): number => this.#wishes[start + position]!;
    return positions.some((a) =>
      positions.some((b) => (a + b) % 2 === 0 && transitions.between(wishAt(a), wishAt(b)) > 1),
    );
  }

  /** Asks the neighbours to keep a position as it is. A seam that was there before is not this stroke's to mend. */
  #settle(column: number, row: number, position: number, colour: number): void {
    for (const sharer of this.#palette.sharersAt(column, row)[position]!) {
      const cell = this.#read(column + sharer.column, row + sharer.row);
      const at = cell * POSITION_COUNT + sharer.position;
      if (cell >= 0 && this.#wishes[at] === colour) this.#weights[at] ||= SETTLED;
    }
  }

  #wishIn(column: number, row: number, position: number, colour: number, weight: number): void {
    const cell = this.#read(column, row);
    if (cell < 0) {
      if (this.#surface.has(column, row)) this.isSeamless = false;
      return;
    }
    this.#wishes[cell * POSITION_COUNT + position] = colour;
    this.#weights[cell * POSITION_COUNT + position] = weight;
    if (!this.#isQueued[cell]) this.#queue.push(cell);
    this.#isQueued[cell] = 1;
  }

  /** Gives a cell its first wishes if it has none yet, and returns its index, or -1 beyond the area or the map. */
  #read(column: number, row: number): number {
    const area = this.#area;
    if (!containsCell(area, column, row) || !this.#surface.has(column, row)) return -1;
    const cell = (row - area.row) * area.columns + column - area.column;
    if (!this.#isRead[cell]) {
      this.#isRead[cell] = 1;
      const pattern = this.#surface.patternAt(column, row);
      if (pattern) this.#wishes.set(pattern.colours, cell * POSITION_COUNT);
    }
    return cell;
  }

  #columnOf(cell: number): number {
    return this.#area.column + (cell % this.#area.columns);
  }

  #rowOf(cell: number): number {
    return this.#area.row + Math.floor(cell / this.#area.columns);
  }
}
