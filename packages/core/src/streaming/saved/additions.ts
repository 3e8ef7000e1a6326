// The layers and objects that are the game's own. They are in the map whichever levels are.

import { ANYWHERE } from '../../map/cell-chunks.js';
import { arrangeLayers, removeLayer, takeInLayer } from '../../map/layer-changes.js';
import { type LayerNode, type LayerPlace, withNodeAt } from '../../map/layer-tree.js';
import { FIRST_ADDED_RANK } from '../../map/object-editor.js';
import { type MapObject, type ObjectLayer, rankOf } from '../../map/object-layer.js';
import { takeObjects } from '../../map/original-content.js';
import { withoutUnstated } from '../../map/stated-traits.js';
import type { TileLayer } from '../../map/tile-layer.js';
import { editorOf } from '../../map/tile-map.js';
import { tileOf } from '../../map/trait-sources.js';
import { changesOfStyle, restyle } from '../../world/snapshot/layer-styles.js';
import type { Loss } from '../../world/snapshot/model/report.js';
import { liveLayers, liveObjects } from '../../world/snapshot/save-changes.js';
import { readLayer, saveLayer } from '../../world/snapshot/saved-layer.js';
import { readFields, saveFields } from '../../world/snapshot/saved-object.js';
import type { WorldParts } from '../level-content.js';
import { withTileIds } from '../object-placement.js';
import { type EditedCell, contentAt } from '../world-cells.js';
import { readGround, saveGround, writeCells } from './ground.js';
import type { AddedObject, SavedAdditions, StandingLayer } from './model.js';
import { type Needs, findLayer, nameOfLayer, needsOf } from './names.js';

export function saveAdditions(parts: WorldParts): SavedAdditions {
  const { layers, objects } = editorOf(parts.map);
  const added = addedLayersOf(parts);
  return {
    nextLayerId: layers.nextId,
    nextObjectId: objects.nextId,
    layers: added.map((node) => saveStanding(node, parts)),
    edits: saveGround({ cells: cellsOf(added), heights: [] }, parts).edits,
    objects: ownObjectsOf(parts).map(([object, layer]) => saveObject(object, layer, parts)),
  };
}

export function joinAdditions(first: SavedAdditions, second: SavedAdditions): SavedAdditions {
  const layers = [...first.layers, ...second.layers];
  return {
    ...second,
    layers,
    edits: [...first.edits, ...second.edits],
    objects: [...first.objects, ...second.objects],
  };
}

export function needsOfAdditions({ layers, edits, objects }: SavedAdditions): Needs {
  const ofCells = needsOf({ edits, heights: [] });
  const places = layers.flatMap(({ group, above }) => [group ?? [], above ?? []].flat());
  return {
    layers: [...places, ...objects.map(({ layer }) => layer)],
    tiles: [...ofCells.tiles, ...objects.flatMap(({ tiles }) => tiles)],
  };
}

/** Makes these the game's layers, with their cells. Call it within `editTogether`. */
export function writeLayers(saved: SavedAdditions, parts: WorldParts, hasStyles: boolean, lost: Loss[]): void {
  const { map } = parts;
  const { layers } = editorOf(map);
  const present = addedLayersOf(parts);
  if (textOf(present.map((node) => saveStanding(node, parts))) !== textOf(saved.layers)) {
    for (const node of present.toReversed()) removeLayer(editorOf(map), node);
    for (const standing of saved.layers) {
      const isFit = (node: LayerNode | undefined): boolean =>
        node !== undefined &&
        layers.knows(node) &&
        JSON.stringify(saveLayer(node)) === JSON.stringify(standing.settings);
      const node = [liveLayers.get(standing), ...present].find(isFit) ?? readLayer(standing.settings, map);
      takeInLayer(editorOf(map), node, standing.settings.id);
      arrangeLayers(editorOf(map), withNodeAt(layers.now, node, placeOf(standing, parts)));
    }
  }
  const added = addedLayersOf(parts);
  for (const { settings, style } of hasStyles ? saved.layers : [])
    restyle(findLayer(settings.id, undefined, parts)!, style);
  const wanted = readGround({ edits: saved.edits, heights: [] }, undefined, ANYWHERE, parts, lost);
  writeCells(cellsOf(added), wanted.cells, () => ({ cell: 0, stack: [] }));
}

/** The objects that the game has added or changed, and that are in the map. Each layer's are in its order. */
export function ownObjectsOf({ map }: WorldParts): [MapObject, ObjectLayer][] {
  const { added, changed } = editorOf(map).objects;
  if (added.size + changed.size === 0) return [];
  return map.layers.flatMap((layer) =>
    layer.kind === 'objects'
      ? layer.objects.flatMap((object): [MapObject, ObjectLayer][] =>
          added.has(object) || changed.has(object) ? [[object, layer]] : [],
        )
      : [],
  );
}

/**
 * Puts saved objects in a map that has none of the game's. Call it within `editTogether`.
 * @param before Those that it had. One that is among the saved stays the same object.
 */
export function writeObjects(
  saved: SavedAdditions,
  before: readonly MapObject[],
  parts: WorldParts,
  lost: Loss[],
): void {
  const { map, tiles, meanings } = parts;
  const { objects } = editorOf(map);
  const known = new Map(before.map((object) => [object.iid ?? object.id, object]));
  for (const each of saved.objects) {
    const layer = findLayer(each.layer, undefined, parts);
    const ids = [0, ...each.tiles.map((tile) => (typeof tile === 'number' ? tile : tiles.find(tile, true)))];
    const read = readFields(each.fields);
    if (layer?.kind !== 'objects' || ids.includes(undefined)) {
      const message = `Lost the object "${read.name}", which the game had placed: the world lacks its layer or its tile.`;
      lost.push({ kind: 'object', message });
      continue;
    }
    const fields = {
      ...withTileIds(read, (number) => ids[number] ?? 0),
      ...(each.iid !== undefined && { iid: each.iid }),
    };
    const live = liveObjects.get(each);
    const object = known.get(each.iid ?? read.id) ?? (live && objects.isAdded(live) ? live : fields);
    const { corrected } = meanings.judge({ layer, tile: tileOf(map, fields), object: fields });
    if (each.guessed) meanings.setOfObject(object, { guessed: each.guessed, corrected });
    takeObjects(map, [object]);
    objects.put(object, undefined, { layer, rank: each.rank ?? objects.takeRank(), fields });
  }
}

function addedLayersOf({ map, layers }: WorldParts): LayerNode[] {
  return [...editorOf(map).layers.now.keys()].filter((node) => !layers.of(node));
}

function saveStanding(node: LayerNode, parts: WorldParts): StandingLayer {
  const siblings = node.group?.layers ?? parts.map.tree;
  const below = siblings.slice(0, siblings.indexOf(node)).findLast((other) => parts.layers.of(other)?.stays !== false);
  const style = changesOfStyle(node);
  const standing = {
    settings: saveLayer(node),
    ...(node.group && { group: nameOfLayer(node.group, parts) }),
    ...(below && { above: nameOfLayer(below, parts) }),
    ...(style && { style }),
  };
  liveLayers.set(standing, node);
  return standing;
}

function placeOf({ group: groupName, above: belowName }: StandingLayer, parts: WorldParts): LayerPlace {
  const [found, above] = [groupName, belowName].map((name) =>
    name === undefined ? name : findLayer(name, undefined, parts),
  );
  const group = found?.kind === 'group' ? found : undefined;
  const lowest = (group?.layers ?? parts.map.tree)[0];
  if (above) return { above };
  return belowName === undefined && lowest ? { below: lowest } : { group };
}

function textOf(layers: readonly StandingLayer[]): string {
  return JSON.stringify(layers.map(({ settings, group, above }) => [settings, group, above]));
}

function cellsOf(nodes: readonly LayerNode[]): Map<TileLayer, EditedCell[]> {
  const cells = new Map<TileLayer, EditedCell[]>();
  for (const layer of nodes) {
    if (layer.kind !== 'tiles') continue;
    const own: EditedCell[] = [];
    for (const area of layer.areasInUse()) {
      layer.forEachTile(area, (column, row) => own.push({ column, row, ...contentAt(layer, column, row) }));
    }
    if (own.length > 0) cells.set(layer, own);
  }
  return cells;
}

function saveObject(object: MapObject, layer: ObjectLayer, parts: WorldParts): AddedObject {
  const ids: number[] = [];
  const numbered = withTileIds(object, (id) => ids.indexOf(id) + 1 || ids.push(id));
  const { iid } = object;
  const rank = rankOf(layer, object);
  const guessed = withoutUnstated(parts.meanings.guessed({ layer, tile: tileOf(parts.map, object), object }));
  const saved = {
    layer: nameOfLayer(layer, parts),
    fields: saveFields(numbered),
    tiles: ids.map((id) => parts.tiles.nameOf(id) ?? id),
    ...(iid !== undefined && { iid, guessed }),
    ...(rank < FIRST_ADDED_RANK && { rank }),
  };
  liveObjects.set(saved, object);
  return saved;
}
