import type { Actor, Cell, CellRect, TileMap } from '@tileprism/core';
import { FACES, type Face, OUTWARD, SIDES } from '../optics/faces.js';
import type { Lens } from '../optics/lens.js';
import type { Painter } from '../painter.js';
import type { Scene } from '../projection.js';
import { blockHeight, cellsUnder, overlap, widen } from '../scene/cells.js';
import { pagesInUse } from '../scene/occupancy.js';
import type { Figure } from '../scene/figure.js';
import { tallestBlock } from '../scene/survey.js';
import { type FadeOptions, Fading } from './fading.js';
import { drawShadows } from './shadows.js';

export type FaceVisitor = (column: number, row: number, face: Face) => void;

export interface RaisedWorldOptions extends FadeOptions {
  /** Names the faces worth drawing. By default that is every face in range that no neighbour covers. */
  readonly findFaces?: (visit: FaceVisitor) => void;
  /** An actor to leave out. */
  readonly except?: Actor | undefined;
  /** An actor that shows faintly through the blocks in front of it. */
  readonly ghost?: Actor | undefined;
}

/** Draws the world with height: blocks rise from the ground, and figures stand on it. */
export function drawRaisedWorld(scene: Scene, lens: Lens, painter: Painter, options: RaisedWorldOptions = {}): void {
  const { map } = scene;
  const layers = scene.scenery.groundLayers();
  const { findFaces = (visit: FaceVisitor): void => findExposedFaces(scene, lens, visit), except, ghost } = options;
  const fading = Fading.of(scene, lens, options);
  const blocks = fading?.blocks() ?? [];
  const isFaded = (column: number, row: number): boolean =>
    blocks.some((block) => block.column === column && block.row === row);
  painter.ground(lens, layers, cellsUnder(map, lens.footprint()));
  if (tallestBlock(map) > 0) {
    findFaces((column, row, face) => {
      if (blocks.length === 0 || !isFaded(column, row)) painter.face(lens, layers, column, row, face);
    });
  }
  for (const block of blocks) {
    findFacesAround(scene, block, (column, row, face) => {
      if (!isFaded(column, row)) painter.face(lens, layers, column, row, face);
    });
  }

  const found = scene.figures.gather(lens, { except, blocks });
  const faded = fading?.ofFigures(found);
  drawShadows(scene, lens, painter, found.figures);
  painter.figures(lens, found, (figure, index) => {
    if (figure.isBlock) {
      const { column, row } = map.grid.worldToCell(figure.x, figure.y);
      for (const face of FACES) {
        const opacity = figure.opacity * exposure(scene, blocks, { column, row }, figure.opacity, face);
        if (opacity > 0) painter.face(lens, layers, column, row, face, opacity);
      }
    } else {
      if (ghost && figure.actor === ghost) painter.ghost(lens, figure);
      painter.figure(lens, figure, faded?.get(index));
    }
  });
}

/** How much of a faded block's face shows. One between two that have faded alike would only cloud the view. */
function exposure({ map }: Scene, blocks: readonly (Figure & Cell)[], cell: Cell, opacity: number, face: Face): number {
  if (face === 'top') return 1;
  const column = cell.column + OUTWARD[face].x;
  const row = cell.row + OUTWARD[face].y;
  const neighbour = blocks.find((block) => block.column === column && block.row === row);
  if (!neighbour || blockHeight(map, column, row) < blockHeight(map, cell.column, cell.row)) return 1;
  return Math.max(opacity - neighbour.opacity, 0) / (1 - neighbour.opacity);
}

/** The faces of its neighbours that a block covers, which show when it fades. */
function findFacesAround({ map }: Scene, { column, row }: Cell, visit: FaceVisitor): void {
  for (const side of SIDES) {
    const other = { column: column - OUTWARD[side].x, row: row - OUTWARD[side].y };
    const height = blockHeight(map, other.column, other.row);
    if (height > 0 && height <= blockHeight(map, column, row)) visit(other.column, other.row, side);
  }
}

function findExposedFaces({ map }: Scene, lens: Lens, visit: FaceVisitor): void {
  // A block rises into view from as far outside the footprint as it is tall.
  const cells = cellsUnder(map, widen(lens.footprint(), tallestBlock(map)));
  for (const page of pagesInUse(map, map.tileLayers, cells)) findFacesIn(map, overlap(page, cells), visit);
}

function findFacesIn(map: TileMap, cells: CellRect, visit: FaceVisitor): void {
  for (let row = cells.row; row < cells.row + cells.rows; row++) {
    for (let column = cells.column; column < cells.column + cells.columns; column++) {
      const height = blockHeight(map, column, row);
      if (height === 0) continue;
      visit(column, row, 'top');
      for (const side of SIDES) {
        if (blockHeight(map, column + OUTWARD[side].x, row + OUTWARD[side].y) < height) visit(column, row, side);
      }
    }
  }
}
