import type { TileLayer, TileMap } from '@tileprism/core';
import { type Geometry, containsCell, geometryOf, wrapInto } from '@tileprism/core/internal';
import type { Popped } from './popped.js';
import { type CellPrisms, type Prisms, hasStatedHeight, prismsOf } from './prisms.js';
import { type Storeys, storeysOf } from './storeys.js';

/** What sprites stand on and against: `Heights` in raised views, and in the 2D path the geometry, where no object rises. */
export type CellTops = Pick<Heights, 'map' | 'topAt'> & { readonly storeys?: Storeys };

const byMap = [new WeakMap<TileMap | Popped, Heights>(), new WeakMap<TileMap | Popped, Heights>()] as const;

/** @param repeats Whether copies of the map lie all around it. */
export function heightsOf(map: TileMap, repeats = false, popped?: Popped): Heights {
  const known = byMap[repeats ? 1 : 0];
  let heights = known.get(popped ?? map);
  if (!heights) known.set(popped ?? map, (heights = new Heights(map, repeats, popped)));
  return heights;
}

/** The heights in a map's cells as raised views build them, from its tiles, its solid objects and what has popped up. Unless stated, they are in the world's z. */
export class Heights {
  readonly map: TileMap;
  readonly repeats: boolean;
  readonly storeys: Storeys;
  readonly #geometry: Geometry;
  readonly #prisms: Prisms;
  readonly #popped: Popped | undefined;

  constructor(map: TileMap, repeats: boolean, popped?: Popped) {
    this.#popped = popped;
    this.map = map;
    this.#geometry = geometryOf(map);
    this.#prisms = prismsOf(map);
    this.storeys = storeysOf(map);
    this.repeats = repeats;
  }

  /** No ground, block, object, thing, panel, floor or ceiling is above this. */
  get skyline(): number {
    const tallest = Math.max(this.#prisms.tallest, this.storeys.tallest, this.#popped?.tallest ?? 0);
    return Math.max(this.#geometry.skyline, this.map.elevation.highest + tallest);
  }

  /** The map's own column, for one that may be a copy's. */
  ownColumn(column: number): number {
    const { bounds } = this.map;
    return this.repeats ? wrapInto(column, bounds.column, bounds.columns) : column;
  }

  ownRow(row: number): number {
    const { bounds } = this.map;
    return this.repeats ? wrapInto(row, bounds.row, bounds.rows) : row;
  }

  /** The top of what fills a cell from side to side and from the ground up: a block, a solid object, or else the ground. */
  topAt(anyColumn: number, anyRow: number): number {
    const column = this.ownColumn(anyColumn);
    const row = this.ownRow(anyRow);
    const filled = this.prismsAt(column, row)?.filledHeight ?? 0;
    return this.#geometry.groundAt(column, row) + Math.max(this.blockHeightAt(column, row), filled);
  }

  /** That of the block that the tiles of one of the map's own cells make, above its ground. */
  blockHeightAt(column: number, row: number): number {
    const { blockHeight } = this.#geometry.structureAt(column, row);
    return blockHeight > 0 && this.#popped?.keepsBlock(column, row) === false ? 0 : blockHeight;
  }

  /** The solid objects that rise in one of the map's own cells. */
  prismsAt(column: number, row: number): CellPrisms | undefined {
    const prisms = containsCell(this.map.bounds, column, row) ? this.#prisms.at(column, row) : undefined;
    if (!prisms || this.#popped?.keepsBlock(column, row) !== false) return prisms;
    // Pop-up keeps these too, but does not follow an object while it is moving.
    return prisms.prisms.some(hasStatedHeight) ? prisms : undefined;
  }

  /** The top of whatever is built in a cell, however little of it that covers. A door counts, open or shut. */
  peakAt(anyColumn: number, anyRow: number): number {
    const column = this.ownColumn(anyColumn);
    const row = this.ownRow(anyRow);
    const peak = this.#geometry.groundAt(column, row) + this.builtHeightAt(column, row);
    return this.storeys.exist ? Math.max(peak, this.storeys.peakAt(column, row)) : peak;
  }

  /** How far what stands on the ground rises above it, in one of the map's own cells. Slabs do not count. */
  builtHeightAt(column: number, row: number): number {
    const { panel } = this.#geometry.structureAt(column, row);
    const others = Math.max(this.prismsAt(column, row)?.height ?? 0, this.#popped?.heightAt(column, row) ?? 0);
    return Math.max(panel ? panel.top : this.blockHeightAt(column, row), others);
  }

  /** The lowest ceiling that some layers put over a cell, or `-Infinity` under the sky. */
  ceilingAt(layers: readonly TileLayer[], column: number, row: number): number {
    return this.#geometry.ceilingAt(layers, this.ownColumn(column), this.ownRow(row));
  }
}
