import type { CellRect, Rect } from '@tileprism/core';
import { geometryOf } from '@tileprism/core/internal';
import { DataTexture } from '../../gpu/data-texture.js';
import { cellsUnder, liesNear } from '../../layers/cells.js';
import { altersCells } from '../../layers/changes.js';
import type { Heights } from '../../layers/heights.js';
import { createCellRect } from '../../maths/rect.js';
import { anchor } from '../../passes/world-material.js';
import type { PopUpChunk } from '../../pop-up/model/chunk.js';
import type { Frame } from '../../scene/frame.js';
import { BLOCK_CELLS, COVER_DETAIL, COVER_SIDE, CoverBlock, STEPS_PER_CELL } from './cover-block.js';

/** The blocks along the side of the largest window. Past that, weather falls to the lowest ground. */
export const COVER_BLOCKS = 16;
const BLOCK_TEXELS = COVER_SIDE * COVER_SIDE;

/** The uniforms of `cover.glsl`. */
export const COVER_UNIFORMS = {
  uCoverPlace: /* @__PURE__ */ new Float32Array(4),
  uCoverCorner: /* @__PURE__ */ new Int32Array(2),
  uCoverHeights: /* @__PURE__ */ new Float32Array(3),
};

/**
 * The height of whatever is highest at each point around a camera, which is where weather lands. It repeats over the
 * world, so a camera that moves needs only the blocks that come into sight. Each block is one run of the texture.
 */
export class CoverMap {
  readonly heights: Heights;
  readonly isSideOn: boolean;
  readonly texture: DataTexture;
  readonly #texels = new Uint16Array(COVER_BLOCKS ** 2 * BLOCK_TEXELS);
  /** For each place in the texture, the x and y of the block that it holds, or `NaN`. */
  readonly #held = new Float64Array(2 * COVER_BLOCKS ** 2).fill(NaN);
  /** In blocks. */
  readonly #window = createCellRect();
  readonly #chunks: PopUpChunk[] = [];
  readonly #seen = new WeakSet<PopUpChunk>();
  readonly #stopListening: () => void;
  #lowest = NaN;
  #layersVersion = -1;

  constructor(heights: Heights, isSideOn: boolean) {
    const side = COVER_BLOCKS * COVER_SIDE;
    this.heights = heights;
    this.isSideOn = isSideOn;
    this.texture = new DataTexture(this.#texels, side, side, { format: 'r16uint' });
    this.#stopListening = geometryOf(heights.map).changes.subscribe((change) => {
      if (altersCells(change)) this.#followEdit(change.cells);
    });
  }

  /** Brings an area up to date, and sets the uniforms. Call it after `setAnchor`. */
  cover(frame: Frame, area: Rect): void {
    const { map, layers } = frame;
    const window = this.#window;
    if (map.elevation.lowest !== this.#lowest || layers.version !== this.#layersVersion) this.#held.fill(NaN);
    this.#lowest = map.elevation.lowest;
    this.#layersVersion = layers.version;
    this.#moveWindow(area);
    if (frame.scene && frame.popped) this.#forgetUnderNewThings(frame, area);
    for (let y = window.row; y < window.row + window.rows; y++) {
      for (let x = window.column; x < window.column + window.columns; x++) {
        const at = 2 * placeOf(x, y);
        if (this.#held[at] !== x || this.#held[at + 1] !== y) this.#fill(frame, x, y);
      }
    }
    this.#setUniforms(frame);
  }

  destroy(): void {
    this.#stopListening();
    this.texture.destroy();
  }

  #followEdit(cells: CellRect): void {
    const held = this.#held;
    // An edit then reaches all that is below it, or all the copies of the map.
    if (this.isSideOn || this.heights.repeats) held.fill(NaN);
    for (let at = 0; at < held.length; at += 2) {
      const [column, row] = [held[at]! * BLOCK_CELLS, held[at + 1]! * BLOCK_CELLS];
      if (liesNear({ column, row, columns: BLOCK_CELLS, rows: BLOCK_CELLS }, cells, 1)) held[at] = NaN;
    }
  }

  #moveWindow({ x, y, width, height }: Rect): void {
    const { cellWidth, cellHeight } = this.heights.map.grid;
    const window = this.#window;
    const column = Math.floor(x / cellWidth / BLOCK_CELLS);
    const row = Math.floor(y / cellHeight / BLOCK_CELLS);
    const columns = Math.ceil((x + width) / cellWidth / BLOCK_CELLS) - column;
    const rows = Math.ceil((y + height) / cellHeight / BLOCK_CELLS) - row;
    window.columns = Math.min(columns, COVER_BLOCKS) | 0;
    window.rows = Math.min(rows, COVER_BLOCKS) | 0;
    window.column = (column + ((columns - window.columns) >> 1)) | 0;
    window.row = (row + ((rows - window.rows) >> 1)) | 0;
  }

  #forgetUnderNewThings({ scene, map }: Frame, area: Rect): void {
    const count = scene!.popUp.findPopped(area, this.#chunks);
    for (let index = 0; index < count; index++) {
      const chunk = this.#chunks[index]!;
      if (this.#seen.has(chunk)) continue;
      this.#seen.add(chunk);
      this.#forget(chunk.cells);
      if (chunk.solids.length > 0) this.#forget(cellsUnder(map, chunk.box));
    }
  }

  #forget({ column, row, columns, rows }: CellRect): void {
    for (let y = Math.floor(row / BLOCK_CELLS); y * BLOCK_CELLS < row + rows; y++)
      for (let x = Math.floor(column / BLOCK_CELLS); x * BLOCK_CELLS < column + columns; x++)
        this.#held[2 * placeOf(x, y)] = NaN;
  }

  #fill({ scene, popped, layers, map: { grid } }: Frame, x: number, y: number): void {
    const place = placeOf(x, y);
    const texels = this.#texels.subarray(place * BLOCK_TEXELS, (place + 1) * BLOCK_TEXELS);
    const cells = { column: x * BLOCK_CELLS, row: y * BLOCK_CELLS, columns: BLOCK_CELLS, rows: BLOCK_CELLS };
    const block = new CoverBlock(this.heights, texels, cells.column, cells.row);
    if (this.isSideOn) block.addOverhangs();
    // The cells of staggered and hexagonal maps are no squares of the world.
    else if (!grid.stagger) block.addCells(layers.ceilings);
    const count = scene && popped ? scene.popUp.findPopped(grid.cellsToWorld(cells), this.#chunks) : 0;
    for (let index = 0; index < count; index++) for (const solid of this.#chunks[index]!.solids) block.addSolid(solid);
    this.#held[2 * place] = x;
    this.#held[2 * place + 1] = y;
    this.texture.changed(place * BLOCK_TEXELS, BLOCK_TEXELS);
  }

  #setUniforms({ scene, map: { grid } }: Frame): void {
    const { uCoverPlace, uCoverCorner, uCoverHeights } = COVER_UNIFORMS;
    const { column, row, columns, rows } = this.#window;
    uCoverCorner[0] = column * COVER_SIDE;
    uCoverCorner[1] = row * COVER_SIDE;
    uCoverPlace[0] = (anchor.x / grid.cellWidth) * COVER_DETAIL - column * COVER_SIDE;
    uCoverPlace[1] = (anchor.y / grid.cellHeight) * COVER_DETAIL - row * COVER_SIDE;
    uCoverPlace[2] = columns * COVER_SIDE;
    uCoverPlace[3] = rows * COVER_SIDE;
    uCoverHeights[0] = this.#lowest - anchor.z;
    uCoverHeights[1] = grid.cellHeight / STEPS_PER_CELL;
    uCoverHeights[2] = Math.max(scene?.atmosphere.waterLevel ?? this.#lowest, this.#lowest) - anchor.z;
  }
}

function placeOf(x: number, y: number): number {
  return (y & (COVER_BLOCKS - 1)) * COVER_BLOCKS + (x & (COVER_BLOCKS - 1));
}
