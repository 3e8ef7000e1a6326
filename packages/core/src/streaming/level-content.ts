import { type CellRect, containsCell, enclose, intersect } from '../map/cell-rect.js';
import { flipsOf, idOf, packCell } from '../map/flips.js';
import type { Cell } from '../map/grid.js';
import type { Guess } from '../map/guess.js';
import { type Layer, type LayerGroup, flatten } from '../map/layer-group.js';
import type { MapObject, ObjectLayer } from '../map/object-layer.js';
import type { StackedTile } from '../map/stack.js';
import type { TileLayer } from '../map/tile-layer.js';
import type { TileMap } from '../map/tile-map.js';
import { tileOf } from '../map/trait-sources.js';
import type { Placement } from './layer-placement.js';
import { type LevelSlot, originOf } from './level-slot.js';
import { type Meanings, meaningIn } from './meanings.js';
import { IDS_PER_LEVEL, placeObject } from './object-placement.js';
import type { MergedLayer, WorldLayers } from './world-layers.js';
import type { WorldTiles } from './world-tiles.js';

/** What all the levels of a streamed map share. */
export interface WorldParts {
  readonly map: TileMap;
  readonly tiles: WorldTiles;
  readonly layers: WorldLayers;
  readonly meanings: Meanings;
}

/** What a cell of one layer holds. `cell` is the top tile with its flips. */
export interface CellContent {
  readonly cell: number;
  readonly stack: readonly StackedTile[];
}

export interface PlacedObject {
  readonly object: MapObject;
  readonly layer: ObjectLayer;
  /** In the level by itself. */
  readonly source: MapObject;
  /** Its place in the order of the layer's objects, whichever others are there. */
  readonly rank: number;
}

/** The cells that a level takes up in its world. A map may be larger than its world's file says. */
export function cellsOfLevel(source: TileMap, slot: LevelSlot): CellRect {
  const { column, row } = originOf(slot.level, source.grid);
  return enclose(slot.cells, { ...source.bounds, column: source.bounds.column + column, row: source.bounds.row + row });
}

/** A level as its file has it, in the world's coordinates, layers and tile ids. Making one adds those to the map. */
export class LevelContent {
  /** The level by itself, as `loadMap` gives it. */
  readonly source: TileMap;
  readonly origin: Cell;
  readonly plainIdOf: (id: number) => number;
  /** By the level's own layers. */
  readonly layers: ReadonlyMap<Layer | LayerGroup, MergedLayer>;
  /** The level's own tile layers, by the map's. */
  readonly tileLayers = new Map<TileLayer, TileLayer>();
  /** By their iids. */
  readonly objects = new Map<string, PlacedObject>();
  readonly #slot: LevelSlot;
  readonly #parts: WorldParts;
  /** For each of the map's layers, the ids there of the level's own. */
  readonly #ids = new Map<TileLayer, Map<number, number>>();

  constructor(source: TileMap, slot: LevelSlot, parts: WorldParts) {
    this.source = source;
    this.origin = originOf(slot.level, source.grid);
    this.plainIdOf = parts.tiles.adopt(source, slot.level);
    this.#slot = slot;
    this.#parts = parts;
    const placement: Placement = { world: parts.map, source, level: slot.level, plainIdOf: this.plainIdOf };
    this.layers = parts.layers.adopt(placement);
    for (const own of flatten(source.tree)) {
      const { node } = this.layers.get(own)!;
      if (own.kind === 'tiles' && node.kind === 'tiles') this.tileLayers.set(node, own);
      if (own.kind !== 'objects' || node.kind !== 'objects') continue;
      for (const object of own.objects) this.#addObject(object, own, node);
    }
  }

  /** The map's layer for this level's member of a family. */
  layerOf(family: string): Layer | LayerGroup | undefined {
    for (const layer of this.layers.values()) if (layer.family === family) return layer.node;
    return undefined;
  }

  /** `undefined` for an empty cell. */
  cellAt(layer: TileLayer, column: number, row: number): CellContent | undefined {
    const own = this.tileLayers.get(layer);
    const [across, down] = [column - this.origin.column, row - this.origin.row];
    const id = own?.get(across, down);
    if (!own || !id) return undefined;
    return {
      cell: packCell(this.idOn(layer, id), own.flipsAt(across, down)),
      stack: this.#stackAt(layer, column, row),
    };
  }

  /** Lays the level's tiles over the cells of a rectangle, which are given row by row, and notes their stacks by index. */
  layTiles(layer: TileLayer, rect: CellRect, cells: Uint32Array, stacks: Map<number, readonly StackedTile[]>): void {
    const own = this.tileLayers.get(layer);
    if (!own) return;
    const ownCells = own.copyPatch(this.#toOwn(rect)).cells;
    let [recent, id] = [0, 0];
    for (let index = 0; index < cells.length; index++) {
      const cell = ownCells[index]!;
      if (cell === 0) continue;
      if (idOf(cell) !== recent) id = this.idOn(layer, (recent = idOf(cell)));
      cells[index] = packCell(id, flipsOf(cell));
      if (stacks.size > 0) stacks.delete(index);
      if (!own.hasStacks) continue;
      const stack = this.#stackAt(
        layer,
        rect.column + (index % rect.columns),
        rect.row + Math.floor(index / rect.columns),
      );
      if (stack.length > 0) stacks.set(index, stack);
    }
  }

  /** `undefined` outside the level. */
  heightAt(column: number, row: number): number | undefined {
    if (!containsCell(this.#slot.cells, column, row)) return undefined;
    return this.source.elevationAt(column - this.origin.column, row - this.origin.row);
  }

  /** As `layTiles`, for the heights of all the level's cells. */
  layHeights(rect: CellRect, heights: Float32Array): void {
    const part = intersect(rect, this.#slot.cells);
    const own = this.source.elevation.copy(this.#toOwn(part));
    for (let down = 0; down < part.rows; down++) {
      const start = (part.row + down - rect.row) * rect.columns + part.column - rect.column;
      heights.set(own.subarray(down * part.columns, (down + 1) * part.columns), start);
    }
  }

  /** A new copy of an object as the file has it. */
  freshCopyOf({ source }: Pick<PlacedObject, 'source'>): MapObject {
    return placeObject(source, this.#slot, this.plainIdOf);
  }

  guesses(): Guess[] {
    const placed = new Map(Array.from(this.objects.values(), ({ source, object }) => [source, object]));
    return this.source.guesses.flatMap((guess): Guess | [] => {
      const layer = this.layers.get(guess.layer)!.node;
      if (layer.kind === 'group') return [];
      const tiles = guess.tiles?.map((id) => (layer.kind === 'tiles' ? this.idOn(layer, id) : this.plainIdOf(id)));
      const objects = guess.objects?.map((object) => placed.get(object)!);
      return { ...guess, layer, ...(tiles && { tiles }), ...(objects && { objects }) };
    });
  }

  /** The id that one of the level's tiles has on a layer of the map. */
  idOn(layer: TileLayer, ownId: number): number {
    let ids = this.#ids.get(layer);
    if (!ids) this.#ids.set(layer, (ids = new Map()));
    let id = ids.get(ownId);
    if (id === undefined) {
      const { meanings, tiles } = this.#parts;
      const tile = this.source.tile(ownId);
      const meaning = tile && meaningIn(this.source, { layer: this.tileLayers.get(layer)!, tile });
      id = this.plainIdOf(ownId);
      ids.set(ownId, (id = meaning ? meanings.idFor(layer, id, meaning, tiles) : id));
    }
    return id;
  }

  #addObject(source: MapObject, own: ObjectLayer, layer: ObjectLayer): void {
    const placed = this.freshCopyOf({ source });
    // Old and hand-written files give several objects one id.
    const isTwin = this.objects.has(placed.iid!);
    const object = isTwin ? { ...placed, iid: `${placed.iid}+${this.objects.size}` } : placed;
    const subject = { layer: own, tile: tileOf(this.source, source), object: source };
    this.#parts.meanings.setOfObject(object, meaningIn(this.source, subject));
    this.objects.set(object.iid!, {
      object,
      layer,
      source,
      rank: this.#slot.index * IDS_PER_LEVEL + this.objects.size,
    });
  }

  #stackAt(layer: TileLayer, column: number, row: number): readonly StackedTile[] {
    const stack = this.tileLayers.get(layer)!.stackAt(column - this.origin.column, row - this.origin.row);
    return stack.length > 0 ? stack.map((tile) => ({ ...tile, column, row, id: this.idOn(layer, tile.id) })) : stack;
  }

  #toOwn(rect: CellRect): CellRect {
    return { ...rect, column: rect.column - this.origin.column, row: rect.row - this.origin.row };
  }
}
