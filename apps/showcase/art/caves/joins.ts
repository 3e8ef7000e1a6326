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

/** Which neighbours join a cell. A corner counts only between two sides that do, which leaves 47 masks. */
export function joinsOf(isRock: (right: number, down: number) => boolean): number {
  return AROUND.reduce<number>((mask, [right, down], bit) => {
    const joins = isRock(right, down) && (bit % 2 === 0 || (isRock(right, 0) && isRock(0, down)));
    return mask | (Number(joins) << bit);
  }, 0);
}
