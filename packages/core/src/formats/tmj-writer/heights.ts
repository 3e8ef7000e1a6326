import { zlibSync } from 'fflate';
import { cellsTakenBy, chunkKey } from '../../map/cell-chunks.js';
import { type CellRect, NO_CELLS, enclose, intersect } from '../../map/cell-rect.js';
import type { PropertyEntry } from '../../map/properties.js';
import { openEndedTilesets } from '../../map/stated-heights.js';
import { heightsOf, statedHeightsOf } from '../../map/tile-map.js';
import type { Tileset } from '../../map/tileset.js';
import { encodeBase64 } from '../input/base64.js';
import { checkLimit } from '../input/limits.js';
import type { Place } from '../input/place.js';
import { HEIGHTS_PROPERTY, HEIGHTS_VERSION, HEIGHT_BYTES, PATCH_SIZE } from '../map-reading/stored-heights.js';
import type { Saving } from './saving.js';

/** The bits of a NaN, which marks a cell that is left to the traits. Engines differ in which NaN they write. */
const UNSTORED = 0x7fc00000;

/** Adds the heights that the traits in the file would not give. The others go on following their tiles in Tiled. */
export function withHeights(entries: readonly PropertyEntry[], place: Place, saving: Saving): PropertyEntry[] {
  const { map } = saving;
  const stated = statedHeightsOf(map);
  const layers = stated.layers();
  const squares = stated.squares(layers);
  for (const square of heightsOf(map).squares()) squares.set(chunkKey(square.column, square.row), square);
  const areTraitsKept = keepsTraits(saving);

  /** The bits to store for part of a chunk, unless there are none. */
  function wordsIn(part: CellRect): Int32Array | undefined {
    const given = stated.within(part, layers);
    const heights = map.elevation.copy(part);
    const words = new Int32Array(heights.buffer);
    let isNeeded = false;
    for (let at = 0; at < words.length; at++) {
      const isGiven = Number.isNaN(given[at]) ? heights[at] === 0 : areTraitsKept && heights[at] === given[at];
      if (isGiven) words[at] = UNSTORED;
      else isNeeded = true;
    }
    return isNeeded ? words : undefined;
  }

  let cells = 0;
  const patches = groupsOf(squares).flatMap((group) => {
    const parts = group.flatMap((square) => {
      const rect = intersect(square, map.bounds);
      const words = wordsIn(rect);
      return words ? [{ rect, words }] : [];
    });
    if (parts.length === 0) return [];
    const patch = parts.map(({ rect }) => rect).reduce(enclose, NO_CELLS);
    checkLimit('heights', (cells += cellsTakenBy(patch)), place);
    return [patch.column, patch.row, patch.columns, patch.rows, pack(join(parts, patch))].join();
  });
  const others = entries.filter(([name]) => name !== HEIGHTS_PROPERTY);
  return patches.length > 0 ? [...others, [HEIGHTS_PROPERTY, [HEIGHTS_VERSION, ...patches].join(' ')]] : others;
}

/** Whether the file is sure to state all the traits that the map has. */
function keepsTraits({ map, writeTraits, omitted, embedTilesets }: Saving): boolean {
  return writeTraits && omitted.size === 0 && (embedTilesets || !map.tilesets.some(mayLackTraits));
}

/** A tileset's own file does not have what a callback gave its tiles. */
function mayLackTraits(tileset: Tileset): boolean {
  return tileset.url !== undefined && openEndedTilesets.has(tileset);
}

/** Chunks by the patch that they fall in, in an order that does not depend on that of the edits. */
function groupsOf(squares: ReadonlyMap<number, CellRect>): CellRect[][] {
  const groups = new Map<number, CellRect[]>();
  for (const square of squares.values()) {
    const key = chunkKey(square.column & -PATCH_SIZE, square.row & -PATCH_SIZE);
    if (!groups.get(key)?.push(square)) groups.set(key, [square]);
  }
  return [...groups].toSorted(([a], [b]) => a - b).map(([, group]) => group);
}

function join(parts: readonly { rect: CellRect; words: Int32Array }[], patch: CellRect): Int32Array {
  const joined = new Int32Array(patch.columns * patch.rows).fill(UNSTORED);
  for (const { rect, words } of parts) {
    for (let down = 0; down < rect.rows; down++) {
      const start = (rect.row + down - patch.row) * patch.columns + rect.column - patch.column;
      joined.set(words.subarray(down * rect.columns, (down + 1) * rect.columns), start);
    }
  }
  return joined;
}

/** Neighbours differ little, so the high bytes of their differences, kept together, compress to almost nothing. */
function pack(words: Int32Array): string {
  const bytes = new Uint8Array(words.length * HEIGHT_BYTES);
  for (let at = 0, before = 0; at < words.length; before = words[at++]!) {
    const step = words[at]! - before;
    for (let byte = 0; byte < HEIGHT_BYTES; byte++) bytes[byte * words.length + at] = step >> (8 * byte);
  }
  return encodeBase64(zlibSync(bytes, { level: 1 }));
}
