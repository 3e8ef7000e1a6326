// A cell as views with height see it: ground at its elevation, perhaps a block on that, and perhaps a ceiling above.

import type { TileMap } from '@tileprism/core';
import { containsCell, wrapInto } from '@tileprism/core/internal';
import type { Box } from '../optics/faces.js';
import { surveyOf } from './survey.js';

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
    this.column = column;
    this.row = row;
    this.width = map.grid.cellWidth;
    this.height = map.grid.cellHeight;
    this.x = column * this.width;
    this.y = row * this.height;
    this.bottom = this.ground = groundOf(map, column, row) + lift;
    this.top = this.ground + blockHeight(map, column, row);
    return this;
  }
}

/** A cell's elevation. Off the map it is the lowest that the map has, so that no pit opens onto a void. */
export function groundOf(map: TileMap, column: number, row: number): number {
  const { elevation, bounds } = map;
  if (elevation.isLevel) return 0;
  return containsCell(bounds, column, row) ? map.elevationAt(column, row) : elevation.lowest;
}

/** How high the block in a cell rises above its ground, in world pixels: 0 where there is none. */
export function blockHeight(map: TileMap, column: number, row: number): number {
  const traits = map.traitsAt(column, row);
  return traits.form === 'block' ? traits.height : 0;
}

/**
 * The height of what can be stood on in a cell: the top of its block, or else its ground. With `repeats`, copies of the
 * map lie all around it.
 */
export function topOf(map: TileMap, column: number, row: number, repeats = false): number {
  if (repeats) return topOf(map, ownColumn(map, column), ownRow(map, row));
  return groundOf(map, column, row) + blockHeight(map, column, row);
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
  const lowest = headroomOf(map, layers, column, row);
  if (lowest === Infinity) return -Infinity;
  return groundOf(map, column, row) + Math.max(lowest, blockHeight(map, column, row));
}

/** The least `height` of the ceiling tiles in a cell, those of a stack too, or `Infinity` if it has none. */
export function headroomOf(map: TileMap, layers: TileMap['tileLayers'], column: number, row: number): number {
  let lowest = Infinity;
  for (let index = 0; index < layers.length; index++) {
    const layer = layers[index]!;
    const stack = layer.stackAt(column, row);
    for (let at = 0; at < Math.max(stack.length, 1); at++) {
      const { form, height } = map.traitsOfTile(layer, stack.length > 0 ? stack[at]!.id : layer.get(column, row));
      if (form === 'ceiling' && height < lowest) lowest = height;
    }
  }
  return lowest;
}

/** A height that no ground, block, panel, door or ceiling of the map is above. */
export function skylineOf(map: TileMap): number {
  return map.elevation.highest + Math.max(0, ...map.tileLayers.map((layer) => surveyOf(map, layer).skyline));
}

/** The column of the map that a column of one of its copies shows. */
export function ownColumn({ bounds }: TileMap, column: number): number {
  return wrapInto(column, bounds.column, bounds.columns);
}

/** The row of the map that a row of one of its copies shows. */
export function ownRow({ bounds }: TileMap, row: number): number {
  return wrapInto(row, bounds.row, bounds.rows);
}
