import { type LayerNode, movedNodes } from '../../map/layer-tree.js';
import { type ObjectState, stateOf } from '../../map/object-editor.js';
import type { MapObject } from '../../map/object-layer.js';
import { type TileMap, editorOf, firstLayersOf, firstObjectsOf } from '../../map/tile-map.js';
import type { ObjectEdit, PlacedLayer, SavedChanges } from './model/changes.js';
import { saveLayer } from './saved-layer.js';
import { nameOfObject, saveFields } from './saved-object.js';

/**
 * What each part of a snapshot that was taken in this program stands for. A rollback brings back the very layers and
 * objects that the game holds, and they live as long as the snapshot does.
 */
export const liveLayers = new WeakMap<object, LayerNode>();
export const liveObjects = new WeakMap<object, MapObject>();

const firstIndexes = new WeakMap<TileMap, ReadonlyMap<MapObject, number>>();

/** The index of each object that a map was made with. */
export function firstIndexesOf(map: TileMap): ReadonlyMap<MapObject, number> {
  if (!firstIndexes.has(map)) firstIndexes.set(map, new Map(firstObjectsOf(map).map((each, index) => [each, index])));
  return firstIndexes.get(map)!;
}

/** The layers and groups that a snapshot's indexes count: those that the map was made with, and then the game's. */
export function savedLayersOf(map: TileMap): LayerNode[] {
  return [...new Set([...firstLayersOf(map), ...editorOf(map).layers.now.keys()])];
}

/** `undefined` if the game has changed no object or layer. */
export function saveChanges(map: TileMap): SavedChanges | undefined {
  const { layers, objects } = editorOf(map);
  const isArranged = layers.now.size !== layers.first.size || movedNodes(layers.first, layers.now).size > 0;
  const hasGivenIds = layers.nextId !== layers.firstId || objects.nextId !== objects.firstId;
  if (!isArranged && !hasGivenIds && objects.changed.size === 0) return undefined;
  const nodes = savedLayersOf(map);
  const indexes = new Map(nodes.map((node, index) => [node, index]));
  return {
    nextLayerId: layers.nextId,
    nextObjectId: objects.nextId,
    addedLayers: nodes.slice(layers.first.size).map((node) => {
      const saved = saveLayer(node);
      liveLayers.set(saved, node);
      return saved;
    }),
    ...(isArranged && { arrangement: saveArrangement(map, indexes) }),
    objects: saveObjects(map, indexes),
  };
}

function saveArrangement(map: TileMap, indexes: ReadonlyMap<LayerNode, number>): PlacedLayer[] {
  const { first, now } = editorOf(map).layers;
  const moved = movedNodes(first, now);
  return Array.from(now, ([node, group]) => ({
    layer: indexes.get(node)!,
    ...(group && { group: indexes.get(group)! }),
    ...(moved.has(node) && { isMoved: true }),
  }));
}

/** Their order depends on the map's state alone: first those that have kept their places or are gone, then the rest. */
function saveObjects(map: TileMap, layerIndexes: ReadonlyMap<LayerNode, number>): ObjectEdit[] {
  const { objects } = editorOf(map);
  const indexes = firstIndexesOf(map);
  const entries = [...objects.changed.keys(), ...objects.added.keys()].flatMap((object) => {
    const first = objects.changed.get(object);
    const state = stateOf(object, objects.layerOf(object));
    const layer = layerOf(state, first, layerIndexes);
    if (!first && layer === null) return [];
    const edit: ObjectEdit = {
      ...(first && { of: nameOfObject(first.fields, indexes.get(object)!) }),
      ...(layer !== undefined && { layer }),
      fields: saveFields(object, first?.fields),
    };
    liveObjects.set(edit, object);
    return { edit, layer: layer ?? -1, rank: typeof layer === 'number' ? state.rank : indexes.get(object)! };
  });
  return entries.toSorted((a, b) => a.layer - b.layer || a.rank - b.rank).map(({ edit }) => edit);
}

function layerOf(
  { layer, rank }: ObjectState,
  first: ObjectState | undefined,
  indexes: ReadonlyMap<LayerNode, number>,
): ObjectEdit['layer'] {
  if (layer === first?.layer && rank === first?.rank) return undefined;
  return (layer && indexes.get(layer)) ?? null;
}
