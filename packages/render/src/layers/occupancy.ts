import type { CellRect, TileLayer, TileMap } from '@tileprism/core';
import { geometryOf } from '@tileprism/core/internal';
import { withRoomFor } from '../maths/grow.js';
import { SparseGrid } from '../maths/sparse-grid.js';
import { areAllIn, isOfTiles } from './changes.js';
import { serialOf } from './per-layer.js';

/** Meshes and lists of sprites are built for square chunks of two to this power cells a side. */
export const CHUNK_BITS = 4;
export const CHUNK_CELLS = 1 << CHUNK_BITS;

/** A reused list of chunks, each as its x and y in the grid of chunks. */
export class ChunkList {
  places = new Int32Array(64);
  count = 0;

  add(x: number, y: number): void {
    this.places = withRoomFor(this.places, 2 * this.count + 2);
    this.places[2 * this.count] = x;
    this.places[2 * this.count++ + 1] = y;
  }

  /** Makes this all the chunks that reach into some cells, row by row. */
  cover({ column, row, columns, rows }: CellRect, bits: number): this {
    this.count = 0;
    if (columns === 0) return this;
    for (let y = row >> bits; y <= (row + rows - 1) >> bits; y++) {
      for (let x = column >> bits; x <= (column + columns - 1) >> bits; x++) this.add(x, y);
    }
    return this;
  }
}

/** The chunks in which something lies. Going by these, the emptiness between a map's islands costs nothing. */
export class Occupancy {
  readonly #bits: number;
  #has = new SparseGrid<true>();
  readonly #all = new ChunkList();

  /** @param bits A chunk is two to this power cells a side. */
  constructor(bits: number) {
    this.#bits = bits;
  }

  add({ column, row, columns, rows }: CellRect): void {
    const bits = this.#bits;
    if (columns === 0) return;
    for (let y = row >> bits; y <= (row + rows - 1) >> bits; y++) {
      for (let x = column >> bits; x <= (column + columns - 1) >> bits; x++) {
        if (!this.#has.get(x, y)) this.#all.add(x, y);
        this.#has.set(x, y, true);
      }
    }
  }

  clear(): void {
    this.#has = new SparseGrid();
    this.#all.count = 0;
  }

  /** Sets `out` to those that reach into some cells. It reads the rectangle or the whole list, whichever is shorter. */
  find({ column, row, columns, rows }: CellRect, out: ChunkList): ChunkList {
    out.count = 0;
    if (columns === 0) return out;
    const left = column >> this.#bits;
    const top = row >> this.#bits;
    const right = (column + columns - 1) >> this.#bits;
    const bottom = (row + rows - 1) >> this.#bits;
    const { places, count } = this.#all;
    if ((right - left + 1) * (bottom - top + 1) <= count) {
      for (let y = top; y <= bottom; y++) for (let x = left; x <= right; x++) if (this.#has.get(x, y)) out.add(x, y);
      return out;
    }
    for (let at = 0; at < 2 * count; at += 2) {
      const x = places[at]!;
      const y = places[at + 1]!;
      if (x >= left && x <= right && y >= top && y <= bottom) out.add(x, y);
    }
    return out;
  }
}

interface Followed {
  readonly layers: readonly TileLayer[];
  readonly occupancy: Occupancy;
}

const byMap = new WeakMap<TileMap, Map<string, Followed>>();

/** The chunks in which any of some layers has had a tile. It follows the map's edits until one of them is removed. */
export function occupancyOf(map: TileMap, layers: readonly TileLayer[], bits: number): Occupancy {
  const known = byMap.get(map) ?? follow(map);
  const key = [bits, ...layers.map(serialOf)].join();
  if (!known.has(key)) known.set(key, refill({ layers, occupancy: new Occupancy(bits) }));
  return known.get(key)!.occupancy;
}

/** Has those of a map forget the chunks that have been emptied. */
export function trimOccupancies(map: TileMap): void {
  byMap.get(map)?.forEach(refill);
}

function refill(followed: Followed): Followed {
  followed.occupancy.clear();
  for (const layer of followed.layers) for (const cells of layer.areasInUse()) followed.occupancy.add(cells);
  return followed;
}

function follow(map: TileMap): Map<string, Followed> {
  const known = new Map<string, Followed>();
  byMap.set(map, known);
  geometryOf(map).changes.subscribe((change) => {
    for (const [key, { layers, occupancy }] of known) {
      if (change.kind === 'layers' && !areAllIn(map, layers)) known.delete(key);
      if (isOfTiles(change) && layers.includes(change.layer)) occupancy.add(change.cells);
    }
  });
  return known;
}
