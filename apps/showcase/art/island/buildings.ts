import type { Picture } from '../drawing/picture.js';
import { addChimney, roof, shingles } from '../tiles/roofs.js';
import { CELL, type Tile, block } from '../tiles/tile.js';
import { arrowSlit, banner, bracedWall, doorLeaf, ivy, masonry, windowWall } from '../tiles/walls.js';
import type { Building } from './plans.js';

/** The height of the eaves and of the step up to the ridge, in pixels. */
const HEIGHTS = { cottage: { eaves: 32, ridge: 8 }, tower: { eaves: 48, ridge: 12 } };

/** Counted from the west end of a cottage's south wall. */
export function doorColumn({ columns }: Building): number {
  return columns >> 1;
}

function wallOf(building: Building, column: number, row: number): Picture {
  const isCorner = column % (building.columns - 1) === 0 && row % (building.rows - 1) === 0;
  if (building.kind === 'tower') {
    if (building.columns === 2) return row === 1 && (building.column + column) % 4 === 0 ? banner() : masonry(row);
    return isCorner ? (column + row === 2 ? ivy(column) : masonry(row)) : arrowSlit();
  }
  if (row === building.rows - 1 && column === doorColumn(building)) return doorLeaf();
  if (!isCorner) return windowWall();
  return column === 0 ? bracedWall() : bracedWall().mirrored();
}

/** The blocks of a building, row by row. Their tops join into one roof, which steps up in the middle. */
export function blocksOf(building: Building): Tile[][] {
  const { kind, columns, rows } = building;
  const top = roof(columns, rows, building.roof);
  if (kind === 'cottage') addChimney(top, (columns - 2) * CELL + 3, CELL + 3, building.roof);
  const { eaves, ridge } = HEIGHTS[kind];
  return Array.from({ length: rows }, (_, row) =>
    Array.from({ length: columns }, (_, column) => {
      const art = top.crop(column * CELL, row * CELL, CELL, CELL);
      const isInside = column > 0 && column < columns - 1 && row > 0 && row < rows - 1;
      if (isInside) return block(art, shingles(building.roof), eaves + ridge);
      return block(art, wallOf(building, column, row), eaves);
    }),
  );
}
