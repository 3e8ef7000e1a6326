import { arrangeLayers } from '../layer-changes.js';
import { type Arrangement, movedNodes, placeLike, withNodeAt, without } from '../layer-tree.js';
import type { MapEditor } from '../map-editor.js';
import { type ObjectState, isSameState, stateOf } from '../object-editor.js';
import type { MapObject, ObjectLayer } from '../object-layer.js';
import { type TileMap, editorOf } from '../tile-map.js';

/** About what an object's state takes, a place in an arrangement, and a stored chunk of a tile layer. */
const OBJECT_BYTES = 300;
const PLACE_BYTES = 40;
const CHUNK_BYTES = 4096;

/** How a map's objects and layers were before a stroke. */
export class ContentChange {
  readonly #editor: MapEditor;
  readonly #objects = new Map<MapObject, ObjectState>();
  /** With the original layers of that time, which a streamed map changes. */
  #layers: { readonly now: Arrangement; readonly first: Arrangement } | undefined;

  constructor(map: TileMap) {
    this.#editor = editorOf(map);
  }

  /** Whether it has been told of no edit. */
  get isBlank(): boolean {
    return this.#objects.size === 0 && !this.#layers;
  }

  /** While the stroke lasts: whether anything differs from what it was. */
  get hasChanges(): boolean {
    return (
      this.#haveLayersChanged() ||
      [...this.#objects].some(([object, state]) => !isSameState(state, this.#stateOf(object)))
    );
  }

  /** The memory that it takes once the stroke has ended, with the layers that the stroke has added or removed. */
  get bytes(): number {
    const { now } = this.#editor.layers;
    const before = this.#layers?.now ?? now;
    const held = [...before.keys(), ...now.keys()].filter((node) => before.has(node) !== now.has(node));
    return held.reduce(
      (sum, node) =>
        sum +
        (node.kind === 'tiles'
          ? node.areasInUse().length * CHUNK_BYTES
          : node.kind === 'objects'
            ? node.objects.length * OBJECT_BYTES
            : 0),
      this.#objects.size * OBJECT_BYTES + (this.#layers?.now.size ?? 0) * PLACE_BYTES,
    );
  }

  noteObject(object: MapObject, layer: ObjectLayer | undefined): void {
    if (!this.#objects.has(object)) this.#objects.set(object, stateOf(object, layer));
  }

  noteLayers(): void {
    const { now, first } = this.#editor.layers;
    this.#layers ??= { now, first };
  }

  /** Forgets what did not change, and says whether anything is left. */
  end(): boolean {
    for (const [object, state] of this.#objects)
      if (isSameState(state, this.#stateOf(object))) this.#objects.delete(object);
    if (!this.#haveLayersChanged()) this.#layers = undefined;
    return !this.isBlank;
  }

  /** Trades what it holds for what the map holds, so that a second call undoes the first. */
  swap(): void {
    const { layers, objects } = this.#editor;
    if (this.#layers) {
      const arrangement = withOriginals(this.#layers.now, this.#layers.first, layers.first);
      this.#layers = { now: layers.now, first: layers.first };
      arrangeLayers(this.#editor, arrangement);
    }
    for (const [object, state] of this.#objects) {
      // An object that has left with its level is no longer the map's.
      if (!objects.knows(object)) continue;
      const now = this.#stateOf(object);
      this.#objects.set(object, now);
      objects.put(object, now.layer, state);
    }
  }

  #stateOf(object: MapObject): ObjectState {
    return stateOf(object, this.#editor.objects.layerOf(object));
  }

  #haveLayersChanged(): boolean {
    const { now } = this.#editor.layers;
    const before = this.#layers?.now ?? now;
    return before.size !== now.size || movedNodes(before, now).size > 0;
  }
}

/** An arrangement with the original layers that have come since it was made, and without those that have left. */
function withOriginals(arrangement: Arrangement, then: Arrangement, now: Arrangement): Arrangement {
  let result = [...then.keys()].filter((node) => !now.has(node)).reduce(without, arrangement);
  for (const [node, group] of now) {
    if (!then.has(node)) result = withNodeAt(result, node, placeLike(now, result, node), new Map([[node, group]]));
  }
  return result;
}
