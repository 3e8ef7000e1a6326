import { ARMS, armsAt, geometryOf, isDoor } from '@tileprism/core/internal';
import type { WorldPoint } from '../optics/lens.js';
import type { Scene } from '../projection.js';
import { ceilingOf, ownColumn, ownRow, topOf } from './columns.js';
import { drawnOpenness } from './sheets.js';

/**
 * The nearest point that is `clearance` pixels from the walls, cliffs, panels, doors and ceiling around one. It stays in
 * its cell, and on its side of a panel. A lens there sees through none of them, if its near plane is within that reach.
 * With `repeats` it also keeps clear of the map's copies.
 */
export function keepEyeClear(
  { world, map, scenery }: Scene,
  point: WorldPoint,
  clearance: number,
  repeats = false,
): WorldPoint {
  const { cellWidth, cellHeight } = map.grid;
  const cell = { column: Math.floor(point.x / cellWidth), row: Math.floor(point.y / cellHeight) };
  const column = repeats ? ownColumn(map, cell.column) : cell.column;
  const row = repeats ? ownRow(map, cell.row) : cell.row;
  const geometry = geometryOf(map);
  const ground = geometry.groundAt(column, row);
  const ceilings = scenery.ceilingLayers();
  const ceiling = ceilingOf(map, ceilings, column, row);
  const top = topOf(map, column, row);
  let z = Math.max(point.z, (point.z >= top ? top : ground) + clearance);
  if (Math.abs(z - ceiling) < clearance) z = ceiling + (z > ceiling ? clearance : -clearance);

  // Only the cells towards the nearest corner can be within reach.
  const corner = { x: Math.round(point.x / cellWidth) * cellWidth, y: Math.round(point.y / cellHeight) * cellHeight };
  const towards = { x: corner.x > cell.column * cellWidth ? 1 : -1, y: corner.y > cell.row * cellHeight ? 1 : -1 };
  const isWall = (dx: number, dy: number): boolean => {
    // A side rises between two ceilings, and one beside the open sky has only its edge.
    const other = ceilingOf(map, ceilings, column + dx, row + dy, repeats);
    const own = ceiling === -Infinity ? other : ceiling;
    const isCeiling = other > -Infinity && z > Math.min(own, other) - clearance && z < Math.max(own, other) + clearance;
    return isCeiling || topOf(map, column + dx, row + dy, repeats) > z - clearance;
  };
  let awayX = Math.max(Math.abs(corner.x - point.x), isWall(towards.x, 0) ? clearance : 0);
  let awayY = Math.max(Math.abs(corner.y - point.y), isWall(0, towards.y) ? clearance : 0);
  // A sheet in the next cell ends at the middle of their shared edge.
  const isSheet = (dx: number, dy: number): boolean => geometry.structureAt(column + dx, row + dy).panel !== undefined;
  if (awayY > cellHeight / 2 - clearance && isSheet(towards.x, 0)) awayX = Math.max(awayX, clearance);
  if (awayX > cellWidth / 2 - clearance && isSheet(0, towards.y)) awayY = Math.max(awayY, clearance);
  if (Math.hypot(awayX, awayY) < clearance && isWall(towards.x, towards.y)) {
    const angle = awayX + awayY === 0 ? Math.PI / 4 : Math.atan2(awayY, awayX);
    [awayX, awayY] = [clearance * Math.cos(angle), clearance * Math.sin(angle)];
  }

  const isOpen = isDoor(geometry.structureAt(column, row)) && drawnOpenness(world, column, row) === 1;
  const arms = isOpen ? 0 : armsAt(geometry, column, row);
  if (arms & (ARMS.north | ARMS.south)) awayX = Math.min(awayX, cellWidth / 2 - clearance);
  if (arms & (ARMS.west | ARMS.east)) awayY = Math.min(awayY, cellHeight / 2 - clearance);
  return { x: corner.x - towards.x * awayX, y: corner.y - towards.y * awayY, z };
}
