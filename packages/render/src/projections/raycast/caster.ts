import type { TileLayer, TileMap } from '@tileprism/core';
import { type Face, type FaceVisitor, type PerspectiveLens, ceilingOf, skylineOf, topOf } from '../../maths.js';

/** A cell's faces as bits, each by its place here. */
const FACES: readonly (Face | 'ceiling')[] = ['north', 'east', 'south', 'west', 'top', 'ceiling'];
const [NORTH, EAST, SOUTH, WEST, TOP, CEILING] = [0, 1, 2, 3, 4, 5];
/** Cells along a side of the table of those met in one cast. Cells this far apart share an entry. */
const TABLE_SIZE = 256;

/**
 * Finds the faces that the eye sees by walking the grid once for each column of device pixels. A ray ends when not
 * even the map's highest point could show above what it has met, so the cost follows what is seen.
 */
export class Caster {
  /** For each entry: the cast that last met it, its column and row, and the faces already visited. */
  readonly #cells = new Int32Array(4 * TABLE_SIZE * TABLE_SIZE);
  /** For each entry: its top and its ceiling, above the eye. */
  readonly #heights = new Float64Array(2 * TABLE_SIZE * TABLE_SIZE);
  /** The ray being walked: its step along each axis for one along the lens's. It is no argument, as those are boxed. */
  readonly #ray = new Float64Array(2);
  #cast = 0;

  /**
   * Visits each visible face and ceiling, almost always only once. The lens must have no tilt. With `repeats`, rays go
   * on through copies of the map.
   */
  cast(map: TileMap, ceilings: readonly TileLayer[], lens: PerspectiveLens, visit: FaceVisitor, repeats = false): void {
    const { width, height, resolution } = lens.screen;
    // A rolled screen reaches further to each side, and higher.
    const [cos, sin] = [Math.abs(Math.cos(lens.roll)), Math.abs(Math.sin(lens.roll))];
    const rays = Math.ceil((width * cos + height * sin) * resolution);
    const screenTop = (height - height * cos - width * sin) / 2;
    const search = {
      map,
      ceilings,
      lens,
      visit,
      repeats,
      skyline: skylineOf(map) - lens.eye.z,
      plane: map.elevation.lowest - lens.eye.z,
      steepest: (lens.horizon - screenTop) / lens.focalLength,
    };
    const [forwardX, forwardY] = [Math.cos(lens.heading), Math.sin(lens.heading)];
    this.#cast++;
    if (search.skyline === search.plane) return;
    for (let ray = 0; ray < rays; ray++) {
      const right = ((ray + 0.5) / resolution - (width * cos + height * sin) / 2) / lens.focalLength;
      this.#ray[0] = forwardX - right * forwardY;
      this.#ray[1] = forwardY + right * forwardX;
      this.#walk(search);
    }
  }

  /** Distances are along the lens's axis, not along the ray, which is what keeps a straight wall from bulging. */
  #walk(search: Search): void {
    const { map, lens, skyline, plane, steepest } = search;
    const { eye, far } = lens;
    const { cellWidth, cellHeight } = map.grid;
    const dx = this.#ray[0]!;
    const dy = this.#ray[1]!;
    const heights = this.#heights;
    const eyeColumn = Math.floor(eye.x / cellWidth);
    const eyeRow = Math.floor(eye.y / cellHeight);
    // These wrap round far outside any map, so distances must not be measured from them.
    let column = eyeColumn | 0;
    let row = eyeRow | 0;
    let toNextColumn = dx === 0 ? Infinity : ((eyeColumn + (dx > 0 ? 1 : 0)) * cellWidth - eye.x) / dx;
    let toNextRow = dy === 0 ? Infinity : ((eyeRow + (dy > 0 ? 1 : 0)) * cellHeight - eye.y) / dy;
    let entry = this.#enter(search, column, row);
    // From inside a block the eye looks out through the mass that it is in, instead of at nothing.
    let isBuried = heights[2 * entry]! > 0;
    // Everything below this slope from the eye is hidden.
    let covered = -Infinity;
    let entered = Number.EPSILON;
    let ceilingBefore = -Infinity;
    let entryBefore = entry;

    for (;;) {
      // Exactly on a grid line the distance is zero, of either sign.
      const left = Math.max(Math.min(toNextColumn, toNextRow), Number.EPSILON);
      const top = heights[2 * entry]!;
      const ceiling = heights[2 * entry + 1]!;
      if (ceiling > -Infinity) {
        // The side between two ceilings comes with the lower, which may be either.
        const highest = Math.max(ceiling, ceilingBefore);
        const shows = highest / (highest > 0 ? entered : left) > covered;
        if (shows) this.#visit(search, entry, CEILING);
        if (shows && ceilingBefore > -Infinity) this.#visit(search, entryBefore, CEILING);
      }
      if (!isBuried && top > plane && top < 0 && top / left > covered) {
        this.#visit(search, entry, TOP);
        covered = top / left;
      }
      if (left > far || covered >= steepest || (skyline >= 0 && skyline / left <= covered)) return;

      let face: number;
      if (toNextColumn < toNextRow) {
        face = dx > 0 ? WEST : EAST;
        column += dx > 0 ? 1 : -1;
        toNextColumn += cellWidth / Math.abs(dx);
      } else {
        face = dy > 0 ? NORTH : SOUTH;
        row += dy > 0 ? 1 : -1;
        toNextRow += cellHeight / Math.abs(dy);
      }
      entered = left;
      ceilingBefore = ceiling;
      entryBefore = entry;
      const topBefore = isBuried ? plane : top;
      entry = this.#enter(search, column, row);
      const next = heights[2 * entry]!;
      isBuried &&= next > 0;
      if (!isBuried && next > topBefore && next / left > covered) {
        this.#visit(search, entry, face);
        covered = next / left;
      }
    }
  }

  /** A cell's entry. Neighbouring rays cross the same cells, so each is looked up in the map only once. */
  #enter({ map, ceilings, lens, repeats }: Search, column: number, row: number): number {
    const entry = (row & (TABLE_SIZE - 1)) * TABLE_SIZE + (column & (TABLE_SIZE - 1));
    const cells = this.#cells;
    const at = 4 * entry;
    if (cells[at] === this.#cast && cells[at + 1] === column && cells[at + 2] === row) return entry;
    cells[at] = this.#cast;
    cells[at + 1] = column;
    cells[at + 2] = row;
    cells[at + 3] = 0;
    this.#heights[2 * entry] = topOf(map, column, row, repeats) - lens.eye.z;
    this.#heights[2 * entry + 1] =
      ceilings.length > 0 ? ceilingOf(map, ceilings, column, row, repeats) - lens.eye.z : -Infinity;
    return entry;
  }

  #visit({ visit }: Search, entry: number, face: number): void {
    const cells = this.#cells;
    const at = 4 * entry;
    if (cells[at + 3]! & (1 << face)) return;
    cells[at + 3]! |= 1 << face;
    visit(cells[at + 1]!, cells[at + 2]!, FACES[face]!);
  }
}

/** What the rays of one cast share. Heights are above the eye. */
interface Search {
  readonly map: TileMap;
  readonly ceilings: readonly TileLayer[];
  readonly lens: PerspectiveLens;
  readonly visit: FaceVisitor;
  readonly repeats: boolean;
  readonly skyline: number;
  /** The lowest ground, which is drawn as one plane and has no faces. */
  readonly plane: number;
  /** The slope of the top of the screen. */
  readonly steepest: number;
}
