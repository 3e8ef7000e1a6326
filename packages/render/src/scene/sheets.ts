// Panels and doors: sheets of no thickness that stand through the middle of a cell.

import type { TileMap, World } from '@tileprism/core';
import { type Box, type Side, projectFace } from '../optics/faces.js';
import type { Lens } from '../optics/lens.js';
import type { Quad } from '../optics/quad.js';
import type { Figure } from './figure.js';

/** Bits for the sides of its cell that a panel reaches. */
export const ARMS = { west: 1, east: 2, north: 4, south: 8 } as const;
const EAST_WEST = ARMS.west | ARMS.east;
const NORTH_SOUTH = ARMS.north | ARMS.south;

/** A panel joins the panels and doors beside it, and a block only if that continues its line. */
export function armsOfPanel(map: TileMap, column: number, row: number): number {
  const arms = armsAlong(map, column, row, 1, 0) | (armsAlong(map, column, row, 0, 1) << 2);
  if (!(arms & NORTH_SOUTH)) return EAST_WEST;
  return arms & EAST_WEST ? arms : NORTH_SOUTH;
}

/** A door hangs between its jambs. */
export function doorRunsSouth(map: TileMap, column: number, row: number): boolean {
  const jambs = (dx: number, dy: number): number =>
    Number(isWall(map, column - dx, row - dy)) + Number(isWall(map, column + dx, row + dy));
  return jambs(0, 1) > jambs(1, 0);
}

/** How far a door has slid at the moment that views show, from 0 to 1. */
export function drawnOpenness(world: World, column: number, row: number): number {
  const door = world.doorAt(column, row);
  return door ? door.previousOpenness + (door.openness - door.previousOpenness) * world.interpolation : 0;
}

/** Sets `box` to a sheet's figure. */
export function sheetBox(figure: Figure, box: Box): Box {
  box.width = figure.width;
  box.height = figure.height;
  box.x = figure.x - box.width / 2;
  box.y = figure.y - box.height / 2;
  box.bottom = figure.z;
  box.top = figure.z + figure.billboard.height;
  return box;
}

/** Sets `quad` to the side of a sheet that the eye sees, and says which that is. From the north or east its art is mirrored. */
export function projectSheet(lens: Lens, quad: Quad, box: Box): Side | undefined {
  const front = box.width === 0 ? 'west' : 'south';
  const back = box.width === 0 ? 'east' : 'north';
  return projectFace(lens, quad, box, front) ? front : projectFace(lens, quad, box, back) ? back : undefined;
}

/** 1 for an arm back along an axis, and 2 for one forwards. */
function armsAlong(map: TileMap, column: number, row: number, dx: number, dy: number): number {
  if (isWall(map, column - dx, row - dy) && isWall(map, column + dx, row + dy)) return 3;
  return Number(isSheet(map, column - dx, row - dy)) | (Number(isSheet(map, column + dx, row + dy)) << 1);
}

function isSheet(map: TileMap, column: number, row: number): boolean {
  const { form } = map.traitsAt(column, row);
  return form === 'panel' || form === 'door';
}

function isWall(map: TileMap, column: number, row: number): boolean {
  return isSheet(map, column, row) || map.traitsAt(column, row).form === 'block';
}
