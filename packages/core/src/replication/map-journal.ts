import type { GeometryChange } from '../geometry/change-feed.js';
import { geometryOf } from '../geometry/geometry.js';
import type { CellRect } from '../map/cell-rect.js';
import { heightEditsOf } from '../map/height-edits.js';
import type { LayerNode } from '../map/layer-tree.js';
import type { MapObject } from '../map/object-layer.js';
import { type TileLayer, cellKey } from '../map/tile-layer.js';
import { type TileMap, editorOf } from '../map/tile-map.js';
import { describeLayout } from './describe.js';
import type { Layout } from './map-update.js';

/** The cells along the side of a chunk. */
export const CHUNK_SIZE = 8;

/** What has ever changed in a square of cells, each with the journal's revision at its last change. */
export interface Chunk {
  revision: number;
  /** By their index in the chunk, row by row. */
  readonly cells: Map<number, number>;
  readonly objects: Map<MapObject, number>;
}

/**
 * Notes where and when a map has changed since it was loaded, so that each client can be sent the news of its own
 * neighbourhood. It holds no values: those are read from the map when they are sent.
 */
export class MapJournal {
  readonly map: TileMap;
  /** Stops following the map. */
  readonly close: () => void;
  /** Goes up with each change. */
  revision = 0;
  /** Replaced whenever it differs. */
  layout: Layout;
  /** Goes up when layers come, go or move, which may change any cell that has been sent. */
  arrangements = 0;
  /** Those that changed before the last `commit`, and after the one before it. */
  changedObjects: ReadonlySet<MapObject> = new Set();
  #changingObjects = new Set<MapObject>();
  #layoutText = '';
  readonly #chunks = new Map<number, Chunk>();

  constructor(map: TileMap) {
    this.map = map;
    this.layout = describeLayout(map);
    this.close = geometryOf(map).changes.subscribe((change) => this.#note(change));
    this.#noteEarlierChanges();
  }

  /** The chunk so many chunks from the origin, if anything in it has ever changed. */
  chunkAt(across: number, down: number): Chunk | undefined {
    return this.#chunks.get(cellKey(across, down));
  }

  /** Call before each round of updates. Styles send no news of their own, so the layout is compared. */
  commit(): void {
    const layout = describeLayout(this.map);
    const text = JSON.stringify(layout);
    if (text !== this.#layoutText) [this.layout, this.#layoutText] = [layout, text];
    this.changedObjects = this.#changingObjects;
    this.#changingObjects = new Set();
  }

  #note(change: GeometryChange): void {
    this.revision++;
    if (change.kind === 'tile' || change.kind === 'ground') this.#noteCells(change.cells);
    else if (change.kind === 'area') this.#noteLayer(change.layer);
    else if (change.kind === 'object') this.#noteObject(change.object, change.cells, change.isIn);
    else if (change.kind === 'layers') this.arrangements++;
  }

  #noteEarlierChanges(): void {
    const { map } = this;
    const { objects, observer } = editorOf(map);
    const notePlace = (object: MapObject, layer: LayerNode | undefined, fields: MapObject): void => {
      if (layer?.kind === 'objects') this.#noteObject(object, observer!.placeOf(layer, fields).cells, true);
    };
    this.revision++;
    for (const layer of map.tileLayers) this.#noteLayer(layer);
    for (const { column, row, heights } of heightEditsOf(map)) {
      this.#noteCells({ column, row, columns: heights.length, rows: 1 });
    }
    for (const [object, first] of objects.changed) notePlace(object, first.layer, first.fields);
    for (const object of [...objects.changed.keys(), ...objects.added.keys()]) {
      notePlace(object, objects.layerOf(object), object);
    }
  }

  #noteLayer(layer: TileLayer): void {
    for (const { column, row, cells } of editorOf(this.map).editsOf(layer)?.runs() ?? []) {
      this.#noteCells({ column, row, columns: cells.length, rows: 1 });
    }
  }

  #noteCells({ column, row, columns, rows }: CellRect): void {
    for (let y = row; y < row + rows; y++) {
      for (let x = column; x < column + columns; x++) {
        const [across, down] = [chunkOf(x), chunkOf(y)];
        const index = (y - down * CHUNK_SIZE) * CHUNK_SIZE + x - across * CHUNK_SIZE;
        this.#touch(across, down).cells.set(index, this.revision);
      }
    }
  }

  /** Every client has the map's own objects, so the place that one of those has left must go on saying so. */
  #noteObject(object: MapObject, { column, row, columns, rows }: CellRect, isIn: boolean): void {
    const isForgotten = !isIn && editorOf(this.map).objects.isAdded(object);
    this.#changingObjects.add(object);
    for (let down = chunkOf(row); down <= chunkOf(row + rows); down++) {
      for (let across = chunkOf(column); across <= chunkOf(column + columns); across++) {
        const { objects } = this.#touch(across, down);
        if (isForgotten) objects.delete(object);
        else objects.set(object, this.revision);
      }
    }
  }

  #touch(across: number, down: number): Chunk {
    const chunk = this.chunkAt(across, down) ?? { revision: 0, cells: new Map(), objects: new Map() };
    this.#chunks.set(cellKey(across, down), chunk);
    chunk.revision = this.revision;
    return chunk;
  }
}

/** How many chunks from the origin a column or a row lies. */
export function chunkOf(cell: number): number {
  return Math.floor(cell / CHUNK_SIZE);
}
