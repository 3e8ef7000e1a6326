// A cell as views with height see it: ground at its elevation, perhaps a block on that, and perhaps a ceiling above.

import type { TileMap } from '@tileprism/core';
import { geometryOf, wrapInto } from '@tileprism/core/internal';
import type { Box } from '../optics/faces.js';

/** One cell's part of something solid. Painters reuse one, so it is writable. */
export class Column implements Box {
  column = 0;
  row = 0;
  x = 0;
  y = 0;
  width = 0;
  height = 0;
  bottom = 0;
  top = 0;
  /** Where its cliff ends and its wall begins. Art repeats upwards and downwards from here. */
  ground = 0;

  /** Makes this the block in a cell, or the bare ground if there is none, `lift` pixels higher than it is. */
  set(map: TileMap, column: number, row: number, lift = 0): this {
    const geometry = geometryOf(map);
    this.column = column;
    this.row = row;
    this.width = map.grid.cellWidth;
    this.height = map.grid.cellHeight;
    this.x = column * this.width;
    this.y = row * this.height;
    this.bottom = this.ground = geometry.groundAt(column, row) + lift;
    this.top = this.ground + geometry.structureAt(column, row).blockHeight;
    return this;
  }
}

/**
 * The height of what can be stood on in a cell: the top of its block, or else its ground. With `repeats`, copies of the
 * map lie all around it.
 */
export function topOf(map: TileMap, column: number, row: number, repeats = false): number {
  if (repeats) return topOf(map, ownColumn(map, column), ownRow(map, row));
  return geometryOf(map).topAt(column, row);
}

/**
 * The lowest ceiling over a cell, as a height in the world. It is `-Infinity` under the sky. One that a block reaches
 * lies on top of that block. With `repeats`, copies of the map lie all around it.
 */
export function ceilingOf(
  map: TileMap,
  layers: TileMap['tileLayers'],
  column: number,
  row: number,
  repeats = false,
): number {
  if (repeats) return ceilingOf(map, layers, ownColumn(map, column), ownRow(map, row));
  return geometryOf(map).ceilingAt(layers, column, row);
}

/** A height that no ground, block, panel, door or ceiling of the map is above. */
export function skylineOf(map: TileMap): number {
  return geometryOf(map).skyline;
}

/** The column of the map that a column of one of its copies shows. */
export function ownColumn({ bounds }: TileMap, column: number): number {
  return wrapInto(column, bounds.column, bounds.columns);
}

/** The row of the map that a row of one of its copies shows. */
export function ownRow({ bounds }: TileMap, row: number): number {
  return wrapInto(row, bounds.row, bounds.rows);
}
