/** The rock's pattern spans so many cells each way, so each edge tile is drawn once for each place in that square. */
export const PATTERN_CELLS = 2;

/** A cell's place in the pattern, counted along its rows. */
export function phaseOf(column: number, row: number): number {
  return (row % PATTERN_CELLS) * PATTERN_CELLS + (column % PATTERN_CELLS);
}
