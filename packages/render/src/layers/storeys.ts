import type { CellRect, MapObject, TileMap } from '@tileprism/core';
import {
  type GeometryChange,
  HAS_HEIGHT,
  type SolidObject,
  containsCell,
  geometryOf,
  refuseWithout,
} from '@tileprism/core/internal';
import { sameOr } from '../maths/lists.js';
import { SparseGrid } from '../maths/sparse-grid.js';
import type { WorldPoint } from '../maths/vectors.js';
import { around } from './cells.js';
import { altersCells, isOfTiles } from './changes.js';
import type { LoadedLevels } from './loaded-levels.js';
import { CHUNK_BITS, CHUNK_CELLS } from './occupancy.js';
import { pictureBasesOf } from './picture-bases.js';
import { Prisms } from './prisms.js';
import { cellsOfSolid, isSlab, risingObjectsOf, risingPartsOf } from './rising-objects.js';
import { type Slab, slabsOfCell } from './slabs.js';

/** See `OPTIONAL_PARTS`. */
declare const TILEPRISM_HEIGHT: boolean | undefined;

/** The ground and the storeys that are lit apart from one another. Higher ones share the light of the last. */
export const MOST_LEVELS = 6;
/** The level of a place that no floor divides, and that so has the same light on all of them. */
export const ANY_LEVEL = MOST_LEVELS;

const NO_SLABS: readonly Slab[] = [];
const byMap = new WeakMap<TileMap, Storeys>();

export function storeysOf(map: TileMap): Storeys {
  let storeys = byMap.get(map);
  if (!storeys) byMap.set(map, (storeys = new Storeys(map)));
  return storeys;
}

/** All that a map builds with `base` and `ramp`. Slabs are worked out a chunk at a time when first read. */
export class Storeys {
  readonly map: TileMap;
  /** Whether the map has had anything of the kind. Until it has, views skip all the work. */
  exist = false;
  /** Counts the edits to the map. */
  version = 0;
  /** 0, and then each base that a tile, an object or a layer has, in order. It is replaced when it changes. */
  bases: readonly number[] = [0];
  /** The bases at which the levels of light begin. Floors less than a cell apart share one. */
  levels: readonly number[] = [0];
  /** No object or base is more than this above the ground. */
  tallest = 0;
  #prisms: Prisms | undefined;
  /** The solid objects that have a base or a ramp. */
  readonly #solids = new Map<MapObject, SolidObject[]>();
  readonly #chunks = new SparseGrid<(readonly Slab[])[]>();
  /** How many bases the tile layers had when they were last read, or -1 if layers or objects have changed since. */
  #counted = -1;

  constructor(map: TileMap) {
    this.map = map;
    if (!HAS_HEIGHT) {
      // Core refuses the tiles and the solid objects.
      if (pictureBasesIn(map).some((base) => base > 0)) refuseWithout('height', 'A map with a base');
      return;
    }
    this.#addSolids(risingObjectsOf(map));
    this.#readLayers();
    // It lives exactly as long as the map, so it never needs to stop listening.
    geometryOf(map).changes.subscribe((change) => this.#follow(change));
  }

  /** The solid objects that have a base or a ramp. */
  get objects(): SolidObject[] {
    return [...this.#solids.values()].flat();
  }

  /** Follows the changes to layers and objects. It waits for this call, as an object that moves is gone for a moment. */
  update(): void {
    if (HAS_HEIGHT && this.#counted < 0) this.#readLayers();
  }

  letGo(levels: LoadedLevels): void {
    this.#chunks.deleteWhere(CHUNK_BITS, (cells) => levels.areFarFrom(cells));
    this.#prisms?.letGo(levels);
  }

  /** The lowest first. */
  slabsAt(column: number, row: number): readonly Slab[] {
    if (!HAS_HEIGHT || !this.exist || !containsCell(this.map.bounds, column, row)) return NO_SLABS;
    const x = column >> CHUNK_BITS;
    const y = row >> CHUNK_BITS;
    const cells = this.#chunks.get(x, y) ?? this.#readChunk(x, y);
    return cells.length === 0 ? NO_SLABS : cells[(row - y * CHUNK_CELLS) * CHUNK_CELLS + column - x * CHUNK_CELLS]!;
  }

  /** The top of a cell's highest slab, or `-Infinity`. */
  peakAt(column: number, row: number): number {
    const slabs = this.slabsAt(column, row);
    let peak = -Infinity;
    for (let index = 0; index < slabs.length; index++) peak = Math.max(peak, slabs[index]!.top);
    return peak;
  }

  /** The top of the highest block that fills a cell and begins no higher than some feet, or `-Infinity`. */
  topFrom(column: number, row: number, feet: { readonly z: number }): number {
    const slabs = this.slabsAt(column, row);
    let top = -Infinity;
    for (let index = 0; index < slabs.length && slabs[index]!.bottom <= feet.z; index++) {
      const slab = slabs[index]!;
      if (slab.fillsCell && slab.kind !== 'ramp') top = Math.max(top, slab.top);
    }
    return top;
  }

  /** The index in `levels` of the one that a base belongs to. */
  levelOf(base: number): number {
    return indexUpTo(this.levels, base);
  }

  /** The level whose light a point has: that of the highest floor under it, or `ANY_LEVEL`. */
  levelAt({ x, y, z }: WorldPoint): number {
    const { cellWidth, cellHeight } = this.map.grid;
    const slabs = this.slabsAt(Math.floor(x / cellWidth) | 0, Math.floor(y / cellHeight) | 0);
    let level = ANY_LEVEL;
    for (let index = 0; index < slabs.length; index++) {
      const slab = slabs[index]!;
      if (!this.dividesLight(slab)) continue;
      if (slab.bottom <= z) level = this.levelOf(slab.base);
      else if (level === ANY_LEVEL) level = 0;
    }
    return level;
  }

  /** Whether a slab keeps the light over it apart from the light under it. */
  dividesLight({ kind, base, fillsCell }: Slab): boolean {
    return fillsCell && kind !== 'ceiling' && this.levels.length > 1 && base >= this.levels[1]!;
  }

  /** The cells of the objects whose heights count from the ground of some cells. */
  reachOfGround(cells: CellRect): CellRect[] {
    return this.objects
      .filter(({ anchor }) => containsCell(cells, anchor.column, anchor.row))
      .map((solid) => cellsOfSolid(this.map, solid));
  }

  #follow(change: GeometryChange): void {
    if (change.kind === 'object') {
      const wasSlab = this.#solids.delete(change.object);
      if (change.isIn && change.traits.solid) this.#addSolids(risingPartsOf(this.map, change));
      const isSlabNow = this.#solids.has(change.object);
      if (wasSlab || isSlabNow || change.traits.base > 0) this.#counted = -1;
      if (!wasSlab && !isSlabNow) return;
    }
    if (change.kind === 'layers' || change.kind === 'tilesets') this.#counted = -1;
    if (isOfTiles(change)) this.#readLayers();
    this.version++;
    if (this.#chunks.isEmpty || !altersCells(change)) return;
    const changed = change.kind === 'ground' ? [change.cells, ...this.reachOfGround(change.cells)] : [change.cells];
    for (const cells of changed) this.#chunks.deleteOver(around(cells, change.kind === 'object' ? 1 : 0), CHUNK_BITS);
  }

  #addSolids(solids: readonly SolidObject[]): void {
    for (const solid of this.map.grid.stagger ? [] : solids.filter(isSlab))
      this.#solids.set(solid.object, [...(this.#solids.get(solid.object) ?? []), solid]);
  }

  #readLayers(): void {
    const { map } = this;
    const geometry = geometryOf(map);
    let count = 0;
    for (const layer of map.tileLayers) {
      const { bases, floorBases, hasRamps } = geometry.contentsOf(layer);
      count += bases.size + floorBases.size + Number(hasRamps);
    }
    if (count === this.#counted) return;
    this.#counted = count;
    const contents = map.tileLayers.map((layer) => geometry.contentsOf(layer));
    const { objects } = this;
    const ofObjects = objects.map(({ span }) => span.bottom);
    const ofTiles = contents.flatMap(({ bases }) => [...bases]);
    this.bases = sameOr(this.bases, inOrder([0, ...ofObjects, ...pictureBasesIn(map), ...ofTiles]));
    this.tallest = objects.reduce((most, { span }) => Math.max(most, span.top), this.bases.at(-1)!);
    this.exist = count > 0 || this.tallest > 0;
    const levels = [0];
    for (const base of inOrder([...ofObjects, ...contents.flatMap(({ floorBases }) => [...floorBases])])) {
      if (levels.length < MOST_LEVELS && base >= levels.at(-1)! + map.grid.cellHeight) levels.push(base);
    }
    this.levels = sameOr(this.levels, levels);
  }

  #readChunk(x: number, y: number): (readonly Slab[])[] {
    if (typeof TILEPRISM_HEIGHT !== 'undefined' && !TILEPRISM_HEIGHT) return [];
    const geometry = geometryOf(this.map);
    const ofObjects = this.map.grid.stagger ? undefined : (this.#prisms ??= new Prisms(this.map, isSlab));
    const cells = Array.from({ length: CHUNK_CELLS ** 2 }, (_, at) => {
      const [column, row] = [x * CHUNK_CELLS + (at % CHUNK_CELLS), y * CHUNK_CELLS + (at >> CHUNK_BITS)];
      const { ramp, storeys } = geometry.structureAt(column, row);
      const prisms = ofObjects?.at(column, row)?.prisms;
      return (ramp ?? prisms ?? storeys.length > 0) ? slabsOfCell(this.map, column, row, prisms ?? []) : NO_SLABS;
    });
    return this.#chunks.set(x, y, cells.every((slabs) => slabs.length === 0) ? [] : cells);
  }
}

/** The index of the last of some rising numbers that is no greater than a value, or 0. */
export function indexUpTo(rising: readonly number[], value: number): number {
  let index = rising.length - 1;
  while (index > 0 && rising[index]! > value) index--;
  return index;
}

/** Those of the tile objects and the image layers. */
function pictureBasesIn(map: TileMap): number[] {
  return map.layers.flatMap((layer) => {
    if (layer.kind === 'objects') return pictureBasesOf(map, layer);
    return layer.kind === 'image' ? map.traitsOfLayer(layer).base : [];
  });
}

function inOrder(numbers: readonly number[]): number[] {
  return [...new Set(numbers)].toSorted((a, b) => a - b);
}
