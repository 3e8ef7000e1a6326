import type { Cell } from '../map/grid.js';
import type { Point } from '../maths/rect.js';
import type { World } from '../world/world.js';
import type { ScratchPoint } from './scratch.js';

/** On a wrapping map, moves `place` to whichever of its wrapped copies is nearest to `other`. Returns `place`. */
export function moveToNearestCopy<Moved extends ScratchPoint>(world: World, place: Moved, other: Point): Moved {
  if (!wraps(world)) return place;
  const { bounds, grid } = world.map;
  const width = bounds.columns * grid.cellWidth;
  const height = bounds.rows * grid.cellHeight;
  place.x -= Math.round((place.x - other.x) / width) * width;
  place.y -= Math.round((place.y - other.y) / height) * height;
  return place;
}

/** Whether two points are about half a wrapping map apart, or more, so that a walker might go the other way round. */
export function isHalfwayRound(world: World, from: Point, to: Point): boolean {
  if (!wraps(world)) return false;
  const { bounds, grid } = world.map;
  return (
    2 * Math.abs(to.x - from.x) > (bounds.columns - 1) * grid.cellWidth ||
    2 * Math.abs(to.y - from.y) > (bounds.rows - 1) * grid.cellHeight
  );
}

/** On a wrapping map, brings a cell from outside the bounds to its equivalent inside them. */
export function wrapCell(world: World, cell: Cell): Cell {
  if (!wraps(world)) return cell;
  const { column, row, columns, rows } = world.map.bounds;
  return {
    column: cell.column - Math.floor((cell.column - column) / columns) * columns,
    row: cell.row - Math.floor((cell.row - row) / rows) * rows,
  };
}

function wraps({ edges, map }: World): boolean {
  return edges === 'wrap' && map.bounds.columns > 0 && map.bounds.rows > 0;
}
