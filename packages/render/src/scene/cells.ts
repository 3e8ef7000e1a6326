import { type CellRect, type Grid, type Rect, type TileMap, TileprismError } from '@tileprism/core';
import { intersect } from '@tileprism/core/internal';
import { boundsOf, cornersOf } from '../optics/rect.js';

/** The map's cells that lie under a rectangle of the world. */
export function cellsUnder(map: TileMap, area: Rect): CellRect {
  return intersect(map.bounds, map.grid.worldToCells(area));
}

/** The rectangle of the editor's picture that holds a rectangle of cells. */
export function cellsToEditor(grid: Grid, cells: CellRect): Rect {
  const corners = cornersOf(grid.cellsToWorld(cells));
  return boundsOf(corners.map(({ x, y }) => ({ x: grid.worldToEditorX(x, y), y: grid.worldToEditorY(x, y) })));
}

/** The rectangle of the editor's picture that holds all the map's cells. */
export function editorBounds({ grid, bounds }: TileMap): Rect {
  return cellsToEditor(grid, bounds);
}

/** The rectangle of the world that holds a rectangle of the editor's picture. */
export function editorToWorld(grid: Grid, area: Rect): Rect {
  return boundsOf(cornersOf(area).map(({ x, y }) => grid.editorToWorld(x, y)));
}

/** Refuses a map whose cells interlock, in the name of a projection that needs them to be rectangles. */
export function requireRectangularCells({ grid }: TileMap, projection: string): void {
  if (!grid.stagger) return;
  const problem = `${projection}() cannot show a ${grid.orientation} map, whose cells are not rectangles.`;
  throw new TileprismError('unsupported', `${problem} Use flat() or isometric().`);
}
