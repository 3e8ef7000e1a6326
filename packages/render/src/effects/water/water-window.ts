import type { CellRect, Point } from '@tileprism/core';
import { wrapInto } from '@tileprism/core/internal';
import { DataTexture } from '../../gpu/data-texture.js';
import { liesWithin } from '../../layers/cells.js';
import { CHUNK_BITS, CHUNK_CELLS } from '../../layers/occupancy.js';
import type { Popped } from '../../layers/popped.js';
import { createCellRect } from '../../maths/rect.js';
import { indexInChunk } from '../../pop-up/evidence/sites.js';
import type { Frame } from '../../scene/frame.js';
import { DRY } from './shore-atlas.js';
import { CELL_FLOATS, type WaterChunks } from './water-chunks.js';

/** In cells. */
export const WINDOW_SIDE = 256;
/** A view that finds no chunk read reads this many at once. Any frame reads again as many as a small edit can touch. */
const [FIRST_CHUNKS, EDITED_CHUNKS] = [36, 4];
/** Past that, a frame stops reading once it has spent this many milliseconds. */
const FRAME_BUDGET = 1.5;
const MOST_CELLS_SEARCHED = 128 ** 2;
/** The top of a cell that is off the map, or has not been read. */
const BOTTOMLESS = -1e9;

/** A texture with a texel for each cell around a view's camera, copies of a repeating map included. */
export class WaterWindow {
  /** Its first cell. */
  column = 0;
  row = 0;
  readonly #floats = new Float32Array(CELL_FLOATS * WINDOW_SIDE ** 2);
  readonly texture = new DataTexture(this.#floats, WINDOW_SIDE, WINDOW_SIDE, { format: 'rg32float' });
  /** The cells that may be in sight, in whole chunks, and those for which the texture was last filled. */
  readonly #seen = createCellRect();
  readonly #filled = createCellRect();
  #chunks: WaterChunks | undefined;
  #version = -1;
  #popped: Popped | undefined;
  #repeats = false;
  #isBehind = false;

  /** Reads the chunks in sight that need it, the nearest first. A frame in which nothing has changed does no work. */
  update(frame: Frame, chunks: WaterChunks, repeats: boolean): void {
    const hasMoved = this.#move(frame);
    const isSameSource = chunks === this.#chunks && frame.popped === this.#popped && repeats === this.#repeats;
    if (!hasMoved && isSameSource && chunks.version === this.#version && !this.#isBehind) return;
    this.#chunks = chunks;
    this.#popped = frame.popped;
    this.#repeats = repeats;
    this.#catchUp(frame);
    frame.isPoppingUp ||= this.#isBehind;
    if (hasMoved || !isSameSource || chunks.version !== this.#version) this.#fill(frame);
    this.#version = chunks.version;
  }

  /** Whether painted water that has been read lies in a rectangle of the map. */
  isWetIn(cells: CellRect): boolean {
    // Reading so many chunks would cost more than drawing them as wet.
    if (cells.columns * cells.rows > MOST_CELLS_SEARCHED) return true;
    for (let y = cells.row >> CHUNK_BITS; y <= (cells.row + cells.rows - 1) >> CHUNK_BITS; y++) {
      for (let x = cells.column >> CHUNK_BITS; x <= (cells.column + cells.columns - 1) >> CHUNK_BITS; x++) {
        if (this.#chunks?.find(x, y, this.#repeats, this.#popped)?.isWet) return true;
      }
    }
    return false;
  }

  destroy(): void {
    this.texture.destroy();
  }

  /** Returns whether the texture must be filled for other cells. */
  #move({ camera: { area }, inputs, map: { grid } }: Frame): boolean {
    const { pose } = inputs.camera;
    const seen = this.#seen;
    const chunkWidth = CHUNK_CELLS * grid.cellWidth;
    const chunkHeight = CHUNK_CELLS * grid.cellHeight;
    const column = Math.round(pose.x / chunkWidth) * CHUNK_CELLS - WINDOW_SIDE / 2;
    const row = Math.round(pose.y / chunkHeight) * CHUNK_CELLS - WINDOW_SIDE / 2;
    // Half a chunk more all round has the water ready before it shows, and covers ground that is raised into sight.
    const right = Math.min(Math.ceil((area.x + area.width) / chunkWidth + 0.5) * CHUNK_CELLS, column + WINDOW_SIDE);
    const bottom = Math.min(Math.ceil((area.y + area.height) / chunkHeight + 0.5) * CHUNK_CELLS, row + WINDOW_SIDE);
    seen.column = Math.max(Math.floor(area.x / chunkWidth - 0.5) * CHUNK_CELLS, column) | 0;
    seen.row = Math.max(Math.floor(area.y / chunkHeight - 0.5) * CHUNK_CELLS, row) | 0;
    seen.columns = Math.max(right - seen.column, 0) | 0;
    seen.rows = Math.max(bottom - seen.row, 0) | 0;
    if (column === this.column && row === this.row && liesWithin(seen, this.#filled, 0)) return false;
    this.column = column | 0;
    this.row = row | 0;
    return true;
  }

  #catchUp(frame: Frame): void {
    const chunks = this.#chunks!;
    const needed = new Map<string, Point & { distance: number; isNew: boolean }>();
    let known = 0;
    this.#forEachPiece(frame, (piece) => {
      const [x, y] = [piece.ownColumn >> CHUNK_BITS, piece.ownRow >> CHUNK_BITS];
      const chunk = chunks.find(x, y, this.#repeats, this.#popped);
      if (chunk) known++;
      if (chunk?.isStale === false) return;
      const distance = Math.hypot(
        piece.x + (piece.columns - WINDOW_SIDE) / 2,
        piece.y + (piece.rows - WINDOW_SIDE) / 2,
      );
      if (distance < (needed.get(`${x} ${y}`)?.distance ?? Infinity))
        needed.set(`${x} ${y}`, { x, y, distance, isNew: !chunk });
    });
    const deadline = performance.now() + FRAME_BUDGET;
    let [owedNew, owedAgain] = [known === 0 ? FIRST_CHUNKS : 0, EDITED_CHUNKS];
    this.#isBehind = false;
    for (const [index, { x, y, isNew }] of [...needed.values()].toSorted((a, b) => a.distance - b.distance).entries()) {
      const isOwed = (isNew ? owedNew-- : owedAgain--) > 0;
      const hasTime = isOwed || index === 0 || performance.now() < deadline;
      const isRead = hasTime && chunks.read(x, y, this.#repeats, this.#popped, isOwed ? Infinity : deadline);
      this.#isBehind ||= !isRead;
    }
  }

  #fill(frame: Frame): void {
    const floats = this.#floats;
    for (let at = 0; at < floats.length; at += CELL_FLOATS) {
      floats[at] = DRY;
      floats[at + 1] = BOTTOMLESS;
    }
    this.#forEachPiece(frame, ({ x, y, ownColumn, ownRow, columns, rows }) => {
      const chunk = this.#chunks!.find(ownColumn >> CHUNK_BITS, ownRow >> CHUNK_BITS, this.#repeats, this.#popped);
      if (!chunk) return;
      for (let down = 0; down < rows; down++) {
        const from = CELL_FLOATS * indexInChunk(ownColumn, ownRow + down);
        const to = CELL_FLOATS * ((y + down) * WINDOW_SIDE + x);
        for (let at = 0; at < CELL_FLOATS * columns; at++) floats[to + at] = chunk.floats[from + at]!;
      }
    });
    Object.assign(this.#filled, this.#seen);
    this.texture.changed(0, WINDOW_SIDE ** 2);
  }

  /** Cuts the cells in sight into rectangles that each show a part of one of the map's chunks. */
  #forEachPiece({ map: { bounds } }: Frame, visit: (piece: Piece) => void): void {
    const seen = this.#seen;
    const across = runsOf(seen.column, seen.columns, bounds.column, bounds.columns, this.#repeats);
    for (const { first: row, own: ownRow, length: rows } of runsOf(
      seen.row,
      seen.rows,
      bounds.row,
      bounds.rows,
      this.#repeats,
    )) {
      for (const { first: column, own: ownColumn, length: columns } of across)
        visit({ x: column - this.column, y: row - this.row, ownColumn, ownRow, columns, rows });
    }
  }
}

interface Piece extends Point {
  /** The cell of the map that the window shows at x and y. */
  readonly ownColumn: number;
  readonly ownRow: number;
  readonly columns: number;
  readonly rows: number;
}

interface Run {
  readonly first: number;
  /** The map's own cell for the first. */
  readonly own: number;
  readonly length: number;
}

/** Cuts some cells along one axis at the borders of the map and of its chunks. */
function runsOf(from: number, count: number, mapFrom: number, mapCount: number, repeats: boolean): Run[] {
  const runs: Run[] = [];
  if (mapCount === 0) return runs;
  const end = repeats ? from + count : Math.min(from + count, mapFrom + mapCount);
  for (let first = repeats ? from : Math.max(from, mapFrom); first < end;) {
    const own = wrapInto(first, mapFrom, mapCount);
    const length = Math.min(CHUNK_CELLS - (own & (CHUNK_CELLS - 1)), mapFrom + mapCount - own, end - first);
    runs.push({ first, own, length });
    first += length;
  }
  return runs;
}
