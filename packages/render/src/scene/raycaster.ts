import type { TileLayer } from '@tileprism/core';
import type { RenderCamera } from '../camera/render-camera.js';
import type { Heights } from '../layers/heights.js';
import { ChunkList } from '../layers/occupancy.js';

/** Cells along a side of the table of those met in one cast. Cells this far apart share an entry. */
const TABLE_SIZE = 256;
/** The integers of an entry of that table, and its floats. */
const [CAST, COLUMN, ROW, IS_SEEN, INTEGERS] = [0, 1, 2, 3, 4];
const [TOP, PEAK, CEILING, FLOATS] = [0, 1, 2, 3];
/** Rays are first cast for every so many columns of pixels. */
const FIRST_STRIDE = 32;

/**
 * Finds the cells that the eye sees something of, by walking the grid along rays. A ray ends when not even the map's
 * highest point could show above what it has met, so the cost follows what is seen. Between two rays that meet the same
 * things there is nothing else to see, so only where they differ is there a ray for each column of pixels.
 *
 * Only the chunks that rays reach are meshed.
 */
export class Raycaster {
  /** The cells found, almost always only once each. Past the map's bounds they are those of its copies. */
  readonly seen = new ChunkList();
  /** Neighbouring rays cross the same cells, so each is looked up in the map only once. */
  readonly #entries = new Int32Array(INTEGERS * TABLE_SIZE ** 2);
  /** Above the eye. */
  readonly #levels = new Float64Array(FLOATS * TABLE_SIZE ** 2);
  #cast = 0;
  #camera: RenderCamera | undefined;
  #heights: Heights | undefined;
  #ceilings: readonly TileLayer[] = [];
  /** What the rays of one cast share. Heights are above the eye. */
  readonly #view = { skyline: 0, plane: 0, steepest: 0, firstSlope: 0, slopePerRay: 0 };

  /** The camera must have no tilt. */
  cast(heights: Heights, ceilings: readonly TileLayer[], camera: RenderCamera): ChunkList {
    const { width, height, resolution } = camera.screen;
    const view = this.#view;
    // A rolled screen reaches further to each side, and higher.
    const cos = Math.cos(camera.roll);
    const sin = Math.sin(camera.roll);
    const across = width * Math.abs(cos) + height * Math.abs(sin);
    const down = height * Math.abs(cos) + width * Math.abs(sin);
    // It rolls about the middle of the safe area, which insets move away from its own.
    const { middleX, middleY } = camera.safe;
    const leftEdge = (width / 2 - middleX) * cos - (height / 2 - middleY) * sin - across / 2;
    const topEdge = middleY + (height / 2 - middleY) * cos + (width / 2 - middleX) * sin - down / 2;
    view.skyline = heights.skyline - camera.eye.z;
    view.plane = heights.map.elevation.lowest - camera.eye.z;
    view.steepest = (camera.horizon - topEdge) / camera.focalLength;
    view.slopePerRay = 1 / resolution / camera.focalLength;
    view.firstSlope = view.slopePerRay / 2 + leftEdge / camera.focalLength;
    this.#cast++;
    this.#camera = camera;
    this.#heights = heights;
    this.#ceilings = ceilings;
    this.seen.count = 0;
    if (view.skyline === view.plane) return this.seen;

    const last = (Math.ceil(across * resolution) - 1) | 0;
    for (let left = 0, leftPath = this.#walk(0); left < last; left += FIRST_STRIDE) {
      const right = Math.min(left + FIRST_STRIDE, last);
      const rightPath = this.#walk(right);
      this.#castBetween(left, leftPath, right, rightPath);
      leftPath = rightPath;
    }
    return this.seen;
  }

  #castBetween(left: number, leftPath: number, right: number, rightPath: number): void {
    if (leftPath === rightPath || right - left < 2) return;
    const middle = (left + right) >> 1;
    const path = this.#walk(middle);
    this.#castBetween(left, leftPath, middle, path);
    this.#castBetween(middle, path, right, rightPath);
  }

  /**
   * Walks one ray, and returns a hash of the cells that it crossed and of those that hid more of it. Distances are along
   * the camera's axis, not along the ray, which is what keeps a straight wall from bulging.
   */
  #walk(ray: number): number {
    const { eye, far, ahead } = this.#camera!;
    const { skyline, plane, steepest, firstSlope, slopePerRay } = this.#view;
    const { map, repeats } = this.#heights!;
    const { bounds } = map;
    const { cellWidth, cellHeight } = map.grid;
    const levels = this.#levels;
    const dx = ahead.x - (firstSlope + ray * slopePerRay) * ahead.y;
    const dy = ahead.y + (firstSlope + ray * slopePerRay) * ahead.x;
    const eyeColumn = Math.floor(eye.x / cellWidth);
    const eyeRow = Math.floor(eye.y / cellHeight);
    // These wrap round far outside any map, so distances must not be measured from them.
    let column = eyeColumn | 0;
    let row = eyeRow | 0;
    let toNextColumn = dx === 0 ? Infinity : ((eyeColumn + (dx > 0 ? 1 : 0)) * cellWidth - eye.x) / dx;
    let toNextRow = dy === 0 ? Infinity : ((eyeRow + (dy > 0 ? 1 : 0)) * cellHeight - eye.y) / dy;
    // From inside a block the eye looks out through the mass that it is in, instead of at nothing.
    let isBuried = true;
    // Everything below this slope from the eye is hidden.
    let covered = -Infinity;
    let entered = Number.EPSILON;
    let before = -1;
    let path = 0;

    for (;;) {
      const entry = this.#enter(column, row);
      const top = levels[FLOATS * entry + TOP]!;
      const peak = levels[FLOATS * entry + PEAK]!;
      const ceiling = levels[FLOATS * entry + CEILING]!;
      // Exactly on a grid line the distance is zero, of either sign.
      const left = Math.max(Math.min(toNextColumn, toNextRow), Number.EPSILON);
      isBuried &&= top > 0;
      if (!isBuried && peak > plane && peak / (peak > 0 ? entered : left) > covered) this.#see(entry);
      if (ceiling > -Infinity) {
        // The riser between two ceilings comes with the lower, which may be either.
        const ceilingBefore = before < 0 ? -Infinity : levels[FLOATS * before + CEILING]!;
        const highest = Math.max(ceiling, ceilingBefore);
        const shows = highest / (highest > 0 ? entered : left) > covered;
        if (shows) this.#see(entry);
        if (shows && ceilingBefore > -Infinity) this.#see(before);
      }
      const slope = top / (top > 0 ? entered : left);
      const hidesMore = !isBuried && top > plane && slope > covered;
      if (hidesMore) covered = slope;
      path = Math.imul(path ^ (2 * entry + Number(hidesMore)), 0x2c1b3c6d) >> 2;
      if (left > far || covered >= steepest || (skyline >= 0 && skyline / left <= covered)) return path;

      if (toNextColumn < toNextRow) {
        column += dx > 0 ? 1 : -1;
        toNextColumn += cellWidth / Math.abs(dx);
        // Nothing stands beyond the map's edges.
        if (!repeats && (dx > 0 ? column >= bounds.column + bounds.columns : column < bounds.column)) return path;
      } else {
        row += dy > 0 ? 1 : -1;
        toNextRow += cellHeight / Math.abs(dy);
        if (!repeats && (dy > 0 ? row >= bounds.row + bounds.rows : row < bounds.row)) return ~path;
      }
      entered = left;
      before = entry;
    }
  }

  #enter(column: number, row: number): number {
    const entry = (row & (TABLE_SIZE - 1)) * TABLE_SIZE + (column & (TABLE_SIZE - 1));
    const entries = this.#entries;
    const at = INTEGERS * entry;
    if (entries[at + CAST] === this.#cast && entries[at + COLUMN] === column && entries[at + ROW] === row) return entry;
    const heights = this.#heights!;
    const { z } = this.#camera!.eye;
    entries[at + CAST] = this.#cast;
    entries[at + COLUMN] = column;
    entries[at + ROW] = row;
    entries[at + IS_SEEN] = 0;
    this.#levels[FLOATS * entry + TOP] = heights.topAt(column, row) - z;
    this.#levels[FLOATS * entry + PEAK] = heights.peakAt(column, row) - z;
    this.#levels[FLOATS * entry + CEILING] = heights.ceilingAt(this.#ceilings, column, row) - z;
    return entry;
  }

  #see(entry: number): void {
    const entries = this.#entries;
    const at = INTEGERS * entry;
    if (entries[at + IS_SEEN]) return;
    entries[at + IS_SEEN] = 1;
    this.seen.add(entries[at + COLUMN]!, entries[at + ROW]!);
  }
}
