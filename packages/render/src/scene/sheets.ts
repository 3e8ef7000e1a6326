// Panels and doors: sheets of no thickness that stand through the middle of a cell.

import type { World } from '@tileprism/core';
import { type Box, type Side, projectFace } from '../optics/faces.js';
import type { Lens } from '../optics/lens.js';
import type { Quad } from '../optics/quad.js';
import type { Figure } from './figure.js';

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
