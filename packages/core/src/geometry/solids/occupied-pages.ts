import { CHUNK_SIZE, forEachChunkPart } from '../../map/cell-chunks.js';
import { type CellRect, enclose, intersect, isSameRect } from '../../map/cell-rect.js';
import { cellKey } from '../../map/tile-layer.js';

export interface PageSource {
  /** Rectangles outside which no square holds anything. */
  areasInUse(): CellRect[];
  /** Whether the page of 32 × 32 squares that holds this one is known, or found, to hold nothing. */
  isBlank(column: number, row: number): boolean;
}

/** Is given a row of squares from its first column to its last. Returning true ends the walk. */
export type RowVisitor = (row: number, firstColumn: number, lastColumn: number) => boolean;

/** With more areas than this for each page of a rectangle, testing its pages is the quicker. */
const MOST_AREAS_PER_PAGE = 8;

/** Walks a large rectangle of squares at a cost that follows what it holds, and not its area. */
export class OccupiedPages {
  readonly #source: PageSource;
  /** The source's areas, less those that have proved blank. */
  #areas: Set<CellRect> | undefined;
  /** Listing the areas takes time too, so it waits until as many pages have been tested as the last list was long. */
  #pagesUntilListing = 0;
  #lastLength = 0;

  constructor(source: PageSource) {
    this.#source = source;
  }

  /** Call after any change to the squares. */
  forget(): void {
    if (this.#areas) this.#pagesUntilListing = this.#lastLength;
    this.#areas = undefined;
  }

  /** Visits, row by row and from the left, the parts of a rectangle that may hold anything. True if the visitor ended it. */
  someRow(squares: CellRect, visit: RowVisitor): boolean {
    const parts = this.#partsOf(squares).toSorted((a, b) => a.row - b.row || a.column - b.column);
    for (let first = 0, end = 0; first < parts.length; first = end) {
      const { row: top, rows } = parts[first]!;
      while (parts[end]?.row === top) end++;
      for (let row = top; row < top + rows; row++) {
        for (let index = first; index < end; index++) {
          const { column, columns } = parts[index]!;
          if (visit(row, column, column + columns - 1)) return true;
        }
      }
    }
    return false;
  }

  /** The rectangle's share of each page that is not blank. */
  #partsOf(squares: CellRect): CellRect[] {
    const pages = (squares.columns / CHUNK_SIZE + 1) * (squares.rows / CHUNK_SIZE + 1);
    if (!this.#areas && (this.#pagesUntilListing -= pages) < 0) {
      this.#areas = new Set(this.#source.areasInUse());
      this.#lastLength = this.#areas.size;
    }
    const parts = new Map<number, CellRect>();
    const list = (area: CellRect): boolean => {
      let isBlank = true;
      forEachChunkPart(intersect(area, squares), ({ column, row }) => {
        if (this.#source.isBlank(column, row)) return;
        const page = pageOf(column, row);
        parts.set(cellKey(page.column, page.row), intersect(page, squares));
        isBlank = false;
      });
      return isBlank;
    };
    if (!this.#areas || this.#areas.size > MOST_AREAS_PER_PAGE * pages) list(squares);
    else for (const area of this.#areas) if (list(area) && isCovered(area, squares)) this.#areas.delete(area);
    return [...parts.values()];
  }
}

/** The page of 32 × 32 squares that holds a square. */
export function pageOf(column: number, row: number): CellRect {
  return { column: column & -CHUNK_SIZE, row: row & -CHUNK_SIZE, columns: CHUNK_SIZE, rows: CHUNK_SIZE };
}

/** Whether a rectangle reaches into every page of an area. */
function isCovered(area: CellRect, squares: CellRect): boolean {
  const last = pageOf(squares.column + squares.columns - 1, squares.row + squares.rows - 1);
  return isSameRect(area, intersect(area, enclose(pageOf(squares.column, squares.row), last)));
}
