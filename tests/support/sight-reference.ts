// A field of view by brute force, in whole numbers: every ray is marched by itself, a cell at a time.

export interface SightPlan {
  isBlock(column: number, row: number): boolean;
  /** Whether a thin wall parts a cell from its neighbour to the west, or to the north. */
  hasWestWall(column: number, row: number): boolean;
  hasNorthWall(column: number, row: number): boolean;
}

/** The cells in range that are seen from the middle of one, each as "column,row". None is more than `reach` away. */
export function referenceSight(
  plan: SightPlan,
  [eyeColumn, eyeRow]: readonly [number, number],
  reach: number,
  isInRange: (across: number, down: number) => boolean,
): Set<string> {
  const seen = new Set<string>();
  const isBlock = (x: number, y: number): boolean => (x !== 0 || y !== 0) && plan.isBlock(eyeColumn + x, eyeRow + y);
  const see = (x: number, y: number): void => {
    if (isInRange(x, y)) seen.add(`${eyeColumn + x},${eyeRow + y}`);
  };
  const canStep = (x: number, y: number, dx: number, dy: number): boolean => {
    const [column, row] = [eyeColumn + x + Math.max(dx, 0), eyeRow + y + Math.max(dy, 0)];
    return !isBlock(x + dx, y + dy) && !(dx === 0 ? plan.hasNorthWall(column, row) : plan.hasWestWall(column, row));
  };

  function march(towardsX: number, towardsY: number): void {
    const [dx, dy] = [Math.sign(towardsX), Math.sign(towardsY)];
    for (let x = 0, y = 0; Math.abs(x) <= reach && Math.abs(y) <= reach;) {
      if (x * towardsY === y * towardsX) see(x, y);
      // Below 0 the ray leaves by the cell's side, above 0 by its top or bottom, and at 0 by its corner.
      const exit = (2 * Math.abs(x) + 1) * Math.abs(towardsY) - (2 * Math.abs(y) + 1) * Math.abs(towardsX);
      const [stepX, stepY] = [exit <= 0 ? dx : 0, exit >= 0 ? dy : 0];
      for (const [nextX, nextY] of [
        [x + stepX, y],
        [x, y + stepY],
        [x + stepX, y + stepY],
      ] as const) {
        if (isBlock(nextX, nextY)) see(nextX, nextY);
      }
      const passes =
        exit === 0
          ? (canStep(x, y, dx, 0) && canStep(x + dx, y, 0, dy)) || (canStep(x, y, 0, dy) && canStep(x, y + dy, dx, 0))
          : canStep(x, y, stepX, stepY);
      if (!passes) return;
      x += stepX;
      y += stepY;
    }
  }

  // What is seen changes only where a ray passes a corner, so rays to all middles and all corners find everything.
  for (let y = -reach - 1; y <= reach; y++) {
    for (let x = -reach - 1; x <= reach; x++) {
      if (x !== 0 || y !== 0) march(x, y);
      march(2 * x + 1, 2 * y + 1);
    }
  }
  return seen;
}
