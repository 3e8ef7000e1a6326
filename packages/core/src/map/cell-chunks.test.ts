import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { CELL_LIMIT, CellChunks } from './cell-chunks.js';
import { type CellRect, enclose } from './cell-rect.js';

const CHUNK_BYTES = 32 * 32 * 4;

function cellsOf({ column, row, columns, rows }: CellRect): [number, number][] {
  return Array.from({ length: columns * rows }, (_, at) => [column + (at % columns), row + Math.floor(at / columns)]);
}

it('holds what a plain Map holds after any writes, on both sides of zero', () => {
  const [place, length] = [fc.integer({ min: -70, max: 40 }), fc.noBias(fc.nat(70))];
  const rects = fc.record({ column: place, row: place, columns: length, rows: length });
  const values = fc.array(fc.constantFrom(0, 1, 2, 0xffffffff), { minLength: 1, maxLength: 3 });
  const edits = fc.array(fc.tuple(rects, values, fc.boolean()), { minLength: 3, maxLength: 6 });
  const property = fc.property(edits, rects, (writes, window) => {
    const chunks = new CellChunks();
    const plain = new Map<string, number>();
    for (const [rect, pattern, isSingle] of writes) {
      const cells = cellsOf(isSingle ? { ...rect, columns: 1, rows: 1 } : rect);
      const content = Uint32Array.from(cells, (_, index) => pattern[index % pattern.length]!);
      if (isSingle) chunks.set(rect.column, rect.row, content[0]!);
      else chunks.write(rect, content);
      cells.forEach((cell, index) => plain.set(cell.join(), content[index]!));
    }

    const read = (cell: [number, number]) => plain.get(cell.join()) ?? 0;
    const seen = cellsOf(window);
    expect(seen.filter((cell) => chunks.get(...cell) !== read(cell))).toEqual([]);
    const visited: string[] = [];
    chunks.forEach(window, (value, column, row) => visited.push(`${column},${row}=${value}`));
    const filled = seen.filter(read).map((cell) => `${cell.join()}=${read(cell)}`);
    expect(visited.toSorted().join(' ')).toBe(filled.toSorted().join(' '));
    expect(chunks.distinct()).toEqual(new Set([...plain.values()].filter(Boolean)));
  });
  fc.assert(property, { seed: 1, numRuns: 100 });
});

it.each([0, 7])('spends no bytes on chunks that are all %d, until one cell differs', (value) => {
  const chunks = new CellChunks();
  chunks.write({ column: -64, row: -64, columns: 256, rows: 256 }, new Uint32Array(256 * 256).fill(value));
  expect(chunks.byteLength).toBe(0);
  chunks.set(-1, -1, 9);
  expect([chunks.byteLength, chunks.get(-1, -1), chunks.get(-2, -1)]).toEqual([CHUNK_BYTES, 9, value]);
});

it('forgets a chunk whose last cell is erased, and keeps the others whole', () => {
  const chunks = new CellChunks();
  const columns = Array.from({ length: 200 }, (_, index) => index * 33);
  for (const column of columns) chunks.set(column, 5, column + 1);
  const kept = columns.filter((_, index) => index % 50 === 0);
  for (const column of columns) if (!kept.includes(column)) chunks.set(column, 5, 0);
  expect([chunks.squares().length, chunks.byteLength]).toEqual([4, 4 * CHUNK_BYTES]);
  expect(kept.map((column) => chunks.get(column, 5))).toEqual(kept.map((column) => column + 1));
});

it('keeps the farthest cells apart, and reads nothing beyond them', () => {
  const chunks = new CellChunks();
  const ends = [-CELL_LIMIT, -1, 0, CELL_LIMIT - 1];
  const cells = ends.flatMap((column) => ends.map((row) => [column, row] as const));
  cells.forEach(([column, row], index) => chunks.set(column, row, index + 1));
  expect(cells.map(([column, row]) => chunks.get(column, row))).toEqual(cells.map((_, index) => index + 1));
  expect([CELL_LIMIT, 2 ** 32, Number.NaN].map((column) => chunks.get(column, -32))).toEqual([0, 0, 0]);
});

it('encloses two rectangles, and ignores an empty one', () => {
  const rect = { column: -5, row: 2, columns: 3, rows: 4 };
  expect(enclose(rect, { column: 1, row: -1, columns: 1, rows: 1 })).toEqual({
    column: -5,
    row: -1,
    columns: 7,
    rows: 7,
  });
  expect(enclose({ column: 90, row: 90, columns: 0, rows: 5 }, rect)).toEqual(rect);
  expect(enclose(rect, { column: 90, row: 90, columns: 5, rows: 0 })).toEqual(rect);
});
