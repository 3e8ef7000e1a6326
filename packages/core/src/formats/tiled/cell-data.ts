import { MAX_TILE_ID } from '../../map/flips.js';
import type { Inflate } from '../compression/inflate.js';
import { decodeBase64 } from '../input/base64.js';
import { formatCount } from '../input/limits.js';
import { type Place, quote, reasonOf } from '../input/place.js';
import { toNumber } from '../input/scalars.js';

/** Cells as the file holds them. */
export interface CellData {
  readonly encoding: string;
  readonly compression: string;
  readonly data: unknown;
}

/** By the names that files give them. */
export type Inflaters = ReadonlyMap<string, Inflate>;

const CELL_BYTES = 4;
const MAX_CELL = 0xffffffff;
const [SPACE, COMMA, ZERO, NINE] = [32, 44, 48, 57];
const CURE = 'Save the map again in Tiled.';
const FORMAT_CURE =
  "Choose CSV, or Base64 with zlib, gzip or Zstandard, as the Tile Layer Format in the map's properties.";

/** Fetches the code for a compression only if some of the data needs it. */
export async function inflatersFor(data: readonly CellData[]): Promise<Inflaters> {
  const used = new Set(data.map(({ compression }) => compression));
  const inflaters = new Map<string, Inflate>();
  if (used.has('zlib') || used.has('gzip')) {
    const { inflateGzip, inflateZlib } = await import('../compression/inflate.js');
    inflaters.set('zlib', inflateZlib).set('gzip', inflateGzip);
  }
  if (used.has('zstd')) inflaters.set('zstd', (await import('../zstd/frames.js')).inflateZstd);
  return inflaters;
}

/** Decodes exactly `count` cells, each a tile id below its flip bits. */
export function decodeCells(
  { encoding, compression, data }: CellData,
  count: number,
  inflaters: Inflaters,
  place: Place,
): Uint32Array {
  if (Array.isArray(data)) return fromList(data, count, place);
  if (typeof data !== 'string') throw place.error('invalid-file', `cells expected, ${quote(data)} found. ${CURE}`);
  if (encoding === 'csv') return fromCsv(data, count, place);
  if (encoding === 'base64') return fromBase64(data, compression, count, inflaters, place);
  throw place.error('unsupported', `the encoding ${quote(encoding)} is not supported. ${FORMAT_CURE}`);
}

function fromList(list: readonly unknown[], count: number, place: Place): Uint32Array {
  if (list.length !== count) throw wrongCount(count, formatCount(list.length), place);
  const cells = new Uint32Array(count);
  for (let i = 0; i < count; i++) {
    const item = list[i];
    // Tiled takes an id that a script has written as text.
    const value = typeof item === 'string' ? toNumber(item) : item;
    // A script that sets the top flip bit with `|` writes a negative number, which Tiled takes for the same bits.
    const isCell =
      typeof value === 'number' && (value >>> 0 === value || ((value | 0) === value && value < -MAX_TILE_ID));
    if (!isCell) throw wrongCell(i, item, place);
    cells[i] = value;
  }
  return cells;
}

/** Reads digits in place: splitting the text would make a string of every cell. */
function fromCsv(text: string, count: number, place: Place): Uint32Array {
  const cells = new Uint32Array(count);
  let found = 0;
  let value = 0;
  let digits = 0;
  // The end of the text closes the last cell, as a comma would.
  for (let at = 0; at <= text.length; at++) {
    const code = at < text.length ? text.charCodeAt(at) : COMMA;
    if (code >= ZERO && code <= NINE && (digits === 0 || text.charCodeAt(at - 1) > SPACE)) {
      value = value * 10 + (code - ZERO);
      digits++;
    } else if (code === COMMA && digits > 0 && value <= MAX_CELL) {
      if (found < count) cells[found] = value;
      found++;
      value = digits = 0;
    } else if (code > SPACE && (at < text.length || digits > 0)) {
      throw wrongCell(found, csvFieldAround(text, at), place);
    }
  }
  if (found !== count) throw wrongCount(count, formatCount(found), place);
  return cells;
}

function csvFieldAround(text: string, at: number): string {
  const end = text.indexOf(',', at);
  return text.slice(text.lastIndexOf(',', at - 1) + 1, end < 0 ? undefined : end).trim();
}

function fromBase64(text: string, compression: string, count: number, inflaters: Inflaters, place: Place): Uint32Array {
  const inflate = inflaters.get(compression);
  if (!inflate && compression !== '') {
    throw place.error('unsupported', `the compression ${quote(compression)} is not supported. ${FORMAT_CURE}`);
  }
  const expectedBytes = count * CELL_BYTES;
  let bytes: Uint8Array;
  try {
    bytes = decodeBase64(text);
    if (inflate) bytes = inflate(bytes, expectedBytes);
  } catch (cause) {
    const problem = `the ${compression || 'Base64'} data is damaged (${reasonOf(cause)}).`;
    throw place.error('invalid-file', `${problem} ${CURE}`, cause);
  }
  if (bytes.length === expectedBytes) return new Uint32Array(bytes.buffer, bytes.byteOffset, count);
  const found = inflate && bytes.length > expectedBytes ? 'more' : formatCount(bytes.length / CELL_BYTES);
  throw wrongCount(count, found, place);
}

function wrongCount(expected: number, found: string, place: Place): Error {
  return place.error('invalid-file', `${formatCount(expected)} cells expected, ${found} found. ${CURE}`);
}

function wrongCell(index: number, value: unknown, place: Place): Error {
  return place.error('invalid-file', `cell ${formatCount(index + 1)} must be a tile id, not ${quote(value)}. ${CURE}`);
}
