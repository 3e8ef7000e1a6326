// Reads the parts of a `MapUpdate` from the server's map.

import { packCell } from '../map/flips.js';
import { withoutCell } from '../map/layer-edits.js';
import type { LayerNode } from '../map/layer-tree.js';
import { type MapObject, rankOf } from '../map/object-layer.js';
import { type TileMap, editorOf, firstLayersOf } from '../map/tile-map.js';
import { changesOfStyle } from '../world/snapshot/layer-styles.js';
import { firstIndexesOf } from '../world/snapshot/save-changes.js';
import { saveLayer } from '../world/snapshot/saved-layer.js';
import { saveFields } from '../world/snapshot/saved-object.js';
import type { CellContent, CellUpdate, Key, LayerUpdate, Layout, ObjectUpdate } from './map-update.js';

export function describeLayout(map: TileMap): Layout {
  const { first, now } = editorOf(map).layers;
  const keyOf = layerKeys(map);
  const layers = Array.from(now, ([node, group]): LayerUpdate => {
    const style = changesOfStyle(node);
    return {
      key: keyOf(node),
      ...(group && { group: keyOf(group) }),
      ...(!first.has(node) && { settings: saveLayer(node) }),
      ...(style && { style }),
    };
  });
  return { bounds: map.bounds, layers };
}

export function describeCell(map: TileMap, column: number, row: number): CellUpdate {
  const contents = map.tileLayers.map((layer): CellContent => {
    const top = packCell(layer.get(column, row), layer.flipsAt(column, row));
    const stack = layer.stackAt(column, row);
    return stack.length > 0 ? [stack.map(withoutCell), top] : top;
  });
  return [column, row, map.elevationAt(column, row), ...contents];
}

export function describeObject(map: TileMap, object: MapObject): ObjectUpdate {
  const { objects, layers } = editorOf(map);
  const key = firstIndexesOf(map).get(object) ?? -object.id;
  const layer = objects.layerOf(object);
  if (!layer || !layers.now.has(layer)) return { key };
  const fields = saveFields(object, key < 0 ? undefined : (objects.changed.get(object)?.fields ?? object));
  return { key, state: { layer: layerKeys(map)(layer), rank: rankOf(layer, object), fields } };
}

function layerKeys(map: TileMap): (node: LayerNode) => Key {
  const indexes = new Map(firstLayersOf(map).map((node, index) => [node, index]));
  return (node) => indexes.get(node) ?? -node.id;
}
