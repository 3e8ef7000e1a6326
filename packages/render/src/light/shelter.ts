import type { TileLayer, TileMap } from '@tileprism/core';
import { geometryOf, isDoor } from '@tileprism/core/internal';

/** How far indoors each texel of a square is, from 0 to 255, row by row; or one number for them all. */
export type Shelter = Uint8Array | number;

/**
 * Works out the shelter of a square of texels. Each corner of a cell is as far indoors as the open cells that meet
 * there, and texels go smoothly between corners. So daylight reaches a cell's depth into a doorway, and a wall is
 * indoors on one side and outdoors on the other. A door divides the two sharply.
 */
export function shelterOf(
  map: TileMap,
  layers: readonly TileLayer[],
  left: number,
  top: number,
  side: number,
  density: number,
): Shelter {
  const geometry = geometryOf(map);
  const isRoofed = (column: number, row: number): boolean => geometry.ceilingAt(layers, column, row) > -Infinity;
  const isOpen = (column: number, row: number): boolean => {
    const structure = geometry.structureAt(column, row);
    return structure.spans.length === 0 && !isDoor(structure);
  };
  const corner = (column: number, row: number, dx: number, dy: number): number => {
    // Two walls that touch at this corner shut out the cell across it.
    if (isOpen(column, row) && !isOpen(column + dx, row) && !isOpen(column, row + dy)) return +isRoofed(column, row);
    let [sum, weights] = [0, 0];
    for (let index = 0; index < 4; index++) {
      const [other, otherRow] = [column + (index & 1) * dx, row + (index >> 1) * dy];
      // Walls count only where there is nothing else.
      const weight = isOpen(other, otherRow) ? 1 : 1e-6;
      sum += weight * +isRoofed(other, otherRow);
      weights += weight;
    }
    return sum / weights;
  };

  const texels = new Uint8Array(side * side);
  const step = Math.max(density, 1);
  for (let y = 0; y < side; y += step) {
    for (let x = 0; x < side; x += step) {
      const column = Math.floor((left + x + 0.5) / density);
      const row = Math.floor((top + y + 0.5) / density);
      if (step === 1) {
        texels[y * side + x] = 255 * +isRoofed(column, row);
        continue;
      }
      const [northWest, northEast] = [corner(column, row, -1, -1), corner(column, row, 1, -1)];
      const [southWest, southEast] = [corner(column, row, -1, 1), corner(column, row, 1, 1)];
      const hasDoor = isDoor(geometry.structureAt(column, row));
      for (let down = 0; down < step; down++) {
        const v = hasDoor ? Math.floor((2 * down) / step) : down / (step - 1);
        const west = northWest + (southWest - northWest) * v;
        const east = northEast + (southEast - northEast) * v;
        for (let across = 0; across < step; across++) {
          const u = hasDoor ? Math.floor((2 * across) / step) : across / (step - 1);
          texels[(y + down) * side + x + across] = 255 * (west + (east - west) * u) + 0.5;
        }
      }
    }
  }
  return texels.every((texel) => texel === texels[0]) ? texels[0]! : texels;
}
