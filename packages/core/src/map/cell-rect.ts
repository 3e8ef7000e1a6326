/** A rectangle of cells. */
export interface CellRect {
  /** The leftmost column. */
  readonly column: number;
  /** The top row. */
  readonly row: number;
  /** How many cells wide it is. */
  readonly columns: number;
  /** How many cells high it is. */
  readonly rows: number;
}

export const NO_CELLS: CellRect = { column: 0, row: 0, columns: 0, rows: 0 };

/** The smallest rectangle that holds both; an empty one counts for nothing. */
export function enclose(a: CellRect, b: CellRect): CellRect {
  if (a.columns === 0 || a.rows === 0) return b;
  if (b.columns === 0 || b.rows === 0) return a;
  const column = Math.min(a.column, b.column);
  const row = Math.min(a.row, b.row);
  const columns = Math.max(a.column + a.columns, b.column + b.columns) - column;
  return { column, row, columns, rows: Math.max(a.row + a.rows, b.row + b.rows) - row };
}

/** The cells that are in both. If there are none, it has neither columns nor rows. */
export function intersect(a: CellRect, b: CellRect): CellRect {
  const column = Math.max(a.column, b.column);
  const row = Math.max(a.row, b.row);
  const columns = Math.min(a.column + a.columns, b.column + b.columns) - column;
  const rows = Math.min(a.row + a.rows, b.row + b.rows) - row;
  return columns > 0 && rows > 0 ? { column, row, columns, rows } : { column, row, columns: 0, rows: 0 };
}

/** Whether they share a cell. Unlike `intersect`, it allocates nothing. */
export function overlaps(a: CellRect, b: CellRect): boolean {
  const inColumns = a.column < b.column + b.columns && b.column < a.column + a.columns;
  return inColumns && a.row < b.row + b.rows && b.row < a.row + a.rows;
}

export function containsCell(rect: CellRect, column: number, row: number): boolean {
  return column >= rect.column && row >= rect.row && column < rect.column + rect.columns && row < rect.row + rect.rows;
}

export function isSameRect(a: CellRect, b: CellRect): boolean {
  return a.column === b.column && a.row === b.row && a.columns === b.columns && a.rows === b.rows;
}

export function forEachCell(rect: CellRect, visit: (column: number, row: number) => void): void {
  for (let row = rect.row; row < rect.row + rect.rows; row++) {
    for (let column = rect.column; column < rect.column + rect.columns; column++) visit(column, row);
  }
}
