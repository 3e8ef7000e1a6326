/**
 * How a tile is turned in its cell: bits to combine with `|`. The diagonal flip, which swaps x and y, comes first. On a
 * hexagonal map its bit is `turn60` instead; the turns are clockwise, add up, and come after the flips.
 */
export const Flip = { horizontal: 8, vertical: 4, diagonal: 2, turn60: 2, turn120: 1 } as const;

/** A packed cell holds a tile id below four bits of flips, exactly as Tiled stores it. */
export const MAX_TILE_ID = 0x0fffffff;

export function packCell(id: number, flips: number): number {
  return id === 0 ? 0 : ((flips << 28) | id) >>> 0;
}

export function idOf(cell: number): number {
  return cell & MAX_TILE_ID;
}

export function flipsOf(cell: number): number {
  return cell >>> 28;
}
