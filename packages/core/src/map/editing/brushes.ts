import { notNegative, refuse, share, whole } from '../../checks/arguments.js';
import { optionCheck } from '../../checks/option-check.js';
import { containsCell } from '../cell-rect.js';
import { ELEVATION_LIMIT, checkElevation } from '../elevation.js';
import { MAX_TILE_ID } from '../flips.js';
import type { Cell } from '../grid.js';
import type { TileLayer } from '../tile-layer.js';
import { type TileMap, editableOf } from '../tile-map.js';
import { type Dab, dabOf } from './brush-shape.js';

/**
 * A round brush for the ground. Each call is one dab round a cell, for which what `view.pick` returns will do. A dab
 * may hang over the edge of the map. It gives one {@link Elevation.onEdit} notice, and stops at the limit of heights.
 */
export interface Brush {
  /**
   * In cells, up to 1,024. It covers each cell whose middle is no further than this, so 0 is one cell. On a hexagonal
   * or staggered map, 1 reaches the cell's neighbours.
   */
  readonly radius: number;
  /** At the middle: the pixels to raise or lower by, or the share of the way to smooth or flatten. 1 by default. */
  readonly strength?: number;
  /** The share of the radius over which it fades, from 0 for a hard edge to 1. 0.5 by default. */
  readonly softness?: number;
}

/** The brush of {@link flattenGround}. */
export interface FlattenBrush extends Brush {
  /**
   * The height to flatten to. By default, that of the cell at the middle. To flatten along a drag, pass the height of
   * the cell where the drag began.
   */
  readonly z?: number;
}

/** A round brush for tiles. */
export interface TileBrush extends Pick<Brush, 'radius'> {
  /** The layer to paint on. */
  readonly layer: TileLayer;
  /** The tile's id in the map. 0 erases. */
  readonly id: number;
  /** {@link Flip} bits. None by default. */
  readonly flips?: number;
}

const checkBrush = /* @__PURE__ */ optionCheck<Brush>({ radius: true, strength: true, softness: true });

const checkFlattenBrush = /* @__PURE__ */ optionCheck<FlattenBrush>({
  radius: true,
  strength: true,
  softness: true,
  z: true,
});

const checkTileBrush = /* @__PURE__ */ optionCheck<TileBrush>({ radius: true, layer: true, id: true, flips: true });

/**
 * Raises the ground round a cell by up to `strength` pixels.
 *
 * @example
 * const hit = view.pick(x, y);
 * if (hit) raiseGround(map, hit, { radius: 8, strength: 40 * seconds });
 */
export function raiseGround(map: TileMap, centre: Cell, brush: Brush): void {
  shift(map, centre, brush, 1);
}

/** Lowers the ground round a cell by up to `strength` pixels. */
export function lowerGround(map: TileMap, centre: Cell, brush: Brush): void {
  shift(map, centre, brush, -1);
}

/** Moves each height round a cell towards the mean of the 3 × 3 cells about it. Those off the map do not count. */
export function smoothGround(map: TileMap, centre: Cell, brush: Brush): void {
  const dab = groundDab(map, centre, brush);
  const strength = share('strength', brush.strength ?? 1);
  const editable = editableOf(map);
  sculpt(map, dab, (z, column, row) => {
    let sum = 0;
    let count = 0;
    for (let nearRow = row - 1; nearRow <= row + 1; nearRow++) {
      for (let nearColumn = column - 1; nearColumn <= column + 1; nearColumn++) {
        if (!containsCell(editable, nearColumn, nearRow)) continue;
        sum += map.elevationAt(nearColumn, nearRow);
        count++;
      }
    }
    return (sum / count - z) * strength;
  });
}

/** Moves each height round a cell towards `z`. */
export function flattenGround(map: TileMap, centre: Cell, brush: FlattenBrush): void {
  const dab = groundDab(map, centre, checkFlattenBrush('The brush', brush));
  const strength = share('strength', brush.strength ?? 1);
  const level = checkElevation('z', brush.z ?? map.elevationAt(centre.column, centre.row));
  sculpt(map, dab, (z) => (level - z) * strength);
}

/** Puts one tile in each of the cells that a ground brush of the same radius covers. */
export function paintTiles(map: TileMap, centre: Cell, brush: TileBrush): void {
  const { layer, id, flips = 0, radius } = checkTileBrush('The brush', brush);
  const { cells, weightAt } = dabOf(map, centre, radius, 0);
  if (!map.tileLayers.includes(layer)) refuse('layer', 'a tile layer of the map, as map.layer(name) returns it', layer);
  whole('id', id, 0, MAX_TILE_ID);
  whole('flips', flips, 0, 15);
  for (let row = cells.row; row < cells.row + cells.rows; row++) {
    for (let column = cells.column; column < cells.column + cells.columns; column++) {
      if (weightAt(column, row) > 0) layer.set(column, row, id, id === 0 ? 0 : flips);
    }
  }
}

function groundDab(map: TileMap, centre: Cell, brush: Brush): Dab {
  const { radius, softness = 0.5 } = checkBrush('The brush', brush);
  return dabOf(map, centre, radius, softness);
}

function shift(map: TileMap, centre: Cell, brush: Brush, direction: number): void {
  const dab = groundDab(map, centre, brush);
  const rise = direction * checkElevation('strength', notNegative('strength', brush.strength ?? 1));
  sculpt(map, dab, () => rise);
}

/** A brush that is held down stops at the limit of heights, and does not throw. */
function sculpt(map: TileMap, dab: Dab, riseAt: (z: number, column: number, row: number) => number): void {
  map.elevation.fill((column, row) => {
    const z = map.elevationAt(column, row);
    const weight = dab.weightAt(column, row);
    if (weight === 0) return z;
    return Math.min(Math.max(z + weight * riseAt(z, column, row), -ELEVATION_LIMIT), ELEVATION_LIMIT);
  }, dab.cells);
}
