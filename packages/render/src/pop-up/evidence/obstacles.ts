import type { CellRect, MapObject, Point, TileMap } from '@tileprism/core';
import {
  type SolidObject,
  containsCell,
  geometryOf,
  intersect,
  isFlat,
  isInside,
  solidObjectsIn,
} from '@tileprism/core/internal';
import { cellsUnder } from '../../layers/cells.js';
import { objectHasStatedShape } from './statements.js';

/**
 * The bits of a cell. `STATED` is a solid object to which the author has given a shape. `FENCED` is a solid line
 * along one of its edges, whose art may be in the cell on either side. `DOOR` is solid only until it opens.
 */
export const [SOLID, STATED, FENCED, DOOR] = [1, 2, 4, 8];

/** In cells. An object blocks a cell if it holds two of these points, and a small one if it holds one. */
const PROBES: readonly Point[] = [0.25, 0.5, 0.75].flatMap((y) => [0.25, 0.5, 0.75].map((x) => ({ x, y })));
/** In cells. A line nearer than this to a cell's edge runs between cells. */
const EDGE = 0.1;

/** Where tiles and objects stop actors on the ground of some cells, row by row. */
export function obstaclesIn(map: TileMap, cells: CellRect, ignored?: WeakSet<MapObject>): Uint8Array {
  const { column: left, row: top, columns, rows } = cells;
  const geometry = geometryOf(map);
  const bits = new Uint8Array(columns * rows);
  for (let at = 0; at < bits.length; at++) {
    const column = left + (at % columns);
    const row = top + Math.floor(at / columns);
    const structure = geometry.structureAt(column, row);
    const { panel, storeys } = structure;
    const { solid, collisionLayer } = map.traitsAt(column, row);
    // What stops only some actors is water or a pit, unless it has a form, and must not stand up.
    if (collisionLayer && isFlat(structure)) continue;
    const isSolid = solid && (storeys.length === 0 || isSolidOnGround(map, column, row));
    if (isSolid) bits[at] = panel?.isDoor ? SOLID | DOOR : SOLID;
  }
  for (const solid of solidObjectsIn(map, map.grid.cellsToWorld(cells))) {
    if (solid.span.bottom > 0 || ignored?.has(solid.object)) continue;
    const isFlatArea = !solid.isWall && solid.object.shape.kind !== 'tile';
    const { layer } = solid.span;
    if (isFlatArea && layer.kind === 'objects' && map.traitsOfObject(layer, solid.object).collisionLayer) continue;
    const stated = objectHasStatedShape(map, layer, solid.object) ? STATED : 0;
    const mark = (column: number, row: number, bit = SOLID): void => {
      if (containsCell(cells, column, row)) bits[(row - top) * columns + column - left]! |= bit | stated;
    };
    if (solid.outline.closed) markArea(map, solid, cells, mark);
    else markLine(map, solid, cells, mark);
  }
  return bits;
}

function isSolidOnGround(map: TileMap, column: number, row: number): boolean {
  return map.tileLayers.some((layer) => {
    const id = layer.get(column, row);
    const { solid, base } = map.traitsOfTile(layer, id);
    return id !== 0 && solid && base === 0;
  });
}

type Mark = (column: number, row: number, bit?: number) => void;

function markArea(map: TileMap, solid: SolidObject, cells: CellRect, mark: Mark): void {
  const { cellWidth, cellHeight } = map.grid;
  const { left, top, right, bottom, outline } = solid;
  const area = { x: left, y: top, width: right - left, height: bottom - top };
  const under = intersect(cells, cellsUnder(map, area));
  // A post or a thin rail may miss the probes.
  const isThin = area.width < cellWidth / 2 || area.height < cellHeight / 2;
  const probes = isThin ? 0 : PROBES.length;
  const enough = area.width < 2 * cellWidth && area.height < 2 * cellHeight ? 1 : 2;
  const point = { x: 0, y: 0 };
  for (let row = under.row; row < under.row + under.rows; row++) {
    for (let column = under.column; column < under.column + under.columns; column++) {
      let held = 0;
      for (let index = 0; index < probes && held < 2; index++) {
        point.x = (column + PROBES[index]!.x) * cellWidth;
        point.y = (row + PROBES[index]!.y) * cellHeight;
        if (isInside(point, outline.points)) held++;
      }
      const across = Math.min(right, (column + 1) * cellWidth) - Math.max(left, column * cellWidth);
      const down = Math.min(bottom, (row + 1) * cellHeight) - Math.max(top, row * cellHeight);
      const holdsHalf = 2 * across >= Math.min(area.width, cellWidth) && 2 * down >= Math.min(area.height, cellHeight);
      if (held >= enough || (isThin && holdsHalf)) mark(column, row);
    }
  }
}

function markLine({ grid }: TileMap, { outline: { points } }: SolidObject, cells: CellRect, mark: Mark): void {
  for (let index = 1; index < points.length; index++) {
    const [x, y] = [points[index - 1]!.x / grid.cellWidth, points[index - 1]!.y / grid.cellHeight];
    const [across, down] = [points[index]!.x / grid.cellWidth - x, points[index]!.y / grid.cellHeight - y];
    // It is walked along its longer axis, and only as far as that lies within the cells.
    const [start, length, first, count] =
      Math.abs(across) > Math.abs(down) ? [x, across, cells.column, cells.columns] : [y, down, cells.row, cells.rows];
    const last = Math.min(first + count, Math.max(start, start + length));
    for (let step = Math.max(first, Math.round(Math.min(start, start + length))) + 0.5; step < last; step++) {
      const [column, row] = [x + (across * (step - start)) / length, y + (down * (step - start)) / length];
      const [west, north] = [Math.floor(column - EDGE), Math.floor(row - EDGE)];
      const [east, south] = [Math.floor(column + EDGE), Math.floor(row + EDGE)];
      const bit = west === east && north === south ? SOLID : FENCED;
      mark(west, north, bit);
      mark(east, south, bit);
    }
  }
}
