import type { Cell, CellRect, Point, TileMap } from '@tileprism/core';

const START_NAME = /^(?:player|hero|start|spawn)[ _-]?(?:start|spawn|point)?$/i;
/** The side of the square of cells that is searched. */
const MOST_CELLS = 192;

/** Where a hero should begin: at the map's own start, or else in the middle of its largest stretch of open ground. */
export function startPlace(map: TileMap, hasGravity: boolean): Point {
  const marked = map.objects.find((object) => START_NAME.test(object.name) || START_NAME.test(object.class));
  if (marked) return { x: marked.x + marked.width / 2, y: marked.y + marked.height / 2 };

  const area = areaToSearch(map);
  const isPainted = ({ column, row }: Cell): boolean => map.tileLayers.some((layer) => layer.get(column, row) !== 0);
  const isOpen = ({ column, row }: Cell): boolean => !map.traitsAt(column, row).solid;
  const hasFloor = ({ column, row }: Cell): boolean => {
    const { solid, oneWay } = map.traitsAt(column, row + 1);
    return solid || oneWay;
  };
  // The void round a dungeon is open too, but no place to begin.
  let region = hasGravity ? [] : largestRegion(map, area, (cell) => isOpen(cell) && isPainted(cell));
  if (region.length < 9) region = largestRegion(map, area, isOpen);
  if (region.length === 0) return map.grid.cellToWorld(area.column + (area.columns >> 1), area.row + (area.rows >> 1));

  const column = region.reduce((sum, cell) => sum + cell.column, 0) / region.length;
  const row = region.reduce((sum, cell) => sum + cell.row, 0) / region.length;
  const distanceTo = (cell: Cell): number => Math.hypot(cell.column - column, cell.row - row);
  const places = hasGravity && region.some(hasFloor) ? region.filter(hasFloor) : region;
  const nearest = places.reduce((best, cell) => (distanceTo(cell) < distanceTo(best) ? cell : best));
  return map.grid.cellToWorld(nearest.column, nearest.row);
}

/** The middle of an infinite map may be empty, so a large map is searched round the tiles nearest to that. */
function areaToSearch({ bounds, tileLayers }: TileMap): CellRect {
  const [columns, rows] = [Math.min(bounds.columns, MOST_CELLS), Math.min(bounds.rows, MOST_CELLS)];
  const middle = middleOf(bounds);
  const distanceTo = (cell: Cell): number => Math.hypot(cell.column - middle.column, cell.row - middle.row);
  const used = tileLayers.flatMap((layer) => layer.areasInUse().map(middleOf));
  const focus = used.reduce((best, cell) => (distanceTo(cell) < distanceTo(best) ? cell : best), used[0] ?? middle);
  const column = Math.max(
    Math.min(focus.column - (columns >> 1), bounds.column + bounds.columns - columns),
    bounds.column,
  );
  const row = Math.max(Math.min(focus.row - (rows >> 1), bounds.row + bounds.rows - rows), bounds.row);
  return { column, row, columns, rows };
}

function middleOf({ column, row, columns, rows }: CellRect): Cell {
  return { column: column + (columns >> 1), row: row + (rows >> 1) };
}

function largestRegion(map: TileMap, area: CellRect, belongs: (cell: Cell) => boolean): Cell[] {
  const seen = new Uint8Array(area.columns * area.rows);
  const claim = (cell: Cell): boolean => {
    const [x, y] = [cell.column - area.column, cell.row - area.row];
    if (x < 0 || y < 0 || x >= area.columns || y >= area.rows || seen[y * area.columns + x]) return false;
    seen[y * area.columns + x] = 1;
    return belongs(cell);
  };
  let largest: Cell[] = [];
  for (let index = 0; index < seen.length; index++) {
    const region = [
      { column: area.column + (index % area.columns), row: area.row + Math.floor(index / area.columns) },
    ].filter(claim);
    for (const { column, row } of region) region.push(...map.grid.neighbours(column, row).filter(claim));
    if (region.length > largest.length) largest = region;
  }
  return largest;
}
