import { ANYWHERE, cellsTakenBy } from '../../map/cell-chunks.js';
import { type CellRect, intersect, isSameRect } from '../../map/cell-rect.js';
import { ELEVATION_LIMIT, type HeightPatch } from '../../map/elevation.js';
import type { PropertyValue } from '../../map/properties.js';
import { inflateZlib } from '../compression/inflate.js';
import { decodeBase64 } from '../input/base64.js';
import { checkLimit } from '../input/limits.js';
import { type Place, quote, reasonOf } from '../input/place.js';
import type { Warnings } from '../input/warnings.js';
import { HEIGHTS_VERSION, HEIGHT_BYTES, PATCH_SIZE } from '../map-reading/stored-heights.js';

const HEAD = /^(-?\d{1,7}),(-?\d{1,7}),(\d{1,3}),(\d{1,3}),/;

/**
 * Reads the heights that `saveMap` stored. The sizes of all patches are checked before any is inflated.
 * @param editable The cells that the map can have.
 */
export function readHeights(text: PropertyValue, editable: CellRect, place: Place, warnings: Warnings): HeightPatch[] {
  const words = (typeof text === 'string' ? text : '').matchAll(/\S+/g);
  const version = words.next().value?.[0] ?? '';
  if (!/^\d+$/.test(version)) throw damaged('they do not begin with a version', place);
  if (version !== HEIGHTS_VERSION) {
    throw place.error('unsupported', `version ${quote(version)} of stored heights is not known. Update Tileprism.`);
  }

  const packed: [rect: CellRect, base64: string][] = [];
  let cells = 0;
  for (const [word] of words) {
    const head = HEAD.exec(word);
    const [column = 0, row = 0, columns = 0, rows = 0] = head?.slice(1).map(Number) ?? [];
    const rect = { column, row, columns, rows };
    if (!head || columns * rows === 0 || Math.max(columns, rows) > PATCH_SIZE || !isWithin(rect, ANYWHERE)) {
      throw damaged(`${quote(word)} is not a patch`, place);
    }
    checkLimit('heights', (cells += cellsTakenBy(rect)), place);
    packed.push([rect, word.slice(head[0].length)]);
  }
  if (!packed.every(([rect]) => isWithin(rect, editable))) {
    warnings.add('heights', place, 'some heights lie off the map and are left out. Was it resized in Tiled?');
  }
  return packed.map(([rect, base64]) => ({ ...rect, heights: unpack(base64, rect.columns * rect.rows, place) }));
}

function unpack(base64: string, count: number, place: Place): Float32Array {
  const size = count * HEIGHT_BYTES;
  // Even data that does not compress is shorter than this, and more could inflate for a long time.
  if (base64.length > 2 * size + 256) throw damaged('a patch has too much data', place);
  let bytes: Uint8Array;
  try {
    bytes = inflateZlib(decodeBase64(base64), size);
  } catch (cause) {
    throw damaged(reasonOf(cause), place, cause);
  }
  if (bytes.length !== size) throw damaged('a patch has the wrong number of heights', place);

  const words = new Int32Array(count);
  const heights = new Float32Array(words.buffer);
  for (let at = 0, word = 0; at < count; at++) {
    const step =
      bytes[at]! | (bytes[count + at]! << 8) | (bytes[2 * count + at]! << 16) | (bytes[3 * count + at]! << 24);
    words[at] = word = (word + step) | 0;
    if (Math.abs(heights[at]!) > ELEVATION_LIMIT) throw damaged(`one is ${heights[at]}`, place);
  }
  return heights;
}

function isWithin(rect: CellRect, area: CellRect): boolean {
  return isSameRect(intersect(rect, area), rect);
}

function damaged(reason: string, place: Place, cause?: unknown): Error {
  const cure = 'Save the map again with saveMap, or remove the property in Tiled and lose them.';
  return place.error('invalid-file', `the stored heights are damaged (${reason}). ${cure}`, cause);
}
