import { CELL } from '../tiles/tile.js';
import { type Attributes, element } from './xml.js';

/** The attributes with which a TMX file of this many cells begins. */
export function tmxHeader(size: { width: number; height: number }): Attributes {
  const kind = { version: '1.10', orientation: 'orthogonal', renderorder: 'right-down' };
  return { ...kind, ...size, tilewidth: CELL, tileheight: CELL, infinite: 0 };
}

/** A tile layer's ids, with a line for each row. */
export function csvData(ids: readonly number[], columns: number): string[] {
  const rows = ids.length / columns;
  const lines = Array.from(
    { length: rows },
    (_, row) => ids.slice(row * columns, (row + 1) * columns).join() + (row < rows - 1 ? ',' : ''),
  );
  return element('data', { encoding: 'csv' }, lines);
}
