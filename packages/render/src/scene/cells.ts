import { type CellRect, type Grid, type Rect, type TileMap, TileprismError } from '@tileprism/core';
import { intersect } from '@tileprism/core/internal';
import { boundsOf, cornersOf } from '../optics/lens.js';

/** The part of `rect` that is inside `to`. Where there is none, its width or height is 0 or less. */
export function clip(rect: Rect, to: Rect): Rect {
  const x = Math.max(rect.x, to.x);
  const y = Math.max(rect.y, to.y);
  const width = Math.min(rect.x + rect.width, to.x + to.width) - x;
  return { x, y, width, height: Math.min(rect.y + rect.height, to.y + to.height) - y };
}

export function widen({ x, y, width, height }: Rect, margin: number): Rect {
  return { x: x - margin, y: y - margin, width: width + 2 * margin, height: height + 2 * margin };
}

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

/** How high the block in a cell rises above its ground, in world pixels: 0 where there is none. */
export function blockHeight(map: TileMap, column: number, row: number): number {
  const traits = map.traitsAt(column, row);
  return traits.form === 'block' ? traits.height : 0;
}
