import { CELL_LIMIT } from '../map/cell-chunks.js';
import { TileprismError } from '../checks/error.js';
import type { CellRect } from '../map/cell-rect.js';
import { savedChecksumOf } from '../map/checksum.js';
import type { Cell, Grid } from '../map/grid.js';
import type { Level } from '../map/level.js';
import type { Point, Rect } from '../maths/rect.js';
import type { LevelContent } from './level-content.js';
import type { LevelState, Visit } from './saved/model.js';

/** What a streamed map knows of a level, whether or not it is in. A world may have thousands, so it is small. */
export class LevelSlot {
  readonly level: Level;
  /** Its place in the world's file. */
  readonly index: number;
  /** The cells that the world's file gives it, and those that its own file has turned out to reach. */
  cells: CellRect;
  /** Set while it is in. */
  content: LevelContent | undefined;
  /** Whether the map has its tilesets and layers, which stay once it has been read. */
  isLearnt = false;
  /** What the game has done to it. Its edited cells and heights are here only while it is not in. */
  state: LevelState | undefined;

  constructor(level: Level, index: number, grid: Grid, url: string) {
    this.level = level;
    this.index = index;
    this.cells = checkReach(cellsOfArea(level, grid), level, url);
  }
}

export function isAbsent(slot: LevelSlot): boolean {
  return slot.content === undefined;
}

/** Whether a level is in, and is not as it was at a visit. */
export function hasChangedSince({ content }: LevelSlot, visit: Visit | undefined): boolean {
  return content !== undefined && visit !== undefined && visit.checksum !== savedChecksumOf(content.source);
}

/** The cell of the world that is nearest to a level's cell 0, 0. */
export function originOf({ x, y }: Point, grid: Grid): Cell {
  // Adding 0 turns -0 into 0.
  return { column: Math.round(x / grid.cellWidth) + 0, row: Math.round(y / grid.cellHeight) + 0 };
}

/** The cells that a level has by its place in the world's file. */
export function cellsOfArea(area: Rect, grid: Grid): CellRect {
  const [columns, rows] = [Math.ceil(area.width / grid.cellWidth), Math.ceil(area.height / grid.cellHeight)];
  return { ...originOf(area, grid), columns: Math.max(columns, 1), rows: Math.max(rows, 1) };
}

export function checkReach(cells: CellRect, level: Level, url: string): CellRect {
  const { column, row, columns, rows } = cells;
  if (Math.min(column, row) >= -CELL_LIMIT && Math.max(column + columns, row + rows) <= CELL_LIMIT) return cells;
  const problem = `${url}: the level "${level.name}" reaches over ${CELL_LIMIT} cells from the world's origin.`;
  throw new TileprismError('limit-exceeded', `${problem} Move it nearer in the editor.`);
}
