import type { CellRect, TileMap } from '@tileprism/core';
import { type SolidObject, solidObjectsIn } from '@tileprism/core/internal';
import type { ObjectChange } from './changes.js';

const EVERYWHERE = { x: -(2 ** 60), y: -(2 ** 60), width: 2 ** 61, height: 2 ** 61 };

/** The solid objects that views build: all of them, or those that touch some cells. */
export function risingObjectsOf(map: TileMap, cells?: CellRect): SolidObject[] {
  const area = cells ? map.grid.cellsToWorld(cells) : EVERYWHERE;
  return solidObjectsIn(map, area).filter(({ isWall, span }) => isWall && span.top > 0);
}

/** What views build of an object that has just come. */
export function risingPartsOf(map: TileMap, { object, cells }: ObjectChange): SolidObject[] {
  return risingObjectsOf(map, cells).filter((solid) => solid.object === object);
}

/** The cells that an object's walls may belong to. One that runs along the grid touches those on both sides. */
export function cellsOfSolid({ grid }: TileMap, { left, top, right, bottom }: SolidObject): CellRect {
  return grid.worldToCells({ x: left - 1, y: top - 1, width: right - left + 2, height: bottom - top + 2 });
}

/** Whether an object is off the ground or slopes, and so belongs to `Storeys`. */
export function isSlab({ span, ramp }: SolidObject): boolean {
  return span.bottom > 0 || ramp !== undefined;
}
