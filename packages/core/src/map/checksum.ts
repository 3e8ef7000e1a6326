import { chunkKey } from './cell-chunks.js';
import { idOf } from './flips.js';
import type { LayerEdits } from './layer-edits.js';
import { type TileMap, editsOf, heightsOf, objectsAsMade } from './tile-map.js';

const checksums = new WeakMap<TileMap, string>();

/** What goes into a checksum of a map's tiles and heights. */
export interface ChecksumParts {
  /** One for each tile layer that the map was made with. */
  readonly layers: readonly number[];
  readonly heights: number;
}

/**
 * Eight hexadecimal digits that tell maps apart by their grids, the cells and heights that they were made with and the
 * boxes of their objects. Edits leave it as it is. Saved games hold it, so the way it is worked out must never change.
 */
export function checksumOf(map: TileMap): string {
  let checksum = checksums.get(map);
  if (checksum === undefined) checksums.set(map, (checksum = checksumFrom(map, checksumPartsOf(map))));
  return checksum;
}

/** What `snapshot.map.checksum` ends with since version 2. In a snapshot of version 1, it shows that a game wrote it. */
export const CHECKSUM_SUFFIX = '-2';

export function savedChecksumOf(map: TileMap): string {
  return checksumOf(map) + CHECKSUM_SUFFIX;
}

export function checksumPartsOf(map: TileMap): ChecksumParts {
  return { layers: editsOf(map).map(sumOfCells), heights: sumOfHeights(map) };
}

/** The checksum that the map would have with these layers and heights. */
export function checksumFrom(map: TileMap, { layers, heights }: ChecksumParts): string {
  const facts = [
    ...Array.from(map.grid.orientation, (letter) => letter.charCodeAt(0)),
    map.columns,
    map.rows,
    map.tileWidth,
    map.tileHeight,
    Number(map.infinite),
    ...layers,
    ...objectsAsMade(map).flatMap(({ x, y, width, height }) => [x, y, width, height]),
  ];
  const sum = facts.reduce((before, fact) => mix(before + Math.round(fact)), 0) + heights;
  return (sum >>> 0).toString(16).padStart(8, '0');
}

/** A hash of 32 bits without a sign. Saved games hold these too. */
export function hashOfText(text: string): number {
  let hash = text.length;
  for (let index = 0; index < text.length; index++) hash = mix(hash + text.charCodeAt(index));
  return hash >>> 0;
}

/** A sum has no order, so it does not depend on how cells are stored, and an edit can be taken out of it. */
function sumOfCells(edits: LayerEdits): number {
  let sum = 0;
  for (const area of edits.layer.areasInUse()) {
    const { cells } = edits.layer.copyPatch(area);
    for (let down = 0; down < area.rows; down++) {
      for (let across = 0; across < area.columns; across++) {
        sum = (sum + termOf(area.column + across, area.row + down, cells[down * area.columns + across]! | 0)) | 0;
      }
    }
  }
  for (const { column, row, cells } of edits.runs()) {
    for (const [index, cell] of cells.entries()) {
      const first = edits.firstCellAt(column + index, row);
      sum = (sum - termOf(column + index, row, cell | 0) + termOf(column + index, row, first | 0)) | 0;
    }
  }
  return sum;
}

/** 0 for a map that was made level. */
function sumOfHeights(map: TileMap): number {
  const heights = heightsOf(map);
  const unedited = heights.squares().filter(({ column, row }) => !heights.editedSquares.has(chunkKey(column, row)));
  let sum = 0;
  for (const square of [...unedited, ...heights.editedSquares.values()]) {
    const isEdited = heights.editedSquares.has(chunkKey(square.column, square.row));
    const words = isEdited ? heights.first.read(square) : new Uint32Array(heights.copy(square).buffer);
    const place = mix(chunkKey(square.column, square.row));
    for (let index = 0; index < words.length; index++) {
      if (words[index] !== 0) sum = (sum + mix(words[index]! ^ mix(place + index))) | 0;
    }
  }
  return sum;
}

function termOf(column: number, row: number, cell: number): number {
  return idOf(cell) === 0 ? 0 : mix(cell ^ mix(Math.imul(row, 0x9e3779b1) ^ column));
}

/** Spreads each of 32 bits over all, as the last step of MurmurHash3 does. */
export function mix(word: number): number {
  let bits = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return bits ^ (bits >>> 16);
}
