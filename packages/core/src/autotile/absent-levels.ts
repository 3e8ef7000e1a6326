import { TileprismError } from '../checks/error.js';
import type { MapStream } from '../map/map-stream.js';

/** Refuses a cell of a streamed level that is not in, as the tiles that a border would have to fit are unknown. */
export function checkPresent(stream: MapStream, column: number, row: number): void {
  if (!stream.isAbsent(column, row)) return;
  const { name } = stream.levelAt(column, row)!.level;
  const problem = `Painting needs column ${column}, row ${row}, which is in the level "${name}", and that is not loaded.`;
  throw new TileprismError('invalid-argument', `${problem} Await map.loadAround first.`);
}
