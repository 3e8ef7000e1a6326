import { flag, refuse, whole } from '../../checks/arguments.js';
import { MOST_GROUP_DEPTH, MOST_LAYERS } from '../../map/layer-editor.js';
import type { LayerGroup } from '../../map/layer-group.js';
import type { Arrangement, LayerNode } from '../../map/layer-tree.js';
import type { MapObject, ObjectLayer } from '../../map/object-layer.js';
import { type TileMap, editorOf, firstLayersOf } from '../../map/tile-map.js';
import type { Point } from '../../maths/rect.js';
import { count, eachOf, list, within } from './checks.js';
import type { AddedLayer, ObjectEdit, PlacedLayer, SavedChanges } from './model/changes.js';
import type { SavedMap } from './model/format.js';
import type { ChangePlan, PlannedLayer, PlannedObject } from './model/plan.js';
import type { Loss } from './model/report.js';
import { liveLayers, liveObjects } from './save-changes.js';
import { readLayer, saveLayer } from './saved-layer.js';
import { readFields, readObjectName } from './saved-object.js';
import { type SavedPlace, carryArrangement } from './update/carry-arrangement.js';
import { ObjectCarrier, lossOfEdit, shiftOf } from './update/carry-objects.js';
import type { MapUpdate } from './update/find-update.js';

/** Checks a snapshot's changes to objects and layers, and works out what they come to on the present map. */
export function planChanges(
  changes: SavedChanges,
  saved: SavedMap,
  map: TileMap,
  update: MapUpdate | undefined,
): ChangePlan {
  const { layers, objects } = editorOf(map);
  const layerIds = new FreshIds(layers.firstId, count('nextLayerId', changes.nextLayerId, 1));
  const objectIds = new FreshIds(objects.firstId, count('nextObjectId', changes.nextObjectId, 1));
  const addedLayers = planLayers(changes.addedLayers, map, layerIds, update && shiftOf(map, update));
  const first = firstLayersOf(map);
  const paired = update?.layers.map((index) => first[index ?? -1]) ?? first;
  const nodes = [...paired, ...addedLayers.map(({ node }) => node)];
  const arrangement = planArrangement(changes.arrangement, nodes, paired.length, map, update !== undefined);
  const carrier = new ObjectCarrier(saved, map, update);
  const planner = new ObjectPlanner(map, nodes, carrier, objectIds);
  const planned = eachOf('objects', changes.objects, (edit) => planner.plan(edit));
  return {
    addedLayers,
    arrangement,
    objects: planned.filter((each) => each !== undefined),
    objectOfEdit: planned.map((each) => each?.object),
    nextLayerId: layerIds.next,
    nextObjectId: objectIds.next,
    lost: planner.lost,
  };
}

/** The plan that takes back all changes. */
export function planNoChanges(map: TileMap): ChangePlan {
  const { layers, objects } = editorOf(map);
  const ids = { nextLayerId: layers.firstId, nextObjectId: objects.firstId };
  return { addedLayers: [], arrangement: layers.first, objects: [], objectOfEdit: [], ...ids, lost: [] };
}

/** The ids of what the game has added. An update of the map may have given the same to things of its own. */
class FreshIds {
  next: number;
  readonly #first: number;

  constructor(first: number, next: number) {
    this.#first = first;
    this.next = Math.max(first, next);
  }

  keepOrReplace(id: number): number {
    return id < this.#first ? this.next++ : id;
  }
}

function planLayers(saved: AddedLayer[], map: TileMap, ids: FreshIds, shift: Point | undefined): PlannedLayer[] {
  const { layers } = editorOf(map);
  whole('The number of addedLayers', list('addedLayers', saved).length, 0, MOST_LAYERS);
  const present = new Map(
    [...layers.now.keys()].filter((node) => !layers.first.has(node)).map((node) => [node.id, node]),
  );
  const used = new Set<LayerNode>();
  return eachOf('addedLayers', saved, (settings) => {
    const read = readLayer(settings, map);
    const fresh = shift && read.kind === 'image' ? readLayer(withOffset(settings, shift, map), map) : read;
    const id = ids.keepOrReplace(fresh.id);
    const textOf = (node: LayerNode): string => JSON.stringify({ ...saveLayer(node), id });
    const isFit = (node: LayerNode | undefined): boolean =>
      !!node && layers.knows(node) && !used.has(node) && textOf(node) === textOf(fresh);
    const node = [liveLayers.get(settings), present.get(id)].find(isFit) ?? fresh;
    used.add(node);
    return { node, id };
  });
}

function withOffset(settings: AddedLayer, { x, y }: Point, { grid }: TileMap): AddedLayer {
  const across = grid.worldToEditorX(x, y) - grid.worldToEditorX(0, 0);
  const down = grid.worldToEditorY(x, y) - grid.worldToEditorY(0, 0);
  return { ...settings, offset: { x: settings.offset.x + across, y: settings.offset.y + down } };
}

/** @param nodes By their indexes in the snapshot, of which the first `firstCount` are those of its profile. */
function planArrangement(
  saved: PlacedLayer[] | undefined,
  nodes: readonly (LayerNode | undefined)[],
  firstCount: number,
  map: TileMap,
  isUpdated: boolean,
): Arrangement {
  const { first } = editorOf(map).layers;
  const placeOfLayer = new Map<number, number>();
  /** The layer last read, after the groups that hold it. */
  const path: number[] = [];
  const places = eachOf('arrangement', saved ?? [], ({ layer, group, isMoved = false }): SavedPlace => {
    if (placeOfLayer.has(whole('layer', layer, 0, nodes.length - 1))) refuse('layer', 'listed once', layer);
    const depth = group === undefined ? 0 : path.indexOf(group) + 1;
    if (group !== undefined && (depth === 0 || (nodes[group]?.kind ?? 'group') !== 'group')) {
      refuse('group', 'a group that is listed just before what it holds', group);
    }
    path.splice(whole('The depth of group', depth, 0, MOST_GROUP_DEPTH), path.length, layer);
    placeOfLayer.set(layer, placeOfLayer.size);
    const place = { node: nodes[layer], group: group === undefined ? group : placeOfLayer.get(group) };
    return { ...place, isMoved: flag('isMoved', isMoved) || layer >= firstCount };
  });
  const absent = [...nodes.keys()].filter((index) => !placeOfLayer.has(index));
  if (absent.some((index) => index >= firstCount)) refuse('arrangement', 'a list with every added layer', saved);
  if (saved === undefined) return first;
  if (isUpdated) return carryArrangement(first, places, new Set(absent.flatMap((index) => nodes[index] ?? [])));
  const groupAt = (index: number | undefined): LayerGroup | undefined => {
    const node = places[index ?? -1]?.node;
    return node?.kind === 'group' ? node : undefined;
  };
  return new Map(places.map(({ node, group }) => [node!, groupAt(group)]));
}

class ObjectPlanner {
  readonly lost: Loss[] = [];
  readonly #map: TileMap;
  readonly #nodes: readonly (LayerNode | undefined)[];
  readonly #carrier: ObjectCarrier;
  readonly #ids: FreshIds;
  readonly #planned = new Set<MapObject>();

  constructor(map: TileMap, nodes: readonly (LayerNode | undefined)[], carrier: ObjectCarrier, ids: FreshIds) {
    this.#map = map;
    this.#nodes = nodes;
    this.#carrier = carrier;
    this.#ids = ids;
  }

  plan(edit: ObjectEdit): PlannedObject | undefined {
    const planned = edit.of === undefined ? this.#planAdded(edit) : this.#planOriginal(edit);
    if (planned) this.#planned.add(planned.object);
    return planned;
  }

  #planOriginal(edit: ObjectEdit): PlannedObject | undefined {
    const name = within('of', edit.of!, readObjectName);
    const object = this.#carrier.find(name);
    const layer = edit.layer === undefined || edit.layer === null ? edit.layer : this.#layerAt(edit.layer);
    if (!object || this.#planned.has(object)) {
      if (!this.#carrier.isUpdated) refuse('of.index', 'that of an object of the map, and listed once', name.index);
      if (layer !== null) this.lost.push(lossOfEdit(name, 'it'));
      return undefined;
    }
    const first = editorOf(this.#map).objects.changed.get(object)?.fields ?? object;
    const read = within('fields', edit.fields, (fields) => readFields(fields, first, this.#carrier.shift));
    const fields = this.#carrier.withPresentTiles(read, edit.fields);
    if (!fields) this.lost.push(lossOfEdit(name, 'the tile that it was given'));
    if (typeof edit.layer === 'number' && !layer) this.lost.push(lossOfEdit(name, 'the layer that it was put on'));
    return { object, layer, fields: fields ?? { ...read, shape: first.shape } };
  }

  #planAdded(edit: ObjectEdit): PlannedObject | undefined {
    const layer = this.#layerAt(edit.layer!);
    const read = within('fields', edit.fields, (fields) => readFields(fields, undefined, this.#carrier.shift));
    const carried = this.#carrier.withPresentTiles(read, edit.fields);
    if (!layer || !carried) return void this.lost.push(lossOfEdit(read, layer ? 'its tile' : 'its layer', true));
    const fields = { ...carried, id: this.#ids.keepOrReplace(read.id) };
    const { objects } = editorOf(this.#map);
    const isFit = (object: MapObject | undefined): boolean =>
      !!object && objects.isAdded(object) && !this.#planned.has(object);
    return { object: [liveObjects.get(edit), objects.addedWithId(fields.id)].find(isFit) ?? fields, layer, fields };
  }

  #layerAt(index: number): ObjectLayer | undefined {
    const node = this.#nodes[whole('layer', index, 0, this.#nodes.length - 1)];
    return !node || node.kind === 'objects' ? node : refuse('layer', 'the index of an object layer', index);
  }
}
