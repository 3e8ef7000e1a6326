import { checkPoint, refuse } from '../checks/arguments.js';
import { TileprismError } from '../checks/error.js';
import { type CellRect, NO_CELLS, enclose, intersect, isSameRect } from './cell-rect.js';
import { MOST_GROUP_DEPTH, MOST_LAYERS, isInAnyMap, isLayer, listsOf } from './layer-editor.js';
import { type Layer, type LayerGroup, flatten } from './layer-group.js';
import {
  type Arrangement,
  type LayerNode,
  type LayerPlace,
  arrangementOf,
  depthOf,
  membersOf,
  reordered,
  stayingNodes,
  withNodeAt,
  without,
} from './layer-tree.js';
import { BaseLayer, putInGroup } from './layer.js';
import type { MapEditor } from './map-editor.js';
import { giveIds, takeInObjects } from './object-additions.js';
import { objectsOf } from './object-editor.js';
import { createObject } from './object-options.js';
import { copyProperties } from './properties.js';
import { checkTraits } from './stated-traits.js';

export function addLayer(editor: MapEditor, node: LayerNode, place: LayerPlace): void {
  const { layers, objects, ground } = editor;
  if (!(node instanceof BaseLayer)) refuse('layer', 'a TileLayer, ObjectLayer, ImageLayer or LayerGroup', node);
  if (layers.now.has(node)) fail(node, 'is in the map already. Use map.moveLayer to give it another place.');
  const contents = arrangementOf([node]);
  const gathered = [...contents.keys()].filter((each) => layers.now.has(each));
  // A new group has taken these from their groups already. They go back, so that the move is made like any other.
  for (const each of gathered) putInGroup(each, layers.now.get(each));
  const newcomers = [...contents.keys()].filter((each) => !layers.now.has(each));
  if (flatten([node]).length > contents.size) fail(node, 'holds one layer twice.');
  for (const each of newcomers) checkNewcomer(editor, each);
  const next = checkSize(editor, withNodeAt(gathered.reduce(without, layers.now), node, place, contents));
  ground.heights();
  for (const each of newcomers.filter((other) => !layers.first.has(other))) {
    takeInLayer(editor, each, idFor(editor, each));
    if (each.kind === 'objects') giveIds(objects, each);
  }
  arrangeLayers(editor, next);
}

export function moveLayer(editor: MapEditor, node: LayerNode, place: LayerPlace): void {
  const { now } = editor.layers;
  if (!now.has(node)) refuse('layer', 'a layer or group of the map', node);
  arrangeLayers(editor, checkSize(editor, withNodeAt(now, node, place)));
}

export function removeLayer(editor: MapEditor, node: LayerNode): void {
  const { layers } = editor;
  if (!layers.knows(node)) refuse('layer', 'a layer or group of the map', node);
  if (layers.now.has(node)) arrangeLayers(editor, without(layers.now, node));
}

/** Counts a layer and all that it holds as the game's, and gives it an id. */
export function takeInLayer(editor: MapEditor, node: LayerNode, id: number): void {
  Object.assign(node, { id });
  if (editor.layers.knows(node)) return;
  editor.layers.adopt(node);
  if (node.kind === 'tiles') editor.editsOf(node)?.countAllAsEdits();
  if (node.kind === 'objects') takeInObjects(editor.objects, node);
}

/**
 * Gives a map these layers, all of which it has adopted. Its cost depends on the content of those that come, go or
 * move.
 * @throws {TileprismError} If the shapes that have an elevation would be over their limit. Nothing has changed then.
 */
export function arrangeLayers(editor: MapEditor, next: Arrangement, isEdit = true): void {
  const { layers, ground, observer } = editor;
  const before = layers.now;
  if (next === before) return;
  const staying = stayingNodes(before, next);
  const othersIn = (nodes: Arrangement): LayerNode[] => [...nodes.keys()].filter((node) => !staying.has(node));
  const [left, came] = [othersIn(before), othersIn(next)];
  const shuffled = reordered([...staying], [...stayingNodes(next, before)]);
  if (left.length + came.length + shuffled.length === 0) return;
  const change = { left: left.filter(isLayer), came: came.filter(isLayer), moved: shuffled.filter(isLayer) };
  const objectsLeft = observer?.placesOf(change.left);

  ground.heights();
  const areas = isEdit ? areasWithHeights(editor, [...change.left, ...change.came, ...change.moved], next) : [];
  const moveGround = editor.isReplaying ? undefined : ground.watch(areas);
  if (isEdit) for (const recorder of editor.recorders) recorder.layers();
  for (const object of objectsOf(change.left)) ground.stated.drop(object);
  regroup(before, next);
  layers.now = next;
  Object.assign(editor.map, listsOf(membersOf(next, undefined)));
  editor.objects.followLayers([...change.left, ...change.came]);
  for (const layer of change.came) if (layer.kind === 'objects') ground.stated.addAll(layer);
  editor.traits.forgetLayers(change);
  observer?.layersEdited(change, objectsLeft!);
  if (isEdit) editor.resize(change.came.map(extentOf).reduce(enclose, editor.bounds));
  moveGround?.();
}

/** Where these layers state heights, as they are and as they will be. What they state depends on their groups. */
function areasWithHeights(editor: MapEditor, layers: readonly Layer[], next: Arrangement): CellRect[] {
  const read = (): CellRect[] => [...new Set(layers)].flatMap((layer) => editor.ground.stated.areasOf(layer));
  const areas = read();
  const regrouped = new Map(
    [...next].filter(([node, group]) => node.group !== group).map(([node]) => [node, node.group]),
  );
  if (regrouped.size === 0) return areas;
  for (const node of regrouped.keys()) putInGroup(node, next.get(node));
  try {
    return areas.concat(read());
  } finally {
    for (const [node, group] of regrouped) putInGroup(node, group);
  }
}

/** A group that leaves the map keeps what leaves with it. */
function regroup(before: Arrangement, next: Arrangement): void {
  for (const node of new Set([...before.keys(), ...next.keys()])) {
    const old = node.group;
    const group = next.has(node) ? next.get(node) : old && next.has(old) ? undefined : old;
    if (group === old) continue;
    const others = old?.layers.filter((other) => other !== node);
    if (others) setMembers(old!, others);
    putInGroup(node, group);
  }
  for (const group of next.keys()) {
    if (group.kind !== 'group') continue;
    for (const node of group.layers) if (!next.has(node)) putInGroup(node, undefined);
    setMembers(group, membersOf(next, group));
  }
}

function setMembers(group: LayerGroup, layers: readonly LayerNode[]): void {
  Object.assign(group, { layers });
}

/** A layer that comes back keeps its id, unless a restore has since taken that back or given it to another. */
function idFor(editor: MapEditor, node: LayerNode): number {
  const { layers } = editor;
  const isFree =
    layers.knows(node) && node.id < layers.nextId && [...layers.now.keys()].every(({ id }) => id !== node.id);
  return isFree ? node.id : layers.nextId++;
}

function checkNewcomer(editor: MapEditor, node: LayerNode): void {
  const { layers, editable } = editor;
  const extent = extentOf(node);
  if (extent.columns * extent.rows > 0 && !isSameRect(intersect(extent, editable), extent)) {
    fail(node, "has cells outside the map's. Only an infinite map grows.");
  }
  if (layers.knows(node)) return;
  if (isInAnyMap(node)) fail(node, 'belongs to another map. Make a new layer for this one.');
  checkPoint('offset', node.offset);
  checkPoint('parallax', node.parallax);
  checkTraits(node.traits, `of the layer "${node.name}"`);
  copyProperties('properties', node.properties);
  if (node.kind === 'objects') for (const object of node.objects) createObject(object);
}

function checkSize(editor: MapEditor, next: Arrangement): Arrangement {
  const added = [...next.keys()].filter((node) => !editor.layers.first.has(node));
  if (added.length <= MOST_LAYERS && depthOf(next) <= MOST_GROUP_DEPTH) return next;
  const limits = `${MOST_LAYERS} added layers, and groups ${MOST_GROUP_DEPTH} deep`;
  throw new TileprismError('limit-exceeded', `A map can have at most ${limits}. Remove or merge some.`);
}

function fail({ name }: LayerNode, problem: string): never {
  throw new TileprismError('invalid-argument', `The layer "${name}" ${problem}`);
}

function extentOf(node: LayerNode): CellRect {
  return node.kind === 'tiles' ? node.extent : NO_CELLS;
}
