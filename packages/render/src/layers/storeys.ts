import type { CellRect, TileMap } from '@tileprism/core';
import {
  type GeometryChange,
  HAS_HEIGHT,
  type SolidObject,
  containsCell,
  geometryOf,
  refuseWithout,
} from '@tileprism/core/internal';
import { SparseGrid } from '../maths/sparse-grid.js';
import type { WorldPoint } from '../maths/vectors.js';
import { CHUNK_BITS, CHUNK_CELLS } from './occupancy.js';
import { Prisms } from './prisms.js';
import { isSlab, risingObjectsOf } from './rising-objects.js';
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
  /** The solid objects that have a base or a ramp. */
  readonly objects: readonly SolidObject[];
  #prisms: Prisms | undefined;
  readonly #objectBases: readonly number[];
  readonly #chunks = new SparseGrid<(readonly Slab[])[]>();
  /** How many bases the tile layers had when they were last read. */
  #counted = -1;

  constructor(map: TileMap) {
    this.map = map;
    this.objects = !HAS_HEIGHT || map.grid.stagger ? [] : risingObjectsOf(map).filter(isSlab);
    this.#objectBases = map.layers.flatMap((layer) => {
      if (layer.kind !== 'objects') return layer.kind === 'image' ? map.traitsOfLayer(layer).base : [];
      const pictures = layer.objects.filter(({ shape }) => shape.kind === 'tile');
      return pictures.map((object) => map.traitsOfObject(layer, object).base);
    });
    if (!HAS_HEIGHT) {
      // Core refuses the tiles and the solid objects.
      if (this.#objectBases.some((base) => base > 0)) refuseWithout('height', 'A map with a base');
      return;
    }
    this.#readLayers();
    // It lives exactly as long as the map, so it never needs to stop listening.
    geometryOf(map).changes.subscribe((change) => this.#follow(change));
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
      .map(({ left, top, right, bottom }) =>
        this.map.grid.worldToCells({ x: left - 1, y: top - 1, width: right - left + 2, height: bottom - top + 2 }),
      );
  }

  #follow(change: GeometryChange): void {
    if (change.kind === 'tile') this.#readLayers();
    this.version++;
    if (!this.exist || change.kind === 'bounds') return;
    const changed = change.kind === 'ground' ? [change.cells, ...this.reachOfGround(change.cells)] : [change.cells];
    for (const { column, row, columns, rows } of changed) {
      for (let y = row >> CHUNK_BITS; y <= (row + rows - 1) >> CHUNK_BITS; y++) {
        for (let x = column >> CHUNK_BITS; x <= (column + columns - 1) >> CHUNK_BITS; x++) this.#chunks.delete(x, y);
      }
    }
  }

  #readLayers(): void {
    const { map, objects } = this;
    const geometry = geometryOf(map);
    let count = 0;
    for (const layer of map.tileLayers) {
      const { bases, floorBases, hasRamps } = geometry.contentsOf(layer);
      count += bases.size + floorBases.size + Number(hasRamps);
    }
    if (count === this.#counted) return;
    this.#counted = count;
    const contents = map.tileLayers.map((layer) => geometry.contentsOf(layer));
    const ofObjects = objects.map(({ span }) => span.bottom);
    this.bases = inOrder([0, ...ofObjects, ...this.#objectBases, ...contents.flatMap(({ bases }) => [...bases])]);
    this.tallest = objects.reduce((most, { span }) => Math.max(most, span.top), this.bases.at(-1)!);
    this.exist = count > 0 || this.tallest > 0;
    const levels = [0];
    for (const base of inOrder([...ofObjects, ...contents.flatMap(({ floorBases }) => [...floorBases])])) {
      if (levels.length < MOST_LEVELS && base >= levels.at(-1)! + map.grid.cellHeight) levels.push(base);
    }
    this.levels = levels;
  }

  #readChunk(x: number, y: number): (readonly Slab[])[] {
    if (typeof TILEPRISM_HEIGHT !== 'undefined' && !TILEPRISM_HEIGHT) return [];
    const geometry = geometryOf(this.map);
    const ofObjects = (this.#prisms ??= new Prisms(this.map, this.objects));
    const cells = Array.from({ length: CHUNK_CELLS ** 2 }, (_, at) => {
      const [column, row] = [x * CHUNK_CELLS + (at % CHUNK_CELLS), y * CHUNK_CELLS + (at >> CHUNK_BITS)];
      const { ramp, storeys } = geometry.structureAt(column, row);
      const prisms = ofObjects.at(column, row)?.prisms;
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

function inOrder(numbers: readonly number[]): number[] {
  return [...new Set(numbers)].toSorted((a, b) => a - b);
}
