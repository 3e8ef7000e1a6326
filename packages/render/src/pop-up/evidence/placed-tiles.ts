import type {
  CellRect,
  Layer,
  MapObject,
  ObjectLayer,
  Rect,
  StackedTile,
  TileLayer,
  TileMap,
  Traits,
} from '@tileprism/core';
import {
  containsCell,
  forEachDrawnTile,
  geometryOf,
  intersect,
  objectPlacement,
  rankOf,
} from '@tileprism/core/internal';
import { placeTile } from '../../art/tile-placement.js';
import { cellsUnder } from '../../layers/cells.js';
import { CHUNK_BITS } from '../../layers/occupancy.js';
import { spills, withinReach } from '../../layers/tile-parts.js';
import { SparseGrid } from '../../maths/sparse-grid.js';
import type { PatchArt } from './patch-art.js';
import type { PatchArts } from './patch-arts.js';
import { hasStatedShape, objectHasStatedShape } from './statements.js';
import { type Words, wordsOfLayer } from './words.js';

/** A layer that has a place in the world. */
export interface Source {
  readonly layer: Layer;
  /** Its place in the order of drawing. */
  readonly depth: number;
  /** Whether it holds light or shade, and no art of its own. */
  readonly isShade: boolean;
  readonly words: Words;
}

/** One use of a tile: in a cell of a layer, or as a tile object. */
export interface PlacedTile {
  readonly source: Source;
  readonly id: number;
  readonly flips: number;
  /** Its own cell, unless it is an object. */
  readonly column: number;
  readonly row: number;
  /** What it covers, in whole world pixels. Without one it fills its own cell. */
  readonly area: Rect | undefined;
  readonly object: MapObject | undefined;
  readonly traits: Traits;
  readonly hasStatedShape: boolean;
  /** Whether it is so faint, by itself or with its layer, that it is light or shade. */
  readonly isShade: boolean;
}

type PatchVisitor = (tile: PlacedTile, column: number, row: number, painted: PatchArt) => void;

/** In cells. A larger object is a backdrop, and no thing. */
const LARGEST_OBJECT = 32;
const LEAST_OPACITY = 0.6;

/** Whether something is art that pop-up may read. A storey's hides nothing of the ground under it. */
export function isOnGround({ mark, base }: Traits): boolean {
  return !mark && base === 0;
}

export function isShade({ effective, blendMode }: Layer): boolean {
  return effective.opacity < LEAST_OPACITY || blendMode !== 'normal';
}

/** Finds the tiles whose art falls on a chunk. One that reaches into several is the same object in each. */
export class PlacedTiles {
  /** The objects that `remove` has taken out of the picture. They do not count as obstacles either. */
  readonly setAside = new WeakSet<MapObject>();
  readonly #map: TileMap;
  readonly #arts: PatchArts;
  readonly #sources: readonly Source[];
  readonly #objects = new SparseGrid<Set<PlacedTile>>();
  readonly #byObject = new Map<MapObject, PlacedTile>();
  readonly #spilling = new Map<string, PlacedTile>();
  #stating: TileLayer[] | undefined;

  constructor(arts: PatchArts, layers: readonly Layer[]) {
    this.#map = arts.art.map;
    this.#arts = arts;
    this.#sources = layers.map((layer, depth) => ({
      layer,
      depth,
      isShade: isShade(layer),
      words: wordsOfLayer(layer),
    }));
    for (const layer of layers)
      if (layer.kind === 'objects') for (const object of layer.objects) this.add(layer, object);
  }

  /** Takes in an object as it is now. It returns whether that is art which pop-up reads. */
  add(layer: ObjectLayer, object: MapObject): boolean {
    this.remove(object);
    this.setAside.delete(object);
    const source = this.#sources.find((each) => each.layer === layer);
    const tile = source && this.#tileOf(source, layer, object);
    if (!tile) return false;
    this.#byObject.set(object, tile);
    this.#forEachChunk(tile, (x, y) => (this.#objects.get(x, y) ?? this.#objects.set(x, y, new Set())).add(tile));
    return true;
  }

  /** Leaves an object out until it is added again. It returns whether that was art which pop-up read. */
  remove(object: MapObject): boolean {
    const tile = this.#byObject.get(object);
    this.setAside.add(object);
    if (!tile) return false;
    this.#forEachChunk(tile, (x, y) => {
      const tiles = this.#objects.get(x, y)!;
      if (tiles.delete(tile) && tiles.size === 0) this.#objects.delete(x, y);
    });
    return this.#byObject.delete(object);
  }

  /** Lets go of what it has found in tile layers, which an edit may have changed. */
  forget(): void {
    this.#spilling.clear();
    this.#stating = undefined;
  }

  /** The tile layers, shown or not, on which the author has stated a shape or a kind. */
  layersWithStatements(): readonly TileLayer[] {
    const map = this.#map;
    return (this.#stating ??= map.tileLayers.filter((layer) =>
      [...geometryOf(map).contentsOf(layer).ids].some(
        (id) => map.traitsOfTile(layer, id).popUp ?? hasStatedShape(map, layer, id),
      ),
    ));
  }

  /** Visits what each tile puts on each cell of a chunk, from the bottom up. */
  forEachPatch(chunk: CellRect, visit: PatchVisitor): void {
    const objects = [...(this.#objects.get(chunk.column >> CHUNK_BITS, chunk.row >> CHUNK_BITS) ?? [])];
    for (const source of this.#sources) {
      const { layer } = source;
      if (layer.kind === 'tiles') this.#visitLayer(source, layer, chunk, visit);
      if (layer.kind === 'objects') for (const tile of inDrawOrder(layer, objects)) this.#cut(tile, chunk, visit);
    }
  }

  #visitLayer(source: Source, layer: TileLayer, chunk: CellRect, visit: PatchVisitor): void {
    const map = this.#map;
    const isIrregular = spills(map, layer);
    // Neighbours are mostly the same tile.
    let last = { id: 0, traits: map.traitsOfLayer(layer), isStated: false };
    forEachDrawnTile(layer, isIrregular ? withinReach(map, layer, chunk) : chunk, (column, row, id, flips, stacked) => {
      if (id !== last.id) last = { id, traits: map.traitsOfTile(layer, id), isStated: hasStatedShape(map, layer, id) };
      const { traits, isStated } = last;
      if (!isOnGround(traits)) return;
      const area = isIrregular ? this.#areaOf(column, row, id, flips, stacked) : undefined;
      const isFaint = source.isShade || (stacked !== undefined && stacked.opacity < LEAST_OPACITY);
      const tile = {
        source,
        id,
        flips,
        column,
        row,
        area,
        object: undefined,
        traits,
        hasStatedShape: isStated,
        isShade: isFaint,
      };
      if (area) this.#cut(tile, chunk, visit, `${source.depth},${column},${row},${stacked?.order}`);
      else if (containsCell(chunk, column, row)) visit(tile, column, row, this.#arts.ofTile(id, flips));
    });
  }

  #areaOf(column: number, row: number, id: number, flips: number, stacked: StackedTile | undefined): Rect | undefined {
    const { tileWidth, tileHeight } = this.#map;
    const { x, y, width, height } = placeTile(this.#map, id, flips);
    const left = Math.round(x + (stacked?.offset.x ?? 0));
    const top = Math.round(y + (stacked?.offset.y ?? 0)) + tileHeight;
    const fits = x === 0 && left === 0 && top === 0 && y === -height && width === tileWidth && height === tileHeight;
    return fits ? undefined : { x: column * tileWidth + left, y: row * tileHeight + top, width, height };
  }

  /** @param key Names a tile that is made anew for each chunk. */
  #cut(made: PlacedTile, chunk: CellRect, visit: PatchVisitor, key?: string): void {
    const { id, flips } = made;
    const area = made.area!;
    const arts = this.#arts;
    const cells = intersect(chunk, cellsUnder(this.#map, area));
    if (cells.columns === 0) return;
    const tile = key === undefined ? made : (this.#spilling.get(key) ?? this.#spilling.set(key, made).get(key)!);
    const { width, height } = area;
    for (let row = cells.row; row < cells.row + cells.rows; row++) {
      for (let column = cells.column; column < cells.column + cells.columns; column++) {
        visit(
          tile,
          column,
          row,
          arts.of({ id, flips, x: area.x - column * arts.width, y: area.y - row * arts.height, width, height }),
        );
      }
    }
  }

  #tileOf(source: Source, layer: ObjectLayer, object: MapObject): PlacedTile | undefined {
    const map = this.#map;
    const { offset } = layer.effective;
    const { shape } = object;
    if (shape.kind !== 'tile' || shape.pieces || !object.visible || object.rotation !== 0) return undefined;
    const traits = map.traitsOfObject(layer, object);
    const { x, y, width, height, mirrors: flips } = objectPlacement(map, object)!;
    const size = Math.max(width / map.tileWidth, height / map.tileHeight);
    if (!isOnGround(traits) || object.opacity < 1 || !(Math.min(width, height) >= 1 && size <= LARGEST_OBJECT))
      return undefined;
    const area = { x: Math.round(object.x + offset.x + x), y: Math.round(object.y + offset.y + y), width, height };
    const { column, row } = cellsUnder(map, area);
    const isStated = objectHasStatedShape(map, layer, object);
    return {
      source,
      id: shape.id,
      flips,
      column,
      row,
      area,
      object,
      traits,
      hasStatedShape: isStated,
      isShade: source.isShade,
    };
  }

  #forEachChunk({ area }: PlacedTile, visit: (x: number, y: number) => void): void {
    const { column, row, columns, rows } = this.#map.grid.worldToCells(area!);
    for (let y = row >> CHUNK_BITS; y <= (row + rows - 1) >> CHUNK_BITS; y++) {
      for (let x = column >> CHUNK_BITS; x <= (column + columns - 1) >> CHUNK_BITS; x++) visit(x, y);
    }
  }
}

/** Those of some tile objects that are on a layer. */
function inDrawOrder(layer: ObjectLayer, tiles: readonly PlacedTile[]): PlacedTile[] {
  const lower = (a: MapObject, b: MapObject): number =>
    (layer.drawOrder === 'index' ? 0 : a.y - b.y) || rankOf(layer, a) - rankOf(layer, b);
  return tiles.filter(({ source }) => source.layer === layer).toSorted((a, b) => lower(a.object!, b.object!));
}
