import { type Layer, flatten } from './layer-group.js';
import { type Arrangement, type LayerNode, arrangementOf } from './layer-tree.js';
import type { MapEditor } from './map-editor.js';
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

/** What one map knows of its layers. `layer-changes.ts` changes them. */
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

  /** Whether a layer is the map's, or once was. */
  knows(node: LayerNode): boolean {
    return editors.get(node) === this;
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
}

export function isLayer(node: LayerNode): node is Layer {
  return node.kind !== 'group';
}

/** Whether some map has a layer, or once had it. */
export function isInAnyMap(node: LayerNode): boolean {
  return editors.has(node);
}
