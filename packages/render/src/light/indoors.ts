import type { TileLayer } from '@tileprism/core';
import { type Structure, geometryOf, isDoor } from '@tileprism/core/internal';
import { storeysOf } from '../layers/storeys.js';
import type { LampContext } from './lamp.js';
import { PATCH } from './patch.js';

/** A corner is indoors by twelfths, since up to four cells share it equally. */
const TWELFTHS = 12;
/** A cell whose four corners are wholly indoors. */
const INDOORS = TWELFTHS * 0x1111;
const HAS_DOOR = 0x10000;

/**
 * Whether a patch is indoors. If only part of it is, a number for each cell, row by row, or for each texel if those are
 * larger. From its lowest bits, four each, it holds the north-west, north-east, south-west and south-east corners.
 */
export type Indoors = Float32Array | boolean;

/**
 * Works out the patch whose corner is at this texel. Each corner of a cell is as far indoors as the open cells that meet
 * there, and the shader blends between corners. So daylight reaches a cell's depth into a doorway, and a wall is indoors
 * on one side and outdoors on the other. A door divides the two sharply.
 */
export function indoorsOf(context: LampContext, layers: readonly TileLayer[], left: number, top: number): Indoors {
  const { density, level, world, occluders } = context;
  const { wallObjects } = occluders;
  const geometry = geometryOf(world.map);
  const side = PATCH / Math.max(density, 1);
  const objectCount = density > 1 ? wallObjects.search(left / density - 1, top / density - 1, side + 2, side + 2) : 0;
  const storeys = storeysOf(world.map);
  const objects = wallObjects.found.slice(0, objectCount).filter(({ base }) => storeys.levelOf(base) === level);
  /** Whether no floor lies between a storey of a cell and the level that is being lit. */
  const isOpenTo = (column: number, row: number, { base }: Structure): boolean =>
    !storeys.slabsAt(column, row).some((slab) => {
      const divider = storeys.levelOf(slab.base);
      return storeys.dividesLight(slab) && divider <= level !== divider <= storeys.levelOf(base);
    });
  const hasOnLevel = (column: number, row: number, holds: (storey: Structure) => boolean): boolean => {
    const cell = geometry.structureAt(column, row);
    if (!storeys.exist) return holds(cell);
    return [cell, ...cell.storeys].some((storey) => holds(storey) && isOpenTo(column, row, storey));
  };
  const hasCeiling = ({ ceilings }: Structure): boolean =>
    ceilings.some(({ layer }) => layers.some((each) => each === layer));
  const roofAt = (column: number, row: number): number => (hasOnLevel(column, row, hasCeiling) ? TWELFTHS : 0);
  const isOpen = (column: number, row: number): boolean => {
    if (hasOnLevel(column, row, isWall)) return false;
    return objectCount === 0 || !objects.some((wall) => wall.contains({ x: column + 0.5, y: row + 0.5 }));
  };
  const cornerOf = (column: number, row: number, dx: number, dy: number): number => {
    // Two walls that touch at this corner shut out the cell across it.
    if (isOpen(column, row) && !isOpen(column + dx, row) && !isOpen(column, row + dy)) return roofAt(column, row);
    let sum = 0;
    let weights = 0;
    for (let index = 0; index < 4; index++) {
      const otherColumn = column + (index & 1) * dx;
      const otherRow = row + (index >> 1) * dy;
      // Walls count only where there is nothing else.
      const weight = isOpen(otherColumn, otherRow) ? 1 : 1e-6;
      sum += weight * roofAt(otherColumn, otherRow);
      weights += weight;
    }
    return Math.round(sum / weights);
  };

  const cells = new Float32Array(side * side).map((_, index) => {
    const column = Math.floor(left / density + ((index % side) + 0.5) / Math.min(density, 1));
    const row = Math.floor(top / density + (Math.floor(index / side) + 0.5) / Math.min(density, 1));
    if (density <= 1) return roofAt(column, row) * 0x1111;
    let cell = isDoor(geometry.structureAt(column, row)) ? HAS_DOOR : 0;
    for (let corner = 0; corner < 4; corner++) {
      cell |= cornerOf(column, row, 2 * (corner & 1) - 1, (corner & 2) - 1) << (4 * corner);
    }
    return cell;
  });
  if (cells.every((cell) => cell % HAS_DOOR === 0)) return false;
  return cells.every((cell) => cell % HAS_DOOR === INDOORS) || cells;
}

function isWall({ spans, panel }: Structure): boolean {
  return spans.length > 0 || panel?.isDoor === true;
}
