import { type CellRect, NO_CELLS, containsCell } from '../map/cell-rect.js';
import { CellTable } from '../map/cell-table.js';
import type { Layer } from '../map/layer-group.js';
import type { LayerChange, MapObserver, ObjectPlace } from '../map/map-observer.js';
import type { MapObject, ObjectLayer } from '../map/object-layer.js';
import type { TileLayer } from '../map/tile-layer.js';
import { type TileMap, editorOf, heightsOf } from '../map/tile-map.js';
import { tileOf } from '../map/trait-sources.js';
import { ChangeFeed } from './change-feed.js';
import { LayerContents } from './layer-contents.js';
import { cellsOfObject } from './object-outlines.js';
import { BARE_GROUND, type Structure, keyOfStructure, stackStructures, structureOf } from './structure.js';

/** A map's one geometry, made when first asked for. It is cheap enough to call for each cell. */
export function geometryOf(map: TileMap): Geometry {
  const editor = editorOf(map);
  return editor.observer instanceof Geometry ? editor.observer : (editor.observer = new Geometry(map));
}

/**
 * A map's shape in three dimensions, as its traits describe it. Cells are the map's own, and may be negative. They are
 * worked out a chunk at a time when first read, and from then on reading one allocates nothing. Edits count at once.
 *
 * It is the one reading of traits. Collisions, paths, light, meshing and picking all go by it, and none reads `form`. A
 * cell stores a 16-bit index into a palette of structures. A structure's heights count from `groundAt`, what has a
 * `base` is in its `storeys`, and a span has its layer's offset exactly as collisions apply it.
 *
 * Beside it are `armsAt` for the way that a panel or a door runs, `solidObjectsIn` for solid objects as outlines with
 * heights, and `tileLamps` and `objectLamp` for lamps. Other packages reach all of these through
 * `@tileprism/core/internal`.
 */
export class Geometry implements MapObserver {
  readonly changes = new ChangeFeed();
  readonly #map: TileMap;
  readonly #cells: CellTable<Structure>;
  readonly #contents = new WeakMap<TileLayer, LayerContents>();

  constructor(map: TileMap) {
    this.#map = map;
    this.#cells = new CellTable(map, {
      empty: BARE_GROUND,
      ofTile: (layer, id) => structureOf(map, { layer, tile: map.tile(id) }),
      stack: stackStructures,
      keyOf: keyOfStructure,
    });
  }

  get map(): TileMap {
    return this.#map;
  }

  /** What all the tiles of a cell build together. Cells that are alike give the same object. */
  structureAt(column: number, row: number): Structure {
    return this.#cells.at(column, row);
  }

  structureOfTile(layer: TileLayer, id: number): Structure {
    return this.#cells.ofTile(layer, id);
  }

  structureOfObject(layer: ObjectLayer, object: MapObject): Structure {
    return structureOf(this.#map, { layer, tile: tileOf(this.#map, object), object });
  }

  /** The z of a cell's ground. Off the map it is the lowest that the map has, so that no pit opens onto a void. */
  groundAt(column: number, row: number): number {
    const map = this.#map;
    const { elevation } = map;
    if (elevation.isLevel) return 0;
    return containsCell(map.bounds, column, row) ? map.elevationAt(column, row) : elevation.lowest;
  }

  /** Small rectangles that together hold all the ground whose z is not 0. */
  unevenAreas(): CellRect[] {
    return heightsOf(this.#map).squares();
  }

  /** The z of the top of the tallest span that stands on a cell's ground, or else of that ground. */
  topAt(column: number, row: number): number {
    return this.groundAt(column, row) + this.structureAt(column, row).blockHeight;
  }

  /**
   * The z of the lowest ceiling that these layers put over a cell's ground, or `-Infinity` under the sky. One that
   * a block reaches lies on top of that block.
   */
  ceilingAt(layers: readonly Layer[], column: number, row: number): number {
    if (layers.length === 0) return -Infinity;
    const { ceilings, blockHeight } = this.structureAt(column, row);
    for (let index = 0; index < ceilings.length; index++) {
      const { layer, height } = ceilings[index]!;
      if (layers.includes(layer)) return this.groundAt(column, row) + Math.max(height, blockHeight);
    }
    return -Infinity;
  }

  /** The first call for a layer reads all of it. */
  contentsOf(layer: TileLayer): Readonly<LayerContents> {
    return this.#contents.get(layer) ?? this.#readContents(layer);
  }

  /** No block rises more than this above its ground. */
  get tallestBlock(): number {
    return this.#greatest('tallestBlock');
  }

  /** A z that no ground, block, panel, floor or ceiling is above. */
  get skyline(): number {
    return this.#map.elevation.highest + this.#greatest('tallest');
  }

  tileEdited(layer: TileLayer, column: number, row: number): void {
    this.#cells.refresh(column, row);
    this.#contents.get(layer)?.addCell(column, row);
    this.changes.publish({ kind: 'tile', cells: { column, row, columns: 1, rows: 1 }, layer });
  }

  areaEdited(layer: TileLayer, cells: CellRect): void {
    this.#cells.forget(cells);
    this.#contents.get(layer)?.addArea(cells);
    this.changes.publish({ kind: 'area', cells, layer });
  }

  placeOf(layer: ObjectLayer, object: MapObject): ObjectPlace {
    return { layer, cells: cellsOfObject(this.#map, layer, object), traits: this.#map.traitsOfObject(layer, object) };
  }

  placesOf(layers: readonly Layer[]): Map<MapObject, ObjectPlace> {
    const places = new Map<MapObject, ObjectPlace>();
    for (const layer of layers) {
      if (layer.kind === 'objects') for (const object of layer.objects) places.set(object, this.placeOf(layer, object));
    }
    return places;
  }

  objectEdited(object: MapObject, from: ObjectPlace | undefined, to: ObjectLayer | undefined): void {
    if (from) this.changes.publish({ kind: 'object', object, isIn: false, ...from });
    if (to) this.changes.publish({ kind: 'object', object, isIn: true, ...this.placeOf(to, object) });
  }

  layersEdited(change: LayerChange, objectsLeft: ReadonlyMap<MapObject, ObjectPlace>): void {
    const { left, came, moved } = change;
    this.#cells.forgetLayers(change);
    for (const layer of [...left, ...came]) if (layer.kind === 'tiles') this.#contents.delete(layer);
    this.changes.publish({ kind: 'layers', cells: NO_CELLS, ...change });
    for (const [object, from] of [...objectsLeft, ...this.placesOf(moved)]) this.objectEdited(object, from, undefined);
    for (const layer of new Set([...left, ...came, ...moved])) {
      if (layer.kind === 'tiles')
        for (const cells of layer.areasInUse()) this.changes.publish({ kind: 'area', cells, layer });
    }
    // Objects that have changed places with others come again, as those that overlap are listed in order.
    for (const layer of [...came, ...moved]) {
      if (layer.kind === 'objects') for (const object of layer.objects) this.objectEdited(object, undefined, layer);
    }
  }

  tilesetAdded(isStale: boolean): void {
    const { layers, bounds } = this.#map;
    this.changes.publish({ kind: 'tilesets', cells: isStale ? bounds : NO_CELLS });
    if (isStale) this.layersEdited({ left: layers, came: layers, moved: [] }, this.placesOf(layers));
  }

  heightsEdited(cells: CellRect): void {
    this.changes.publish({ kind: 'ground', cells });
  }

  resized(): void {
    this.changes.publish({ kind: 'bounds' });
  }

  #greatest(height: 'tallest' | 'tallestBlock'): number {
    const layers = this.#map.tileLayers;
    let greatest = 0;
    for (let index = 0; index < layers.length; index++) {
      const { tallest, tallestBlock } = this.contentsOf(layers[index]!);
      greatest = Math.max(greatest, height === 'tallest' ? tallest : tallestBlock);
    }
    return greatest;
  }

  #readContents(layer: TileLayer): LayerContents {
    const contents = new LayerContents(this.#map, layer, (id) => this.structureOfTile(layer, id));
    this.#contents.set(layer, contents);
    return contents;
  }
}
