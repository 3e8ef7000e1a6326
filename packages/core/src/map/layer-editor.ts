import { checkPoint, refuse } from '../checks/arguments.js';
import { TileprismError } from '../checks/error.js';
import { type CellRect, NO_CELLS, enclose, intersect, isSameRect } from './cell-rect.js';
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
import { objectsOf } from './object-editor.js';
import { createObject } from './object-options.js';
import { copyProperties } from './properties.js';
import { checkTraits } from './stated-traits.js';
import type { TileMap } from './tile-map.js';

/** As many as a map file may have. */
export const MOST_LAYERS = 1024;
export const MOST_GROUP_DEPTH = 64;

/** A layer belongs to one map for good, since its tile ids and its edits mean nothing in another. */
const editors = new WeakMap<LayerNode, LayerEditor>();

/** The lists that a map keeps of its layers. */
export function listsOf(tree: readonly LayerNode[]): Pick<TileMap, 'tree' | 'layers' | 'tileLayers'> {
  const layers = flatten(tree).filter(isLayer);
  return { tree, layers, tileLayers: layers.filter((layer) => layer.kind === 'tiles') };
}

/** Adds, moves and removes the layers of one map. */
export class LayerEditor {
  now: Arrangement;
  /** As the map's original content has them. */
  first: Arrangement;
  /** The id of the next layer that the game adds. */
  nextId: number;
  /** What that was at first. */
  readonly firstId: number;
  readonly #editor: MapEditor;

  constructor(editor: MapEditor) {
    const { map } = editor;
    this.#editor = editor;
    this.now = this.first = arrangementOf(map.tree);
    this.nextId = map.editorSettings?.nextLayerId ?? 1;
    for (const node of this.now.keys()) {
      this.nextId = Math.max(this.nextId, node.id + 1);
      this.adopt(node);
    }
    this.firstId = this.nextId;
  }

  add(node: LayerNode, place: LayerPlace): void {
    if (!(node instanceof BaseLayer)) refuse('layer', 'a TileLayer, ObjectLayer, ImageLayer or LayerGroup', node);
    const nodes = flatten([node]);
    for (const each of nodes) this.#checkNewcomer(each);
    const arrangement = this.#checkSize(withNodeAt(this.now, node, place));
    this.#editor.ground.heights();
    for (const each of nodes.filter((other) => !this.first.has(other))) {
      this.takeIn(each, this.#idFor(each));
      if (each.kind === 'objects') this.#editor.objects.giveIds(each);
    }
    this.arrange(arrangement);
  }

  /** Whether a layer is the map's, or once was. */
  knows(node: LayerNode): boolean {
    return editors.get(node) === this;
  }

  /** Counts a layer and all that it holds as the game's, and gives it an id. */
  takeIn(node: LayerNode, id: number): void {
    Object.assign(node, { id });
    if (this.knows(node)) return;
    this.adopt(node);
    if (node.kind === 'tiles') this.#editor.editsOf(node)?.countAllAsEdits();
    if (node.kind === 'objects') this.#editor.objects.takeIn(node);
  }

  move(node: LayerNode, place: LayerPlace): void {
    if (!this.now.has(node)) refuse('layer', 'a layer or group of the map', node);
    this.arrange(this.#checkSize(withNodeAt(this.now, node, place)));
  }

  remove(node: LayerNode): void {
    if (!this.knows(node)) refuse('layer', 'a layer or group of the map', node);
    if (this.now.has(node)) this.arrange(without(this.now, node));
  }

  /** Whether a layer is original, and inside the groups that it first was. */
  isInFirstGroups(node: LayerNode): boolean {
    const { group } = node;
    return this.first.has(node) && this.first.get(node) === group && (!group || this.isInFirstGroups(group));
  }

  adopt(node: LayerNode): void {
    editors.set(node, this);
    if (node.kind === 'tiles') this.#editor.adopt(node);
    if (node.kind === 'objects') this.#editor.objects.adopt(node);
  }

  /** Gives the map these layers, all of which it has adopted. It costs by those that come, go or move. */
  arrange(next: Arrangement, isEdit = true): void {
    const editor = this.#editor;
    const { map, ground } = editor;
    const before = this.now;
    const staying = stayingNodes(before, next);
    const othersIn = (nodes: Arrangement): LayerNode[] => [...nodes.keys()].filter((node) => !staying.has(node));
    const [left, came] = [othersIn(before), othersIn(next)];
    const shuffled = reordered(
      [...staying],
      [...next.keys()].filter((node) => staying.has(node)),
    );
    if (left.length + came.length + shuffled.length === 0) return;
    const change = { left: left.filter(isLayer), came: came.filter(isLayer), moved: shuffled.filter(isLayer) };
    const objectsLeft = editor.observer?.placesOf(change.left);
    const affected = [...new Set([...change.left, ...change.came, ...change.moved])];

    ground.heights();
    const movesGround = isEdit && !editor.isReplaying;
    const moveGround = movesGround ? ground.watch(this.#areasWithHeights(affected, next)) : undefined;
    if (isEdit) for (const recorder of editor.recorders) recorder.layers();
    for (const object of objectsOf(change.left)) ground.stated.drop(object);
    this.#regroup(next);
    this.now = next;
    Object.assign(map, listsOf(membersOf(next, undefined)));
    editor.objects.followLayers([...change.left, ...change.came]);
    for (const layer of change.came) if (layer.kind === 'objects') ground.stated.addAll(layer);
    editor.traits.forgetLayers(change);
    editor.observer?.layersEdited(change, objectsLeft ?? new Map());
    if (isEdit) editor.resize(change.came.map(extentOf).reduce(enclose, editor.bounds));
    moveGround?.();
  }

  /** Where these layers state heights, as they are and as they will be. What they state depends on their groups. */
  #areasWithHeights(layers: readonly Layer[], next: Arrangement): CellRect[] {
    const { stated } = this.#editor.ground;
    const areas = layers.flatMap((layer) => stated.areasOf(layer));
    const outer = [...next]
      .filter(([node, group]) => node.group !== group)
      .map(([node]) => [node, node.group] as const);
    if (outer.length === 0) return areas;
    for (const [node] of outer) putInGroup(node, next.get(node));
    try {
      return areas.concat(layers.flatMap((layer) => stated.areasOf(layer)));
    } finally {
      for (const [node, group] of outer) putInGroup(node, group);
    }
  }

  /** A group that leaves the map keeps what leaves with it. */
  #regroup(next: Arrangement): void {
    for (const node of new Set([...this.now.keys(), ...next.keys()])) {
      const old = node.group;
      const group = next.has(node) ? next.get(node) : old && next.has(old) ? undefined : old;
      if (group === old) continue;
      if (old)
        setMembers(
          old,
          old.layers.filter((other) => other !== node),
        );
      putInGroup(node, group);
    }
    for (const group of next.keys()) {
      if (group.kind !== 'group') continue;
      for (const node of group.layers) if (!next.has(node)) putInGroup(node, undefined);
      setMembers(group, membersOf(next, group));
    }
  }

  /** A layer that comes back keeps its id, unless a restore has since taken that back or given it to another. */
  #idFor(node: LayerNode): number {
    const isFree = this.knows(node) && node.id < this.nextId && ![...this.now.keys()].some(({ id }) => id === node.id);
    return isFree ? node.id : this.nextId++;
  }

  #checkNewcomer(node: LayerNode): void {
    const fail = (problem: string): never => {
      throw new TileprismError('invalid-argument', `The layer "${node.name}" ${problem}`);
    };
    if (this.now.has(node)) fail('is in the map already. Use map.moveLayer to give it another place.');
    if (editors.has(node) && !this.knows(node)) fail('belongs to another map. Make a new layer for this one.');
    checkPoint('offset', node.offset);
    checkPoint('parallax', node.parallax);
    checkTraits(node.traits, `of the layer "${node.name}"`);
    copyProperties('properties', node.properties);
    if (node.kind === 'objects' && !this.knows(node)) node.objects.forEach((object) => createObject(object));
    const extent = extentOf(node);
    if (extent.columns * extent.rows > 0 && !isSameRect(intersect(extent, this.#editor.editable), extent)) {
      fail("has cells outside the map's. Only an infinite map grows.");
    }
  }

  #checkSize(next: Arrangement): Arrangement {
    const added = [...next.keys()].filter((node) => !this.first.has(node));
    if (added.length <= MOST_LAYERS && depthOf(next) <= MOST_GROUP_DEPTH) return next;
    const limits = `${MOST_LAYERS} added layers, and groups ${MOST_GROUP_DEPTH} deep`;
    throw new TileprismError('limit-exceeded', `A map can have at most ${limits}. Remove or merge some.`);
  }
}

function isLayer(node: LayerNode): node is Layer {
  return node.kind !== 'group';
}

function extentOf(node: LayerNode): CellRect {
  return node.kind === 'tiles' ? node.extent : NO_CELLS;
}

function setMembers(group: LayerGroup, layers: readonly LayerNode[]): void {
  Object.assign(group, { layers });
}
