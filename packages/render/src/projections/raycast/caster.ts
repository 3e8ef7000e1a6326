import type { TileMap } from '@tileprism/core';
import { type Face, type PerspectiveLens, blockHeight, tallestBlock } from '../../maths.js';
import type { FaceVisitor } from '../../toolkit.js';

const FACE_BITS: Readonly<Record<Face, number>> = { north: 1, east: 2, south: 4, west: 8, top: 16 };
/** Cells along a side of the table of faces already found. Cells this far apart share an entry. */
const TABLE_SIZE = 256;

/**
 * Finds the faces that the eye sees by walking the grid once for each column of device pixels. A ray ends when not
 * even the map's tallest block could show above what it has met, so the cost follows what is seen.
 */
export class Caster {
  readonly #columns = new Int32Array(TABLE_SIZE * TABLE_SIZE);
  readonly #rows = new Int32Array(TABLE_SIZE * TABLE_SIZE);
  readonly #faces = new Uint8Array(TABLE_SIZE * TABLE_SIZE);

  /** Visits each visible face, almost always only once. The lens must have no tilt. */
  cast(map: TileMap, lens: PerspectiveLens, visit: FaceVisitor): void {
    const { width, resolution } = lens.screen;
    const left = lens.ray(0, 0).direction;
    const right = lens.ray(width, 0).direction;
    const rays = Math.ceil(width * resolution);
    const tallest = tallestBlock(map);
    const visitOnce: FaceVisitor = (column, row, face) => {
      if (this.#isNew(column, row, face)) visit(column, row, face);
    };
    this.#faces.fill(0);
    for (let ray = 0; ray < rays; ray++) {
      const share = (ray + 0.5) / rays;
      walk(map, lens, left.x + (right.x - left.x) * share, left.y + (right.y - left.y) * share, tallest, visitOnce);
    }
  }

  #isNew(column: number, row: number, face: Face): boolean {
    const entry = (row & (TABLE_SIZE - 1)) * TABLE_SIZE + (column & (TABLE_SIZE - 1));
    const found = this.#columns[entry] === column && this.#rows[entry] === row ? this.#faces[entry]! : 0;
    this.#columns[entry] = column;
    this.#rows[entry] = row;
    this.#faces[entry] = found | FACE_BITS[face];
    return (found & FACE_BITS[face]) === 0;
  }
}

/** Distances are along the lens's axis, not along the ray, which is what keeps a straight wall from bulging. */
function walk(map: TileMap, lens: PerspectiveLens, dx: number, dy: number, tallest: number, visit: FaceVisitor): void {
  const { eye, far } = lens;
  const { cellWidth, cellHeight } = map.grid;
  let column = Math.floor(eye.x / cellWidth);
  let row = Math.floor(eye.y / cellHeight);
  let toNextColumn = dx === 0 ? Infinity : ((column + (dx > 0 ? 1 : 0)) * cellWidth - eye.x) / dx;
  let toNextRow = dy === 0 ? Infinity : ((row + (dy > 0 ? 1 : 0)) * cellHeight - eye.y) / dy;
  let height = blockHeight(map, column, row);
  // From inside a block the eye looks out through the mass that it is in, instead of at nothing.
  let buried = height > eye.z;
  // Everything below this slope from the eye is hidden.
  let covered = -Infinity;

  for (;;) {
    // Exactly on a grid line the distance is zero, of either sign.
    const distance = Math.max(Math.min(toNextColumn, toNextRow), Number.EPSILON);
    if (!buried && height > 0 && height < eye.z && (height - eye.z) / distance > covered) {
      visit(column, row, 'top');
      covered = (height - eye.z) / distance;
    }
    if (distance > far || (tallest >= eye.z && (tallest - eye.z) / distance <= covered)) return;

    let face: Face;
    if (toNextColumn < toNextRow) {
      face = dx > 0 ? 'west' : 'east';
      column += Math.sign(dx);
      toNextColumn += cellWidth / Math.abs(dx);
    } else {
      face = dy > 0 ? 'north' : 'south';
      row += Math.sign(dy);
      toNextRow += cellHeight / Math.abs(dy);
    }
    const heightBefore = buried ? 0 : height;
    height = blockHeight(map, column, row);
    buried &&= height > eye.z;
    if (!buried && height > heightBefore && (height - eye.z) / distance > covered) {
      visit(column, row, face);
      covered = (height - eye.z) / distance;
    }
  }
}
