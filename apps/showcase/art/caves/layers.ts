// Turns the rooms into the ids of the map's tile layers.
import { phaseOf } from '../../src/caves/pattern.js';
import type { Corners } from '../drawing/noise.js';
import { INK } from '../drawing/palette.js';
import { CELL, blankCell } from '../tiles/tile.js';
import { COOL, HOT, farCavern, skyColour } from './backdrops.js';
import { markedTiles, stratumAt } from './marked-tiles.js';
import { wallTile } from './rock.js';
import { COLUMNS, ROOMS, ROWS, SURFACE } from './rooms.js';
import type { Found } from './scenery.js';

interface Cell {
  readonly mark: string;
  readonly hasWall: boolean;
}

const CELLS = mapCells((_, row): Cell => ({ mark: row < SURFACE ? '.' : '#', hasWall: false }));
for (const { column, row, cells, isTunnel = false } of ROOMS) {
  for (const [y, line] of cells.entries()) {
    for (const [x, mark] of line.split('').entries()) {
      if (mark !== ' ') CELLS[(row + y) * COLUMNS + column + x] = { mark, hasWall: isTunnel };
    }
  }
}

export function mapCells<Result>(visit: (column: number, row: number) => Result): Result[] {
  return Array.from({ length: COLUMNS * ROWS }, (_, index) => visit(index % COLUMNS, Math.floor(index / COLUMNS)));
}

/** Past its edges, the map goes on as it is at them. */
function cellAt(column: number, row: number): Cell {
  return CELLS[Math.max(0, Math.min(row, ROWS - 1)) * COLUMNS + Math.max(0, Math.min(column, COLUMNS - 1))]!;
}

export const markAt = (column: number, row: number): string => cellAt(column, row).mark;

const CAVERNS = [
  { firstRow: SURFACE, topRow: 17, picture: farCavern(COOL, 16 * CELL) },
  { firstRow: 35, topRow: 35, picture: farCavern(HOT, 16 * CELL) },
];

/** The parallax pictures cover this layer. It stands in for them in a view that draws none, as with pop-up off. */
function backdrop(column: number, row: number): Found {
  if (row <= SURFACE)
    return [`sky ${row}`, () => ({ frames: [blankCell().paint((x, y) => skyColour(x, row * CELL + y))] })];
  const { topRow, picture: whole } = CAVERNS.findLast(({ firstRow }) => firstRow <= row)!;
  const picture = whole.crop((column * CELL) % whole.width, Math.max(0, Math.min(row - topRow, 15)) * CELL, CELL, CELL);
  return [picture.bytes.toString('latin1'), () => ({ frames: [picture] })];
}

function wall(column: number, row: number): Found | undefined {
  const cornerAt = (x: number, y: number): number => {
    const around = [-1, 0].flatMap((down) => [-1, 0].map((right) => [column + x + right, row + y + down] as const));
    const backed = around.filter((cell) => markAt(...cell) === '#' || cellAt(...cell).hasWall).length;
    // Underground it reaches out past the rock; in the open it keeps within it.
    return Number(row + y > SURFACE ? backed > 0 : backed === 4);
  };
  const corners: Corners<number> = [cornerAt(0, 0), cornerAt(1, 0), cornerAt(0, 1), cornerAt(1, 1)];
  if (!corners.includes(1)) return undefined;
  const [stratum, phase] = [stratumAt(row), phaseOf(column, row)];
  return [`wall ${stratum.name} ${corners.join()} ${phase}`, () => ({ frames: [wallTile(stratum, corners, phase)] })];
}

/** Cells under a `ceiling` tile have the map's `indoors` light. */
function darkness(_: number, row: number): Found | undefined {
  return row > SURFACE + 1 ? ['darkness', () => ({ frames: [blankCell().paint(INK)] })] : undefined;
}

export const TILES = { backdrop, wall, ...markedTiles(markAt), darkness };
