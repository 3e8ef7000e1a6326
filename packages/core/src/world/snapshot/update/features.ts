/*
 * A feature is something in a map, as it was loaded, that can be found again: an object, or a corner, which is a point
 * where four cells of a layer meet and their tiles form neither one area nor a straight edge. Its hash depends on no
 * position, layer or first id, so it outlasts changes to those. The low bits of a corner's hash are its shape, which
 * depends on no tile id either, and so outlasts repainting. Saved games hold hashes, so they must never change.
 */

import { CHUNK_SIZE, chunkKey } from '../../../map/cell-chunks.js';
import { hashOfText, mix } from '../../../map/checksum.js';
import { flipsOf, idOf } from '../../../map/flips.js';
import type { Cell } from '../../../map/grid.js';
import type { LayerEdits } from '../../../map/layer-edits.js';
import type { Layer } from '../../../map/layer-group.js';
import type { MapObject } from '../../../map/object-layer.js';
import { type TileMap, editorOf, editsOf, objectsAsMade } from '../../../map/tile-map.js';
import { nameOfTile } from './names.js';

const MEMO_MASK = 0xfff;
/** A chunk, with the column to its left and the row above it. */
const SPAN = CHUNK_SIZE + 1;

const SHAPE_BITS = 5;
const SHAPE_MASK = 2 ** SHAPE_BITS - 1;

/** What must agree for a feature to be found again: a corner's tiles, or only its shape. */
export type Comparison = 'tiles' | 'shape';

/** The part of a hash that a comparison looks at. An object has no shape bits, and is always compared whole. */
export function comparedPart(hash: number, comparison: Comparison): number {
  return (comparison === 'shape' && hash & SHAPE_MASK) || hash;
}

/** A corner's cell is the one to its south-east. */
export type FeatureVisitor = (column: number, row: number, hash: number) => void;

export interface Feature extends Cell {
  readonly hash: number;
}

export class Features {
  /** The ids of the tiles at the corners that have been looked at. */
  readonly ids = new Set<number>();
  readonly #map: TileMap;
  readonly #localIdOf: (id: number) => number;
  /** The cells last met and their hashes, each in the slot of its low bits. A `Map` is too slow to ask for every cell. */
  readonly #memoCells = new Uint32Array(MEMO_MASK + 1);
  readonly #memoHashes = new Int32Array(MEMO_MASK + 1);
  #edits: LayerEdits[] | undefined;
  #objects: Set<string> | undefined;

  /** @param localIdOf Gives the number by which a tile of the map is known within its tileset. */
  constructor(map: TileMap, localIdOf: (id: number) => number) {
    this.#map = map;
    this.#localIdOf = localIdOf;
  }

  /** Visits a layer's features, in no promised order. */
  forEachIn(layer: Layer, visit: FeatureVisitor): void {
    if (layer.kind === 'tiles') this.#forEachCorner(editorOf(this.#map).editsOf(layer)!, visit);
    if (layer.kind === 'objects')
      for (const object of objectsAsMade(this.#map, layer)) visit(...this.#featureOf(object));
  }

  /** Whether any layer has this feature. */
  has(column: number, row: number, hash: number, comparison: Comparison): boolean {
    const shape = hash & SHAPE_MASK;
    if (shape === 0) {
      this.#objects ??= new Set(objectsAsMade(this.#map).map((object) => this.#featureOf(object).join()));
      return this.#objects.has([column, row, hash].join());
    }
    return (this.#edits ??= editsOf(this.#map)).some((edits) => {
      const cells = [
        edits.firstCellAt(column - 1, row - 1),
        edits.firstCellAt(column, row - 1),
        edits.firstCellAt(column - 1, row),
        edits.firstCellAt(column, row),
      ] as const;
      return comparison === 'shape' ? shapeOf(...cells) === shape : this.#hashOfCorner(...cells) === hash;
    });
  }

  #featureOf({ name, class: className, x, y, width, height }: MapObject): Parameters<FeatureVisitor> {
    const { column, row } = this.#map.grid.worldToCell(x, y);
    return [column | 0, row | 0, (hashOfText([name, className, width, height].join()) >>> 8) << SHAPE_BITS];
  }

  #forEachCorner(edits: LayerEdits, visit: FeatureVisitor): void {
    // The corners along a chunk's right and bottom sides belong to its neighbours, which may be empty.
    const chunks = new Map<number, Cell>();
    for (const area of edits.firstAreas()) {
      for (const column of [area.column, area.column + CHUNK_SIZE]) {
        for (const row of [area.row, area.row + CHUNK_SIZE]) chunks.set(chunkKey(column, row), { column, row });
      }
    }
    for (const { column, row } of chunks.values()) {
      const cells = edits.firstCellsIn({ column: column - 1, row: row - 1, columns: SPAN, rows: SPAN });
      for (let down = 0; down < CHUNK_SIZE; down++) {
        for (let across = 0, at = down * SPAN; across < CHUNK_SIZE; across++, at++) {
          const hash = this.#hashOfCorner(cells[at]!, cells[at + 1]!, cells[at + SPAN]!, cells[at + SPAN + 1]!);
          if (hash >= 0) visit(column + across, row + down, hash);
        }
      }
    }
  }

  /** 29 bits, or -1 if the cells form no corner. */
  #hashOfCorner(northWest: number, northEast: number, southWest: number, southEast: number): number {
    if (northWest === northEast ? southWest === southEast : northWest === southWest && northEast === southEast)
      return -1;
    let sum = this.#hashOfCell(northWest);
    sum = (Math.imul(sum, 31) + this.#hashOfCell(northEast)) | 0;
    sum = (Math.imul(sum, 31) + this.#hashOfCell(southWest)) | 0;
    sum = mix((Math.imul(sum, 31) + this.#hashOfCell(southEast)) | 0);
    return ((sum >>> 8) << SHAPE_BITS) | shapeOf(northWest, northEast, southWest, southEast);
  }

  #hashOfCell(cell: number): number {
    const slot = (cell ^ (cell >>> 20)) & MEMO_MASK;
    if (this.#memoCells[slot] !== cell) this.#memorise(cell, slot);
    return this.#memoHashes[slot]!;
  }

  #memorise(cell: number, slot: number): void {
    const id = idOf(cell);
    this.#memoCells[slot] = cell;
    this.#memoHashes[slot] = 0;
    if (id === 0) return;
    const name = nameOfTile(this.#map.tile(id));
    this.ids.add(id);
    this.#memoHashes[slot] = mix(
      16 * (name === undefined ? this.#localIdOf(id) + 1 : hashOfText(name)) + flipsOf(cell),
    );
  }
}

/** Which of four cells are empty or, if none is, which hold the same tile. From 1 to `SHAPE_MASK`. */
function shapeOf(northWest: number, northEast: number, southWest: number, southEast: number): number {
  const empty = bitsOf(northWest === 0, northEast === 0, southWest === 0, southEast === 0);
  return (
    empty ||
    16 + bitsOf(northWest === northEast, northEast === southEast, southEast === southWest, southWest === northWest)
  );
}

function bitsOf(first: boolean, second: boolean, third: boolean, fourth: boolean): number {
  return Number(first) + 2 * Number(second) + 4 * Number(third) + 8 * Number(fourth);
}
