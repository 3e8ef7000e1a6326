import type { CellRect, Grid } from '@tileprism/core';
import type { PerspectiveLens } from '../optics/perspective-lens.js';
import { Quad } from '../optics/quad.js';
import { type Chunk, type Viewpoint, viewpointOf } from './levels.js';
import { PLOT_COLUMNS, plotX, plotY } from './mesher.js';

/** A lens as the terrain uses it: as a matrix about the eye, and as a test of which chunks it may see. */
export class SightLines {
  readonly lens: PerspectiveLens;
  readonly eye: Viewpoint;
  /** By column: what a pixel east, south and up of the eye adds to a `Quad`'s corner, and the corner at the eye. */
  readonly matrix = new Float64Array(16);
  readonly #grid: Grid;
  readonly #plot = { column: 0, row: 0, columns: 0, rows: 0 };
  /** The screen's four edges and the far plane. Each is x, y, z and a constant, and is positive on the visible side. */
  readonly #planes = new Float64Array(20);

  constructor(lens: PerspectiveLens, grid: Grid, reach: number) {
    const { x, y, z } = lens.eye;
    const { width, height } = lens.screen;
    const quad = new Quad();
    lens.project(quad, 0, x + 1, y, z);
    lens.project(quad, 1, x, y + 1, z);
    lens.project(quad, 2, x, y, z + 1);
    lens.project(quad, 3, x, y, z);
    for (let at = 0; at < 16; at++) this.matrix[at] = quad.corners[at]! - (at < 12 ? quad.corners[12 + (at % 4)]! : 0);
    for (let part = 0; part < 4; part++) {
      const [across = 0, down = 0, , w = 0] = this.matrix.subarray(4 * part);
      [across, width * w - across, down, height * w - down, part === 3 ? lens.far : -w].forEach((value, plane) => {
        this.#planes[4 * plane + part] = value;
      });
    }
    this.lens = lens;
    this.eye = viewpointOf(lens.eye, grid, reach);
    this.#grid = grid;
  }

  /** Whether any of a chunk may be in sight, if its heights lie between these. */
  sees(chunk: CellRect, lowest: number, highest: number): boolean {
    for (let plane = 0; plane < 5; plane++) if (this.#most(plane, 1, chunk, lowest, highest) < 0) return false;
    return true;
  }

  /** A bit for each of a chunk's plots, set if it may be in sight. */
  plotsSeen({ level, column, row, columns }: Chunk, lowest: number, highest: number): number {
    const cells = this.#plot;
    let seen = 0;
    cells.columns = cells.rows = PLOT_COLUMNS << level;
    for (let plot = 0; plot < (columns / cells.columns) ** 2; plot++) {
      cells.column = column + (plotX(plot) << level);
      cells.row = row + (plotY(plot) << level);
      if (this.sees(cells, lowest, highest)) seen |= 1 << plot;
    }
    return seen;
  }

  /** The greatest distance of any point of a chunk, along the lens's axis. */
  farthest(chunk: Chunk, lowest: number, highest: number): number {
    return this.lens.far + this.#most(4, -1, chunk, lowest, highest);
  }

  #most(
    plane: number,
    sign: number,
    { column, row, columns, rows }: CellRect,
    lowest: number,
    highest: number,
  ): number {
    const { eye } = this.lens;
    const x = sign * this.#planes[4 * plane]!;
    const y = sign * this.#planes[4 * plane + 1]!;
    const z = sign * this.#planes[4 * plane + 2]!;
    return (
      x * ((x > 0 ? column + columns : column) * this.#grid.cellWidth - eye.x) +
      y * ((y > 0 ? row + rows : row) * this.#grid.cellHeight - eye.y) +
      z * ((z > 0 ? highest : lowest) - eye.z) +
      sign * this.#planes[4 * plane + 3]!
    );
  }
}
