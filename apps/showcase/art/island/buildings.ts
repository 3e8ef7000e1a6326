import type { Picture } from '../drawing/picture.js';
import { addChimney, addDormer, roof, shingles } from '../tiles/roofs.js';
import { CELL, type Tile, block } from '../tiles/tile.js';
import { arrowSlit, banner, bracedWall, doorLeaf, ivy, masonry, windowWall } from '../tiles/walls.js';
import { type Building, GATE_COLUMN } from './plans.js';

/** The height of the eaves and of the step up to the ridge, in pixels. */
const HEIGHTS = {
  cottage: { eaves: 32, ridge: 8 },
  tower: { eaves: 48, ridge: 12 },
  donjon: { eaves: 96, ridge: 20 },
  gatepost: { eaves: 56, ridge: 0 },
};

/** Counted from the west end of a cottage's south wall. */
export function doorColumn({ columns }: Building): number {
  return columns >> 1;
}

function wallOf(building: Building, column: number, row: number): Picture {
  const isFront = row === building.rows - 1;
  const isCorner = column % (building.columns - 1) === 0 && (row === 0 || isFront);
  switch (building.kind) {
    case 'gatepost':
      return isFront && Math.abs(building.column + column - GATE_COLUMN) < 3 ? banner() : masonry(column);
    case 'donjon':
      return isCorner ? arrowSlit() : banner();
    case 'tower':
      if (!isCorner) return arrowSlit();
      return isFront && column === 0 ? ivy(0) : masonry(row);
    case 'cottage':
      if (isCorner) return column === 0 ? bracedWall() : bracedWall().mirrored();
      return isFront && column === doorColumn(building) ? doorLeaf() : windowWall();
  }
}

function roofOf({ kind, columns, rows, roof: ramp }: Building): Picture {
  const picture = roof(columns, rows, ramp);
  if (kind !== 'cottage') return picture;
  for (const column of [1, columns - 2]) addDormer(picture, column * CELL + 2, (rows - 1) * CELL + 1, ramp);
  return addChimney(picture, (columns - 2) * CELL + 3, CELL + 1, ramp);
}

/** The blocks of a building, by their place in it. Their tops join into one roof, which steps up in the middle. */
export function* blocksOf(building: Building): Iterable<[column: number, row: number, block: Tile]> {
  const { columns, rows } = building;
  const { eaves, ridge } = HEIGHTS[building.kind];
  const picture = roofOf(building);
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      const top = picture.crop(column * CELL, row * CELL, CELL, CELL);
      const isInside = column > 0 && column < columns - 1 && row > 0 && row < rows - 1;
      const side = isInside ? shingles(building.roof) : wallOf(building, column, row);
      yield [column, row, block(top, side, isInside ? eaves + ridge : eaves)];
    }
  }
}
