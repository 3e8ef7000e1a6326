import type { Point } from '../maths/rect.js';
import type { Cell, Grid, Stagger } from './grid.js';

/**
 * Hexagons, or diamonds, in lines of which every other is shifted by half a cell. The world is the editor's picture.
 *
 * The two stagger axes mirror each other, so the maths is written once: cells stand in `line`s, one after another along
 * the axis, and each has its `place` across its line.
 */
export function staggeredGrid(
  orientation: 'staggered' | 'hexagonal',
  tileWidth: number,
  tileHeight: number,
  stagger: Stagger,
): Grid {
  const inColumns = stagger.axis === 'x';
  /** Turns a pair of x and y into a pair of along and across, or back. */
  const turn = (first: number, second: number): [number, number] => (inColumns ? [first, second] : [second, first]);
  const [tileLength, tileBreadth] = turn(tileWidth, tileHeight);
  // Tiled halves in whole pixels, so a cell of an odd size is one pixel smaller than its tile.
  const tip = Math.floor((tileLength - stagger.sideLength) / 2);
  const halfBreadth = Math.floor(tileBreadth / 2);
  const lineStep = tip + stagger.sideLength;
  const [length, breadth] = [lineStep + tip, 2 * halfBreadth];
  const [cellWidth, cellHeight] = turn(lineStep, breadth);
  const shiftOf = (line: number): number => (line & 1) ^ (stagger.index === 'even' ? 1 : 0);

  const cellAt = (line: number, place: number): Cell => {
    const [column, row] = turn(line, place);
    return { column, row };
  };
  /** The point that lies a share of the way across and down a cell's box. */
  const pointOf = (column: number, row: number, shareX: number, shareY: number): Point => {
    const [line, place] = turn(column, row);
    const [along, across] = turn(shareX, shareY);
    const [x, y] = turn(line * lineStep + along * length, (place + across) * breadth + shiftOf(line) * halfBreadth);
    return { x, y };
  };

  return {
    orientation,
    cellWidth,
    cellHeight,
    stagger,
    worldToEditorX: (x) => x,
    worldToEditorY: (_x, y) => y,
    editorToWorld: (x, y) => ({ x, y }),
    cellToEditorX: (column, row) => pointOf(column, row, 0, 1).x,
    cellToEditorY: (column, row) => pointOf(column, row, 0, 1).y,
    cellToWorld: (column, row) => pointOf(column, row, 0.5, 0.5),

    worldToCell(x, y) {
      const [along, across] = turn(x, y);
      const placeOn = (line: number): number => (across - shiftOf(line) * halfBreadth) / breadth;
      let line = Math.floor(along / lineStep);
      const offCentre = Math.abs(placeOn(line) - Math.floor(placeOn(line)) - 0.5);
      // Beside a cell's tip lie the tips of the line before.
      if (along - line * lineStep < 2 * offCentre * tip) line--;
      return cellAt(line, Math.floor(placeOn(line)));
    },

    cellsToWorld({ column, row, columns, rows }) {
      const [line, place] = turn(column, row);
      const [lines, places] = turn(columns, rows);
      const [x, y] = turn(line * lineStep, place * breadth + (lines === 1 ? shiftOf(line) * halfBreadth : 0));
      const [width, height] = turn(lines * lineStep + tip, places * breadth + (lines > 1 ? halfBreadth : 0));
      return { x, y, width, height };
    },

    worldToCells({ x, y, width, height }) {
      const [startAlong, startAcross] = turn(x, y);
      const [endAlong, endAcross] = turn(x + width, y + height);
      const line = Math.floor((startAlong - tip) / lineStep);
      const place = Math.floor((startAcross - halfBreadth) / breadth);
      const [columns, rows] = turn(Math.ceil(endAlong / lineStep) - line, Math.ceil(endAcross / breadth) - place);
      return { ...cellAt(line, place), columns, rows };
    },

    neighbours(column, row) {
      const [line, place] = turn(column, row);
      const before = place + shiftOf(line) - 1;
      const inLine = (step: number): Cell[] => (orientation === 'hexagonal' ? [cellAt(line, place + step)] : []);
      const around = [
        cellAt(line + 1, before),
        cellAt(line + 1, before + 1),
        ...inLine(1),
        cellAt(line - 1, before + 1),
        cellAt(line - 1, before),
        ...inLine(-1),
      ];
      return inColumns ? around : around.toReversed();
    },
  };
}
