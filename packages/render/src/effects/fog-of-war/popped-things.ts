import type { Cell, CellRect, TileMap } from '@tileprism/core';
import { containsCell, enclose, intersect } from '@tileprism/core/internal';
import { cellsUnder } from '../../layers/cells.js';
import { CHUNK_BITS } from '../../layers/occupancy.js';
import type { PopUpChunk } from '../../pop-up/model/chunk.js';
import type { PoppedMap } from '../../pop-up/model/popped-map.js';
import { type FogWindow, Known, SQUARE, type Square } from './fog-window.js';

/** In cells: how far from where it is seen a bulky thing shows, and a thin one, such as a fence. */
const [BULKY_REACH, THIN_REACH] = [12, 1];
/** The most cells across a thin thing, and the most along one that shows whole all the same. */
const [THIN, SHORT] = [2, 4];
/** In cells. Eaves that reach less far over a cell do not stand on it. */
const OVERHANG = 0.25;

interface Footprint {
  /** The cells from which it is seen, and those at which it reads its fog. */
  readonly under: CellRect;
  readonly reads: CellRect;
  /** The cell by which the scene knows it. */
  readonly foot: Cell;
  readonly reach: number;
}

const footprints = /* @__PURE__ */ new WeakMap<PopUpChunk, readonly Footprint[]>();

/** Carries what is known of any cell under a popped-up thing to the rest of it, within one square. */
export function spreadOverThings(map: TileMap, popped: PoppedMap, window: FogWindow, square: Square): void {
  const { wrapped } = window;
  for (const row of copiesOf(square.row, wrapped?.row, wrapped?.rows)) {
    for (const column of copiesOf(square.column, wrapped?.column, wrapped?.columns)) {
      const area = { column, row, columns: SQUARE, rows: SQUARE };
      const shift = { column: square.column - column, row: square.row - row };
      // A thing belongs to the chunk that holds its foot, and may reach into the next.
      for (let y = (row >> CHUNK_BITS) - 1; y <= ((row + SQUARE - 1) >> CHUNK_BITS) + 1; y++) {
        for (let x = (column >> CHUNK_BITS) - 1; x <= ((column + SQUARE - 1) >> CHUNK_BITS) + 1; x++) {
          const chunk = popped.find(x, y);
          if (chunk) for (const footprint of footprintsOf(map, chunk)) spread(window, footprint, area, shift);
        }
      }
    }
  }
}

/** @param shift From the map's own cells, which the others are, to the window's. */
function spread(window: FogWindow, { under, reads, foot, reach }: Footprint, area: CellRect, shift: Cell): void {
  const within = intersect(reads, area);
  for (let known = Known.remembered; known <= Known.seen && within.columns > 0; known++) {
    let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
    for (let y = under.row; y < under.row + under.rows; y++) {
      for (let x = under.column; x < under.column + under.columns; x++) {
        if (window.groundAt(x + shift.column, y + shift.row) < known) continue;
        [left, top, right, bottom] = [Math.min(left, x), Math.min(top, y), Math.max(right, x), y];
      }
    }
    if (left > right) return;
    const near = {
      column: left - reach,
      row: top - reach,
      columns: right - left + 2 * reach + 1,
      rows: bottom - top + 2 * reach + 1,
    };
    const { column, row, columns, rows } = intersect(near, within);
    for (let y = row; y < row + rows; y++) {
      for (let at = window.indexOf(column + shift.column, y + shift.row), x = 0; x < columns; x++, at++)
        window.standing[at] = Math.max(window.standing[at]!, known);
    }
    if (containsCell(area, foot.column, foot.row))
      window.isFootOfKnown[window.indexOf(foot.column + shift.column, foot.row + shift.row)] = 1;
  }
}

/** Along one axis: where a square begins on the map, for each copy of the map that it touches. */
function copiesOf(start: number, first = 0, length = 0): number[] {
  if (length === 0) return [start];
  const starts = [];
  for (let at = first + ((((start - first) % length) + length) % length); at + SQUARE > first; at -= length)
    starts.push(at);
  return starts;
}

function footprintsOf(map: TileMap, chunk: PopUpChunk): readonly Footprint[] {
  const known = footprints.get(chunk);
  if (known) return known;
  const { grid } = map;
  const solids = chunk.solids.map(({ box, column, row }): Footprint => {
    const insetX = Math.min(OVERHANG * grid.cellWidth, box.width / 4);
    const insetY = Math.min(OVERHANG * grid.cellHeight, box.height / 4);
    const core = {
      x: box.x + insetX,
      y: box.y + insetY,
      width: box.width - 2 * insetX,
      height: box.height - 2 * insetY,
    };
    const under = enclose(cellsUnder(map, core), { column, row, columns: 1, rows: 1 });
    const isThin = Math.min(under.columns, under.rows) <= THIN && Math.max(under.columns, under.rows) > SHORT;
    return { under, reads: under, foot: { column, row }, reach: isThin ? THIN_REACH : BULKY_REACH };
  });
  // A cut-out stands at the front of ground that is about half as deep as it is wide.
  const cutOuts = chunk.cutOuts.map(({ foot: { x, y }, picture: { still } }): Footprint => {
    const [width, height] = [still.width - 1, still.width / 2];
    const foot = grid.worldToCell(x, y - 0.5);
    const under = cellsUnder(map, { x: x - width / 2, y: y - height, width, height });
    return { under, reads: { ...foot, columns: 1, rows: 1 }, foot, reach: BULKY_REACH };
  });
  return footprints.set(chunk, [...solids, ...cutOuts]).get(chunk)!;
}
