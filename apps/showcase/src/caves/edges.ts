/** A cell's neighbours in the order of Tiled's Wang ids: clockwise from north. Each is one bit of a mask. */
export const AROUND = [
  [0, -1],
  [1, -1],
  [1, 0],
  [1, 1],
  [0, 1],
  [-1, 1],
  [-1, 0],
  [-1, -1],
] as const;

/** The rock's pattern spans so many cells each way, so each edge tile is drawn once for each place in that square. */
export const PATTERN_CELLS = 2;

/** Which neighbours join a cell. A corner counts only between two sides that do, which leaves 47 masks. */
export function joinsOf(isRock: (right: number, down: number) => boolean): number {
  return AROUND.reduce<number>((mask, [right, down], bit) => {
    const joins = isRock(right, down) && (bit % 2 === 0 || (isRock(right, 0) && isRock(0, down)));
    return mask | (Number(joins) << bit);
  }, 0);
}

/** A cell's place in the pattern, counted along its rows. */
export function phaseOf(column: number, row: number): number {
  return (row % PATTERN_CELLS) * PATTERN_CELLS + (column % PATTERN_CELLS);
}
