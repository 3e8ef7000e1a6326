import type { Grid } from '../map/grid.js';
import type { Point } from '../maths/rect.js';

/** From the middle of a cell to the middle of one beside it, in world pixels. */
export interface Step extends Point {
  readonly length: number;
  /**
   * Whether it crosses a cell's corner. In a list of steps, a diagonal sits between the two straight steps that make it
   * up.
   */
  readonly diagonal: boolean;
}

const known = new WeakMap<Grid, { readonly sides: readonly Step[]; readonly all: readonly Step[] }>();

/** The steps to a cell's neighbours, clockwise. They are the same from every cell. Hexagons have no diagonals. */
export function stepsOf(grid: Grid, diagonals: boolean): readonly Step[] {
  let steps = known.get(grid);
  if (!steps) {
    const sides = sideSteps(grid);
    known.set(grid, (steps = { sides, all: sides.length === 4 ? withDiagonals(sides) : sides }));
  }
  return diagonals ? steps.all : steps.sides;
}

/**
 * Returns a function that gives the length of the shortest path over open ground that uses only these steps. It
 * generalises the Manhattan and octile distances to any grid, and is the tightest admissible heuristic.
 */
export function distanceBy(steps: readonly Step[]): (from: Point, to: Point) => number {
  // The shortest path mixes the two steps on either side of the straight line, and its length is linear in the offset.
  // This finds that linear function for each pair of adjacent steps. The right pair gives the largest value.
  // The second half of the steps are the opposites of the first.
  const gradients = steps.slice(0, steps.length / 2).map((step, index): Point => {
    const next = steps[index + 1]!;
    const scale = step.length * next.length + step.x * next.x + step.y * next.y;
    return {
      x: (step.x * next.length + next.x * step.length) / scale,
      y: (step.y * next.length + next.y * step.length) / scale,
    };
  });
  const [xs, ys] = [gradients.map(({ x }) => x), gradients.map(({ y }) => y)];
  return (from, to) => {
    const across = to.x - from.x;
    const down = to.y - from.y;
    let distance = 0;
    for (let index = 0; index < xs.length; index++) {
      const along = Math.abs(across * xs[index]! + down * ys[index]!);
      if (along > distance) distance = along;
    }
    return distance;
  };
}

function sideSteps(grid: Grid): Step[] {
  const from = grid.cellToWorld(0, 0);
  return grid.neighbours(0, 0).map(({ column, row }) => {
    const to = grid.cellToWorld(column, row);
    return stepOf(to.x - from.x, to.y - from.y, false);
  });
}

function withDiagonals(sides: readonly Step[]): Step[] {
  return sides.flatMap((side, index) => {
    const next = sides[(index + 1) % sides.length]!;
    return [side, stepOf(side.x + next.x, side.y + next.y, true)];
  });
}

function stepOf(x: number, y: number, diagonal: boolean): Step {
  return { x, y, length: Math.sqrt(x * x + y * y), diagonal };
}
