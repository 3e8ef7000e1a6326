import type { CellRect } from '../map/cell-rect.js';

/** A Wang colour or an LDtk IntGrid value: its name, or its number counted from 1. `null` and 0 erase. */
export type TerrainName = string | number | null;

/** What one call paints. */
export interface Stroke {
  readonly area: CellRect;
  /** The different terrains in it, with `null` for erasing. */
  readonly names: readonly TerrainName[];
  /** For each cell, row by row: its terrain's index in `names` plus 1, or 0 to leave it. */
  readonly cells: Uint16Array;
}

export function forEachPainted(
  { area, cells }: Stroke,
  visit: (column: number, row: number, nameIndex: number) => void,
): void {
  for (let index = 0; index < cells.length; index++) {
    if (cells[index] === 0) continue;
    visit(area.column + (index % area.columns), area.row + Math.floor(index / area.columns), cells[index]! - 1);
  }
}

export function grown({ column, row, columns, rows }: CellRect, across: number, down = across): CellRect {
  return { column: column - across, row: row - down, columns: columns + 2 * across, rows: rows + 2 * down };
}
