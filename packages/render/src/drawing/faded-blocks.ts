import type { Cell, TileMap } from '@tileprism/core';
import { FACES, type Face, OUTWARD, SIDES } from '../optics/faces.js';
import type { Lens } from '../optics/lens.js';
import type { Relief } from '../relief/relief.js';
import { Column, topOf } from '../scene/columns.js';
import type { FaceVisitor } from '../scene/face-search.js';
import type { Figure } from '../scene/figure.js';
import type { Fading } from './fading.js';

/** The blocks that hide the followed actor in one frame. They are see-through, so they are drawn among the figures. */
export class FadedBlocks {
  readonly fading: Fading;
  readonly figures: readonly (Figure & Cell)[];
  readonly #map: TileMap;

  constructor(map: TileMap, fading: Fading) {
    this.#map = map;
    this.fading = fading;
    this.figures = fading.blocks();
  }

  has(column: number, row: number): boolean {
    return this.#at(column, row) !== undefined;
  }

  /** Visits the faces of their neighbours that they would cover. */
  findFacesBehind(visit: FaceVisitor): void {
    const map = this.#map;
    for (const { column, row } of this.figures) {
      for (const side of SIDES) {
        const other = { column: column - OUTWARD[side].x, row: row - OUTWARD[side].y };
        if (topOf(map, other.column, other.row) <= topOf(map, column, row)) visit(other.column, other.row, side);
      }
    }
  }

  draw(relief: Relief, lens: Lens, { x, y, opacity }: Figure): void {
    const { column, row } = this.#map.grid.worldToCell(x, y);
    const block = new Column().set(this.#map, column, row);
    for (const face of FACES) {
      const shown = opacity * this.#exposure(block, opacity, face);
      if (shown > 0) relief.face(lens, block, face, shown);
    }
  }

  /** How much of a face shows. One between two blocks that have faded alike would only cloud the view. */
  #exposure({ column, row, top }: Column, opacity: number, face: Face): number {
    const neighbour = face === 'top' ? undefined : this.#at(column + OUTWARD[face].x, row + OUTWARD[face].y);
    if (!neighbour || topOf(this.#map, neighbour.column, neighbour.row) < top) return 1;
    return Math.max(opacity - neighbour.opacity, 0) / (1 - neighbour.opacity);
  }

  #at(column: number, row: number): (Figure & Cell) | undefined {
    for (const block of this.figures) if (block.column === column && block.row === row) return block;
    return undefined;
  }
}
