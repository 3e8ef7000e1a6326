import type { CellRect, TileMap } from '@tileprism/core';
import { type Face, OUTWARD, SIDES, createBox } from '../optics/faces.js';
import type { Lens } from '../optics/lens.js';
import { PerspectiveLens } from '../optics/perspective-lens.js';
import { mayShow } from '../optics/sighting.js';
import { PLOT_CELLS, blocksIn } from './block-index.js';
import { blockHeight, cellsUnder, overlap, widen } from './cells.js';
import { skylineOf, topOf } from './columns.js';
import { pagesInUse, pagesOver } from './occupancy.js';
import { tallestBlock } from './survey.js';

/** Is told of a face of a cell's column, or of the ceiling over it. */
export type FaceVisitor = (column: number, row: number, face: Face | 'ceiling') => void;

const box = createBox();

/** Visits the faces in range that no neighbour covers: those of blocks, and of raised ground too if `withGround`. */
export function findExposedFaces(map: TileMap, lens: Lens, withGround: boolean, visit: FaceVisitor): void {
  const hasSteps = withGround && !map.elevation.isLevel;
  if (!hasSteps && tallestBlock(map) === 0) return;
  box.bottom = map.elevation.lowest;
  box.top = skylineOf(map);
  // Without perspective, things rise into view from as far outside the footprint as they are high.
  const margin = lens instanceof PerspectiveLens ? 0 : Math.max(box.top, -box.bottom);
  const cells = cellsUnder(map, widen(lens.footprint(), margin));
  const pages = hasSteps ? pagesOver(cells) : pagesInUse(map, map.tileLayers, cells);
  for (const page of pages) findFacesIn(map, lens, overlap(page, cells), hasSteps, visit);
}

function findFacesIn(map: TileMap, lens: Lens, cells: CellRect, hasSteps: boolean, visit: FaceVisitor): void {
  const { cellWidth, cellHeight } = map.grid;
  const { lowest } = map.elevation;
  box.width = PLOT_CELLS * cellWidth;
  box.height = PLOT_CELLS * cellHeight;
  for (let top = cells.row & -PLOT_CELLS; top < cells.row + cells.rows; top += PLOT_CELLS) {
    for (let left = cells.column & -PLOT_CELLS; left < cells.column + cells.columns; left += PLOT_CELLS) {
      const blocks = hasSteps ? undefined : blocksIn(map, left, top);
      box.x = left * cellWidth;
      box.y = top * cellHeight;
      if (blocks?.length === 0 || !mayShow(lens, box)) continue;
      for (let index = 0; index < (blocks?.length ?? PLOT_CELLS ** 2); index++) {
        const at = blocks?.[index] ?? index;
        const column = left + (at % PLOT_CELLS);
        const row = top + Math.floor(at / PLOT_CELLS);
        if (blocks || topOf(map, column, row) > lowest) visitColumn(map, lens, column, row, !blocks, visit);
      }
    }
  }
}

function visitColumn(
  map: TileMap,
  lens: Lens,
  column: number,
  row: number,
  hasSteps: boolean,
  visit: FaceVisitor,
): void {
  const top = topOf(map, column, row);
  visit(column, row, 'top');
  for (let index = 0; index < SIDES.length; index++) {
    const side = SIDES[index]!;
    const { x, y } = OUTWARD[side];
    if (lens instanceof PerspectiveLens) {
      const ahead =
        x * (lens.eye.x / map.grid.cellWidth - column - 0.5) + y * (lens.eye.y / map.grid.cellHeight - row - 0.5);
      if (ahead < 0.5) continue;
    }
    // Where something else draws the ground, it may be lower than it is, so only a block surely covers a face.
    const isCovered = topOf(map, column + x, row + y) >= top && (hasSteps || blockHeight(map, column + x, row + y) > 0);
    if (!isCovered) visit(column, row, side);
  }
}
