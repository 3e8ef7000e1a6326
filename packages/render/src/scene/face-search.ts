import type { CellRect, TileMap } from '@tileprism/core';
import { geometryOf, intersect } from '@tileprism/core/internal';
import { type Face, OUTWARD, SIDES, createBox } from '../optics/faces.js';
import type { Lens } from '../optics/lens.js';
import { PerspectiveLens } from '../optics/perspective-lens.js';
import { widen } from '../optics/rect.js';
import { mayShow } from '../optics/sighting.js';
import { PLOT_CELLS, blocksIn } from './block-index.js';
import { cellsUnder } from './cells.js';
import { skylineOf, topOf } from './columns.js';
import type { Lift } from './figure-list.js';
import { pagesInUse, pagesOver } from './occupancy.js';

/** Is told of a face of a cell's column, or of the ceiling over it. */
export type FaceVisitor = (column: number, row: number, face: Face | 'ceiling') => void;

interface Search {
  readonly map: TileMap;
  readonly lens: Lens;
  readonly visit: FaceVisitor;
  readonly lift: Lift | undefined;
  readonly hasSteps: boolean;
}

const box = createBox();

/**
 * Visits the faces in range that no neighbour covers: those of blocks and of raised ground. With `lift`, something else
 * draws the ground, so much higher than it is, and only blocks count.
 */
export function findExposedFaces(map: TileMap, lens: Lens, visit: FaceVisitor, lift?: Lift): void {
  const hasSteps = !lift && !map.elevation.isLevel;
  if (!hasSteps && geometryOf(map).tallestBlock === 0) return;
  box.bottom = map.elevation.lowest;
  box.top = skylineOf(map);
  // Without perspective, things rise into view from as far outside the footprint as they are high.
  const margin = lens instanceof PerspectiveLens ? 0 : Math.max(box.top, -box.bottom);
  const cells = cellsUnder(map, widen(lens.footprint(), margin));
  const pages = hasSteps ? pagesOver(cells) : pagesInUse(map, map.tileLayers, cells);
  for (const page of pages) findFacesIn({ map, lens, visit, lift, hasSteps }, intersect(page, cells));
}

function findFacesIn(search: Search, cells: CellRect): void {
  const { map, lens, hasSteps } = search;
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
        if (blocks || topOf(map, column, row) > lowest) visitColumn(search, column, row);
      }
    }
  }
}

function visitColumn({ map, lens, visit, lift }: Search, column: number, row: number): void {
  const { cellWidth, cellHeight } = map.grid;
  const top = topOf(map, column, row) + (lift?.(column, row) ?? 0);
  visit(column, row, 'top');
  for (let index = 0; index < SIDES.length; index++) {
    const side = SIDES[index]!;
    const { x, y } = OUTWARD[side];
    if (lens instanceof PerspectiveLens) {
      const ahead = x * (lens.eye.x / cellWidth - column - 0.5) + y * (lens.eye.y / cellHeight - row - 0.5);
      if (ahead < 0.5) continue;
    }
    if (topOf(map, column + x, row + y) + (lift?.(column + x, row + y) ?? 0) < top) visit(column, row, side);
  }
}
