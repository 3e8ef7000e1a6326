// Tiled places a map in a world by the corner of its picture. Unless the map is orthogonal, that is not where its first
// cell is, and the pixels of an isometric or oblique picture are not those of the world.

import type { Cell, Grid } from '../map/grid.js';
import type { Level } from '../map/level.js';
import type { Point } from '../maths/rect.js';
import type { Place } from './input/place.js';
import type { Outline } from './map-reading/loading.js';

/** A browser or a disk fails requests by the hundred. */
const MOST_READS = 16;
/** If these cells of a level fall on cells of the lattice, all do. */
const PROBES: readonly Cell[] = [
  { column: 0, row: 0 },
  { column: 1, row: 0 },
  { column: 0, row: 1 },
];

export interface Lattice {
  /** That of the first level, whose cell 0, 0 is the world's. */
  readonly grid: Grid;
  /** With their rectangles in world pixels. */
  readonly levels: readonly Level[];
}

interface Outlined extends Outline {
  readonly level: Level;
}

/** Finds the cells of each level among those of the first. That depends on its number of rows, so all are read. */
export async function layOnLattice(
  levels: readonly Level[],
  readOutline: (index: number) => Promise<Outline>,
  world: Place,
): Promise<Lattice> {
  const all: Outlined[] = [];
  while (all.length < levels.length) {
    const batch = levels.slice(all.length, all.length + MOST_READS).map(async (level, index) => {
      const { grid, columns, rows, tileWidth, tileHeight } = await readOutline(all.length + index);
      return { level, grid, columns, rows, tileWidth, tileHeight };
    });
    all.push(...(await Promise.all(batch)));
  }
  return { grid: all[0]!.grid, levels: all.map((each) => lay(each, all[0]!, world.at('level', each.level.name))) };
}

function lay(own: Outlined, first: Outlined, place: Place): Level {
  const { level, columns, rows } = own;
  const { cellWidth, cellHeight, orientation } = first.grid;
  if (cellsIn(own) !== cellsIn(first)) {
    const problem = `its cells are ${cellsIn(own)}, and those of "${first.level.name}" are ${cellsIn(first)}.`;
    throw place.error('unsupported', `${problem} Give all levels the same cells, or open each with loadMap.`);
  }
  const start = middleOf(own, 0, 0);
  const { x, y } = first.grid.editorToWorld(start.x - first.level.x, start.y - first.level.y);
  const origin = first.grid.worldToCell(x, y);
  const [miss, ...others] = PROBES.map(({ column, row }) =>
    stepBetween(middleOf(own, column, row), middleOf(first, origin.column + column, origin.row + row)),
  );
  if (others.some((other) => isVisible(stepBetween(miss!, other)))) {
    const problem = `its cells do not continue those of "${first.level.name}".`;
    const cure =
      orientation === 'oblique'
        ? 'Give both one skew.'
        : 'Check its stagger settings, or move it by one line of cells.';
    throw place.error('unsupported', `${problem} ${cure}`);
  }
  if (isVisible(miss!)) {
    const cure = `In Tiled, move it to ${Math.round(level.x + miss!.x)}, ${Math.round(level.y + miss!.y)}.`;
    throw place.error('unsupported', `it lies off the ${orientation} grid of "${first.level.name}". ${cure}`);
  }
  // Adding 0 turns -0 into 0.
  const corner = { x: origin.column * cellWidth + 0, y: origin.row * cellHeight + 0 };
  return { ...level, ...corner, width: columns * cellWidth, height: rows * cellHeight };
}

/** The middle of a level's cell, in the editor's picture of the world. */
function middleOf({ grid, level }: Outlined, column: number, row: number): Point {
  const { x, y } = grid.cellToWorld(column, row);
  return { x: level.x + grid.worldToEditorX(x, y), y: level.y + grid.worldToEditorY(x, y) };
}

function stepBetween(from: Point, to: Point): Point {
  return { x: to.x - from.x, y: to.y - from.y };
}

/** Maps lie on whole pixels, and cells of an odd size on halves. */
function isVisible({ x, y }: Point): boolean {
  return Math.abs(x) > 0.75 || Math.abs(y) > 0.75;
}

function cellsIn({ grid, tileWidth, tileHeight }: Outline): string {
  return `${grid.orientation}, ${tileWidth} × ${tileHeight}`;
}
