import type { Layer } from '@tileprism/core';
import { geometryOf } from '@tileprism/core/internal';
import type { Heights } from '../../layers/heights.js';
import type { Slab } from '../../layers/slabs.js';
import type { Corner, Solid } from '../../pop-up/shapes/faces.js';

/** The cells along a block's side, and the texels along a cell's and a block's. */
export const [BLOCK_CELLS, COVER_DETAIL, COVER_SIDE] = [16, 4, 64];
/** A texel counts height from the map's lowest ground, in this many steps to a cell. */
export const STEPS_PER_CELL = 32;
const MOST_STEPS = 0x7fff;

/** Works out the texels of one square of a `CoverMap`. Each is twice a height, plus 1 if that is a ceiling's. */
export class CoverBlock {
  readonly #heights: Heights;
  readonly #texels: Uint16Array;
  /** Its north-west cell. */
  readonly #column: number;
  readonly #row: number;

  constructor(heights: Heights, texels: Uint16Array, column: number, row: number) {
    this.#heights = heights;
    this.#texels = texels.fill(0);
    this.#column = column;
    this.#row = row;
  }

  /** Adds the ground, the blocks, the slabs and the ceilings. */
  addCells(ceilings: readonly Layer[]): void {
    const heights = this.#heights;
    const geometry = geometryOf(heights.map);
    for (let down = 0; down < BLOCK_CELLS; down++) {
      for (let across = 0; across < BLOCK_CELLS; across++) {
        const column = heights.ownColumn(this.#column + across);
        const row = heights.ownRow(this.#row + down);
        const ceiling = geometry.ceilingAt(ceilings, column, row);
        this.#fillCell(across, down, this.#texelOf(heights.topAt(column, row), false));
        if (ceiling > -Infinity) this.#fillCell(across, down, this.#texelOf(ceiling, true));
        for (const slab of heights.storeys.slabsAt(column, row)) this.#addSlab(across, down, slab);
      }
    }
  }

  /** For a world seen from the side: a cell has a ceiling if it is solid, or lies below one that is. */
  addOverhangs(): void {
    const { map } = this.#heights;
    const { row: top, rows } = map.bounds;
    for (let across = 0; across < BLOCK_CELLS; across++) {
      const end = Math.min(this.#row + BLOCK_CELLS, top + rows);
      let row = top;
      while (row < end && !map.traitsAt(this.#column + across, row).solid) row++;
      if (row >= end) continue;
      for (let down = Math.max(row - this.#row, 0); down < BLOCK_CELLS; down++) this.#fillCell(across, down, 1);
    }
  }

  /** Adds the roofs and tops of a thing that has popped up. */
  addSolid({ column, row, faces }: Solid): void {
    const ground = geometryOf(this.#heights.map).groundAt(column, row);
    for (const { corners } of faces) {
      this.#addTriangle(corners[0], corners[1], corners[2], ground);
      this.#addTriangle(corners[0], corners[2], corners[3], ground);
    }
  }

  #addSlab(across: number, down: number, { kind, area, corner, perX, perY }: Slab): void {
    for (let at = 0; at < COVER_DETAIL ** 2; at++) {
      const x = ((at % COVER_DETAIL) + 0.5) / COVER_DETAIL;
      const y = (Math.floor(at / COVER_DETAIL) + 0.5) / COVER_DETAIL;
      if (x < area.x || y < area.y || x > area.x + area.width || y > area.y + area.height) continue;
      const texel = this.#texelOf(corner + perX * x + perY * y, kind === 'ceiling');
      this.#raise(Math.floor((across + x) * COVER_DETAIL), Math.floor((down + y) * COVER_DETAIL), texel);
    }
  }

  #addTriangle(a: Corner, b: Corner, c: Corner, ground: number): void {
    const { cellWidth, cellHeight } = this.#heights.map.grid;
    const area = (b[0] - a[0]) * (c[1] - a[1]) - (c[0] - a[0]) * (b[1] - a[1]);
    if (Math.abs(area) < 1e-6) return;
    const [width, height] = [cellWidth / COVER_DETAIL, cellHeight / COVER_DETAIL];
    const [left, top] = [this.#column * cellWidth, this.#row * cellHeight];
    const firstX = Math.max(Math.floor((Math.min(a[0], b[0], c[0]) - left) / width), 0);
    const endX = Math.min((Math.max(a[0], b[0], c[0]) - left) / width, COVER_SIDE);
    const endY = Math.min((Math.max(a[1], b[1], c[1]) - top) / height, COVER_SIDE);
    for (let y = Math.max(Math.floor((Math.min(a[1], b[1], c[1]) - top) / height), 0); y < endY; y++) {
      for (let x = firstX; x < endX; x++) {
        const east = left + (x + 0.5) * width - a[0];
        const south = top + (y + 0.5) * height - a[1];
        const toB = (east * (c[1] - a[1]) - south * (c[0] - a[0])) / area;
        const toC = (south * (b[0] - a[0]) - east * (b[1] - a[1])) / area;
        if (Math.min(toB, toC, 1 - toB - toC) < -1e-6) continue;
        this.#raise(x, y, this.#texelOf(ground + a[2] + toB * (b[2] - a[2]) + toC * (c[2] - a[2]), false));
      }
    }
  }

  #texelOf(z: number, isCeiling: boolean): number {
    const { elevation, grid } = this.#heights.map;
    const steps = Math.ceil(((z - elevation.lowest) / grid.cellHeight) * STEPS_PER_CELL);
    return 2 * Math.min(Math.max(steps, 0), MOST_STEPS) + Number(isCeiling);
  }

  #fillCell(across: number, down: number, texel: number): void {
    if (texel === 0) return;
    for (let y = 0; y < COVER_DETAIL; y++)
      for (let x = 0; x < COVER_DETAIL; x++) this.#raise(across * COVER_DETAIL + x, down * COVER_DETAIL + y, texel);
  }

  #raise(x: number, y: number, texel: number): void {
    this.#texels[y * COVER_SIDE + x] = Math.max(this.#texels[y * COVER_SIDE + x]!, texel);
  }
}
