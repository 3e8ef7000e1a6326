import type { Door, Point, World } from '@tileprism/core';
import { distanceBetween } from './places.js';

/** In cells. A door shuts further away than it opens, so that it does not dither. */
const [OPENS_WITHIN, SHUTS_BEYOND] = [2, 2.75];
const SECONDS = 0.3;

/** Opens the doors near a point, and shuts the others. */
export function workDoors(world: World, point: Point): void {
  const { grid } = world.map;
  const cellsTo = ({ column, row }: Door): number =>
    distanceBetween(grid.cellToWorld(column, row), point) / grid.cellHeight;
  for (const door of world.openDoors) if (cellsTo(door) > SHUTS_BEYOND) door.close();

  const { column, row } = grid.worldToCell(point.x, point.y);
  for (let down = -OPENS_WITHIN; down <= OPENS_WITHIN; down++) {
    for (let across = -OPENS_WITHIN; across <= OPENS_WITHIN; across++) {
      const door = world.doorAt(column + across, row + down);
      if (door && cellsTo(door) < OPENS_WITHIN) door.open(SECONDS);
    }
  }
}
