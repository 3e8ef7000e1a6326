import { CHUNK_SIZE, chunkKey, indexInChunk, squareAt } from './cell-chunks.js';
import type { CellRect } from './cell-rect.js';
import type { Heights } from './heights.js';
import { type TileMap, editTogether, heightsOf, noteHeightsEdited } from './tile-map.js';

/** Heights side by side, from this cell eastwards. */
export interface HeightRun {
  column: number;
  row: number;
  heights: number[];
}

/** The heights that differ from those that the map was made with. Their order does not depend on that of the edits. */
export function heightEditsOf(map: TileMap): HeightRun[] {
  const heights = heightsOf(map);
  const runs: HeightRun[] = [];
  for (const [, square] of [...heights.editedSquares].toSorted(([a], [b]) => a - b)) {
    const first = firstHeightsIn(heights, square);
    const now = heights.copy(square);
    let run: HeightRun | undefined;
    for (let index = 0; index < now.length; index++) {
      const across = index % CHUNK_SIZE;
      if (across === 0 || now[index] === first[index]) run = undefined;
      if (now[index] === first[index]) continue;
      const row = square.row + (index - across) / CHUNK_SIZE;
      if (!run) runs.push((run = { column: square.column + across, row, heights: [] }));
      run.heights.push(now[index]!);
    }
  }
  return runs;
}

/**
 * Makes these, which the caller has checked, the map's only changes of height. Listeners hear of each changed chunk
 * once all are in place. One that throws stops nothing, and what it threw is added to `thrown`.
 */
export function replaceHeightEdits(map: TileMap, runs: readonly HeightRun[], thrown: unknown[]): void {
  const heights = heightsOf(map);
  const wanted = new Map<number, [square: CellRect, heights: Float32Array]>();
  for (const [key, square] of heights.editedSquares) wanted.set(key, [square, firstHeightsIn(heights, square)]);
  for (const run of runs) {
    for (const [index, z] of run.heights.entries()) {
      const column = run.column + index;
      const key = chunkKey(column, run.row);
      if (!wanted.has(key)) {
        const square = squareAt(column, run.row);
        wanted.set(key, [square, heights.copy(square)]);
      }
      wanted.get(key)![1][indexInChunk(column, run.row)] = z;
    }
  }
  editTogether(map, map.bounds, thrown, () => {
    for (const [square, values] of wanted.values()) noteHeightsEdited(map, heights.write(square, values));
  });
}

function firstHeightsIn(heights: Heights, square: CellRect): Float32Array {
  return new Float32Array(heights.first.read(square).buffer);
}
