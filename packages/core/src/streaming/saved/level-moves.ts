import { ANYWHERE } from '../../map/cell-chunks.js';
import { type CellRect, containsCell, intersect } from '../../map/cell-rect.js';
import type { Cell, Grid } from '../../map/grid.js';
import type { Point, Rect } from '../../maths/rect.js';
import { LevelIndex } from '../level-index.js';
import { type LevelSlot, cellsOfArea, originOf } from '../level-slot.js';
import type { SavedLevel } from './model.js';

/** How far an update has moved something. */
export interface Shift {
  readonly pixels: Point;
  readonly cells: Cell;
}

/** What has become of a saved level. */
export interface LevelMove {
  readonly index: number;
  /** Where it was. */
  readonly area: Rect;
  readonly cells: CellRect;
  /** Both are `undefined` if the world no longer has it. */
  readonly slot: LevelSlot | undefined;
  readonly shift: Shift | undefined;
}

const STILL: Shift = { pixels: { x: 0, y: 0 }, cells: { column: 0, row: 0 } };

export function moveOf({ area, cells }: SavedLevel, index: number, slot: LevelSlot | undefined, grid: Grid): LevelMove {
  const shift = slot && shiftBetween(area, slot.level, grid);
  return { index, area, cells: intersect(cells ?? cellsOfArea(area, grid), ANYWHERE), slot, shift };
}

/** Tells how far an update has moved each place of a saved world. */
export class LevelMoves {
  /** That of the saved levels if all have moved alike, and otherwise none. The space between levels has it too. */
  readonly common: Shift;
  readonly hasAny: boolean;
  readonly #saved: LevelIndex<LevelMove>;
  readonly #present: LevelIndex<LevelSlot>;
  readonly #grid: Grid;

  constructor(moves: readonly LevelMove[], present: LevelIndex<LevelSlot>, grid: Grid) {
    const shifts = moves.flatMap(({ shift }) => shift ?? []);
    const [first = STILL] = shifts;
    this.common = shifts.every((shift) => isSameShift(shift, first)) ? first : STILL;
    this.hasAny = shifts.some((shift) => !isSameShift(shift, STILL));
    this.#saved = new LevelIndex(moves);
    this.#present = present;
    this.#grid = grid;
  }

  atCell({ column, row }: Cell): Shift {
    return this.#saved.at(column, row)?.shift ?? this.common;
  }

  atPoint(point: Point): Shift {
    const cell = this.#grid.worldToCell(point.x, point.y);
    // A level that lies off the grid ends in the middle of a cell. One whose cells interlock has no straight edge.
    const near = this.#saved.within({ column: cell.column - 1, row: cell.row - 1, columns: 3, rows: 3 });
    const holder = this.#grid.stagger ? undefined : near.findLast(({ area }) => holds(area, point));
    return holder?.shift ?? this.atCell(cell);
  }

  /** Where a cell is now. It is nowhere if its level has gone, or another has taken its place. */
  findCell(column: number, row: number): Cell | undefined {
    const move = this.#saved.at(column, row);
    if (move && !move.slot) return undefined;
    const cell = moved({ column, row }, (move?.shift ?? this.common).cells);
    const isAtHome = move?.slot !== undefined && containsCell(move.slot.cells, cell.column, cell.row);
    return isAtHome || !this.#present.at(cell.column, cell.row) ? cell : undefined;
  }
}

export function moved<Placed extends Cell>(placed: Placed, by: Cell): Placed {
  return { ...placed, column: placed.column + by.column, row: placed.row + by.row };
}

function shiftBetween(then: Rect, now: Rect, grid: Grid): Shift {
  const pixels = { x: shiftAlong('x', 'width', then, now), y: shiftAlong('y', 'height', then, now) };
  const [from, to] = [originOf(then, grid), originOf({ x: then.x + pixels.x, y: then.y + pixels.y }, grid)];
  return { pixels, cells: { column: to.column - from.column, row: to.row - from.row } };
}

/** A level that has been resized keeps its content where it was, unless neither of its sides has stayed. */
function shiftAlong(start: 'x' | 'y', length: 'width' | 'height', then: Rect, now: Rect): number {
  return then[start] + then[length] === now[start] + now[length] ? 0 : now[start] - then[start];
}

function isSameShift({ pixels: a }: Shift, { pixels: b }: Shift): boolean {
  return a.x === b.x && a.y === b.y;
}

function holds(area: Rect, { x, y }: Point): boolean {
  return x >= area.x && y >= area.y && x < area.x + area.width && y < area.y + area.height;
}
