// Changes to what a map is made of, as when a level arrives or leaves. None is an edit: saves and undo leave them out,
// `onEdit` does not hear of them, and they do not move the ground.

import { forEachChunkPart } from './cell-chunks.js';
import { type CellRect, enclose } from './cell-rect.js';
import type { HeightPatch } from './elevation.js';
import { arrangeLayers } from './layer-changes.js';
import { flatten } from './layer-group.js';
import { type LayerNode, type LayerPlace, placeLike, withNodeAt, without } from './layer-tree.js';
import type { MapEditor } from './map-editor.js';
import type { MapObject, ObjectLayer } from './object-layer.js';
import type { StackedTileOptions } from './stack.js';
import { type CellPatch, TileLayer, copyArea } from './tile-layer.js';
import { MOST_MISSING_IDS, type TileMap, editorOf, missingIdsOf } from './tile-map.js';
import type { Tileset } from './tileset.js';

/** Replaces all that a rectangle of a layer holds. The stacked tiles must lie within it. */
export function layCells(
  map: TileMap,
  layer: TileLayer,
  patch: CellPatch,
  stacked: Iterable<StackedTileOptions> = [],
): void {
  const editor = begin(map);
  const { cells: _, ...rect } = patch;
  copyArea(layer, rect, new TileLayer({ patches: [patch], stacked }));
  if (editor.layers.now.has(layer)) editor.areaEdited(layer, rect);
}

/** Replaces the heights of a rectangle. */
export function layHeights(map: TileMap, patch: HeightPatch): void {
  const editor = begin(map);
  const changed: CellRect[] = [];
  forEachChunkPart(patch, (part) => changed.push(editor.ground.heights().write(part, patch.heights, patch, false)));
  for (const cells of changed) if (cells.columns > 0) editor.observer?.heightsEdited(cells);
}

/**
 * Adds objects to a layer as they are. They were drawn together, and their outlines are welded to each other.
 * @param rankOf Where each sorts among the layer's original objects.
 */
export function bringObjects(
  map: TileMap,
  layer: ObjectLayer,
  objects: readonly MapObject[],
  rankOf: (object: MapObject) => number,
): void {
  const editor = begin(map).objects;
  editor.noteBatch(layer, objects);
  for (const object of objects) editor.place(object, undefined, { layer, rank: rankOf(object), fields: object });
}

/** Takes objects away, wherever the game has put them, and forgets them and their edits. */
export function takeObjects(map: TileMap, objects: readonly MapObject[]): void {
  const editor = begin(map).objects;
  for (const object of objects) {
    editor.place(object, editor.layerOf(object), { layer: undefined, rank: 0, fields: object });
    editor.forget(object);
  }
}

/** Adds an empty layer or group, or an image layer. `place` names original layers, which the game may have removed. */
export function bringLayer(map: TileMap, node: LayerNode, place: LayerPlace = {}): void {
  const { layers } = begin(map);
  layers.first = withNodeAt(layers.first, node, place);
  for (const each of flatten([node])) layers.adopt(each);
  arrangeLayers(editorOf(map), withNodeAt(layers.now, node, placeLike(layers.first, layers.now, node)), false);
}

export function takeLayer(map: TileMap, node: LayerNode): void {
  const { layers } = begin(map);
  layers.first = without(layers.first, node);
  arrangeLayers(editorOf(map), without(layers.now, node), false);
}

/** Adds a tileset whose ids no other has. */
export function bringTileset(map: TileMap, tileset: Tileset): void {
  const editor = begin(map);
  const missing = missingIdsOf(map);
  const isStale =
    missing.size >= MOST_MISSING_IDS || [...missing].some((id) => id >= tileset.firstId && tileset.tile(id));
  Object.assign(map, { tilesets: [...map.tilesets, tileset].toSorted((a, b) => a.firstId - b.firstId) });
  if (isStale) {
    missing.clear();
    editor.traits.forgetLayers({ left: map.layers, came: [], moved: [] });
  }
  editor.observer?.tilesetAdded(isStale);
}

/** Says how far the original content reaches. The map's bounds grow to hold that. */
export function setFirstBounds(map: TileMap, bounds: CellRect): void {
  const editor = begin(map);
  const hasGrown = editor.bounds !== editor.firstBounds;
  editor.firstBounds = bounds;
  editor.resize(hasGrown ? enclose(editor.bounds, bounds) : bounds);
}

function begin(map: TileMap): MapEditor {
  const editor = editorOf(map);
  editor.ground.heights();
  for (const recorder of editor.recorders) recorder.original();
  return editor;
}
