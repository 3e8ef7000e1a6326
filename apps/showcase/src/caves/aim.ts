import type { Actor, Cell, Grid } from '@tileprism/core';

/** How far the stick must be pushed to count. */
const TILT = 0.5;
/** Of the mouse or a finger, in cells from the miner's middle. */
const REACH = 5;

/** The cells that a key works on, the likeliest first: below or above if that way is held, and otherwise ahead. */
export function cellsAimedAt(miner: Actor, grid: Grid, down: number): Cell[] {
  const { middle } = miner;
  const facing = Math.cos(miner.heading) < 0 ? -1 : 1;
  const { column, row } = grid.worldToCell(middle.x, middle.y);
  // A hair inside the box, which may lie flush with a cell's side.
  const corner = (side: number, end: number): Cell =>
    grid.worldToCell(middle.x + side * (miner.width / 2 - 0.01), middle.y + end * (miner.height / 2 - 0.01));
  const front = corner(facing, 0).column;
  if (Math.abs(down) < TILT) return [front, front + facing].map((ahead) => ({ column: ahead, row }));

  const end = Math.sign(down);
  const next = corner(0, end).row + end;
  const straight = [column, front, corner(-facing, 0).column, front + facing].map((at) => ({ column: at, row: next }));
  // On a slope, the feet are in the cell that they stand on.
  return [corner(0, end), ...straight];
}

export function isInReach(miner: Actor, grid: Grid, { column, row }: Cell): boolean {
  const [from, to] = [miner.middle, grid.cellToWorld(column, row)];
  return Math.hypot(to.x - from.x, to.y - from.y) <= REACH * grid.cellWidth;
}
