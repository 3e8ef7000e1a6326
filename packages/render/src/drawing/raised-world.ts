import type { Actor } from '@tileprism/core';
import { type Face, OUTWARD, SIDES } from '../optics/faces.js';
import type { Lens } from '../optics/lens.js';
import type { Painter } from '../painter.js';
import type { Scene } from '../projection.js';
import { blockHeight, cellsUnder, widen } from '../scene/cells.js';
import { tallestBlock } from '../scene/survey.js';

export type FaceVisitor = (column: number, row: number, face: Face) => void;

export interface RaisedWorldOptions {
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
  if (tallestBlock(map) > 0) findFaces((column, row, face) => painter.face(lens, layers, column, row, face));
  painter.ground(lens, layers, cellsUnder(map, lens.footprint()));
  for (const figure of scene.figures.gather(lens, { except })) {
    if (ghost && figure.actor === ghost) painter.ghost(lens, figure);
    painter.figure(lens, figure);
  }
}

function findExposedFaces({ map }: Scene, lens: Lens, visit: FaceVisitor): void {
  // A block rises into view from as far outside the footprint as it is tall.
  const cells = cellsUnder(map, widen(lens.footprint(), tallestBlock(map)));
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
