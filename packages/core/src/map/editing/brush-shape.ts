import { notNegative, record, refuse, share, whole } from '../../checks/arguments.js';
import { CELL_LIMIT } from '../cell-chunks.js';
import { type CellRect, intersect } from '../cell-rect.js';
import type { Cell } from '../grid.js';
import { type TileMap, checkMap, editableOf } from '../tile-map.js';

const MOST_RADIUS = 1024;

/** What a brush covers when it is put down once. */
export interface Dab {
  /** Holds every cell under the brush that can be edited. */
  readonly cells: CellRect;
  /** How hard it presses on a cell: 1 at the middle, above 0 up to the radius, and 0 beyond. */
  readonly weightAt: (column: number, row: number) => number;
}

/**
 * @param radius In cells, from middle to middle.
 * @param softness The share of the radius over which the weight fades.
 */
export function dabOf(map: TileMap, centre: Cell, radius: number, softness: number): Dab {
  const { grid } = checkMap(map);
  const column = whole('column', record('The cell under the brush', centre).column, -CELL_LIMIT, CELL_LIMIT - 1);
  const row = whole('row', centre.row, -CELL_LIMIT, CELL_LIMIT - 1);
  if (notNegative('radius', radius) > MOST_RADIUS) refuse('radius', `at most ${MOST_RADIUS} cells`, radius);
  // The fade ends at the far side of the last cell, so that cells at the radius still feel it.
  const fade = share('softness', softness) * (radius + 0.5);
  const reach = Math.floor(radius);
  let box = { column: column - reach, row: row - reach, columns: 2 * reach + 1, rows: 2 * reach + 1 };
  let distanceTo = (toColumn: number, toRow: number): number => lengthOf(toColumn - column, toRow - row);

  if (grid.stagger) {
    // Interlocking cells are measured in the world, in steps to the farthest neighbour.
    const { x, y } = grid.cellToWorld(column, row);
    const pixelsTo = (toColumn: number, toRow: number): number => {
      const middle = grid.cellToWorld(toColumn, toRow);
      return lengthOf(middle.x - x, middle.y - y);
    };
    const step = Math.max(...grid.neighbours(column, row).map((cell) => pixelsTo(cell.column, cell.row)));
    const half = radius * step + 1;
    box = grid.worldToCells({ x: x - half, y: y - half, width: 2 * half, height: 2 * half });
    distanceTo = (toColumn, toRow) => pixelsTo(toColumn, toRow) / step;
  }

  return {
    cells: intersect(box, editableOf(map)),
    weightAt(toColumn, toRow) {
      const distance = distanceTo(toColumn, toRow);
      if (distance > radius) return 0;
      const inwards = Math.min((radius + 0.5 - distance) / fade, 1);
      return inwards * inwards * (3 - 2 * inwards);
    },
  };
}

/** `Math.hypot` differs between engines in its last digit, and so would the ground. */
function lengthOf(x: number, y: number): number {
  return Math.sqrt(x * x + y * y);
}
