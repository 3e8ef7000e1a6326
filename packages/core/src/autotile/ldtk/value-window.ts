import type { IntGrid } from '../../map/auto-rules.js';
import { type CellRect, containsCell } from '../../map/cell-rect.js';
import { allCellsOf } from '../../formats/ldtk/tile-cells.js';

const OUT_OF_BOUNDS = -1;
const ANY_VALUE = 1_000_001;
const GROUP_STEP = 1000;

/** A copy of a rectangle of an IntGrid's values, against which patterns are tried. */
export class ValueWindow {
  readonly #area: CellRect;
  readonly #values: Int16Array;
  readonly #groups: ReadonlyMap<number, number>;

  constructor(intGrid: IntGrid, area: CellRect, valueAt: (column: number, row: number) => number) {
    const level = allCellsOf(intGrid.grid);
    this.#area = area;
    this.#groups = new Map(intGrid.values.map(({ value, group }) => [value, group]));
    this.#values = new Int16Array(area.columns * area.rows).map((_, index) => {
      const [column, row] = [area.column + (index % area.columns), area.row + Math.floor(index / area.columns)];
      return containsCell(level, column, row) ? valueAt(column, row) : OUT_OF_BOUNDS;
    });
  }

  /** Whether a cell is as one entry of a rule's pattern asks: see `AutoRule`. */
  meets(column: number, row: number, entry: number, outOfBoundsValue: number | undefined): boolean {
    const area = this.#area;
    const found = this.#values[(row - area.row) * area.columns + column - area.column]!;
    const value = found === OUT_OF_BOUNDS ? outOfBoundsValue : found;
    return value !== undefined && this.#isOf(value, Math.abs(entry)) === entry > 0;
  }

  #isOf(value: number, kind: number): boolean {
    if (kind < GROUP_STEP) return value === kind;
    return kind === ANY_VALUE ? value !== 0 : this.#groups.get(value) === Math.floor(kind / GROUP_STEP) - 1;
  }
}
