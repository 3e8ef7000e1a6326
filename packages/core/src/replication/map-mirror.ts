import { arrangeLayers, takeInLayer } from '../map/layer-changes.js';
import { writeRun } from '../map/layer-edits.js';
import type { LayerGroup } from '../map/layer-group.js';
import type { LayerNode } from '../map/layer-tree.js';
import type { MapObject } from '../map/object-layer.js';
import { type TileMap, editTogether, editorOf, firstLayersOf, firstObjectsOf } from '../map/tile-map.js';
import { restyle } from '../world/snapshot/layer-styles.js';
import { readLayer } from '../world/snapshot/saved-layer.js';
import { readFields } from '../world/snapshot/saved-object.js';
import type { CellUpdate, Key, LayerUpdate, MapUpdate, ObjectUpdate } from './map-update.js';

/** Makes a server's changes to a client's copy of the map. Layers and objects keep their identity as they change. */
export class MapMirror {
  readonly #map: TileMap;
  readonly #layers: Map<Key, LayerNode>;
  readonly #objects: Map<Key, MapObject>;
  /** As the server last gave them. A style that the client has set itself lasts until the server changes that layer's. */
  readonly #styles = new WeakMap<LayerNode, string>();
  /** The server's tile layers, in the order in which a cell lists its contents. */
  #tileLayers: TileMap['tileLayers'] = [];

  constructor(map: TileMap) {
    this.#map = map;
    this.#layers = new Map(firstLayersOf(map).entries());
    this.#objects = new Map(firstObjectsOf(map).entries());
  }

  /** The map's listeners hear of the changes once all are made. If one throws, so does this. */
  apply({ isFirst, layout, cells = [], objects = [] }: MapUpdate): void {
    const map = this.#map;
    const thrown: unknown[] = [];
    editTogether(map, layout?.bounds ?? map.bounds, thrown, () => {
      if (isFirst) for (const key of this.#objects.keys()) if (key < 0) this.#putObject({ key });
      if (layout) this.#arrange(layout.layers);
      for (const cell of cells) this.#putCell(cell);
      for (const object of objects) this.#putObject(object);
    });
    if (thrown.length > 0) throw thrown[0];
  }

  #arrange(layers: readonly LayerUpdate[]): void {
    const arrangement = new Map<LayerNode, LayerGroup | undefined>();
    for (const layer of layers) {
      const group = this.#layers.get(layer.group ?? NaN);
      arrangement.set(this.#styled(layer), group?.kind === 'group' ? group : undefined);
    }
    arrangeLayers(editorOf(this.#map), arrangement);
    for (const [key, node] of this.#layers) if (key < 0 && !arrangement.has(node)) this.#layers.delete(key);
    this.#tileLayers = this.#map.tileLayers;
  }

  #styled({ key, settings, style }: LayerUpdate): LayerNode {
    let node = this.#layers.get(key);
    if (!node) {
      this.#layers.set(key, (node = readLayer(settings!, this.#map)));
      takeInLayer(editorOf(this.#map), node, -key);
    }
    const text = JSON.stringify(style ?? {});
    if (text !== (this.#styles.get(node) ?? '{}')) restyle(node, style);
    this.#styles.set(node, text);
    return node;
  }

  #putCell([column, row, elevation, ...contents]: CellUpdate): void {
    for (const [index, content] of contents.entries()) {
      const run = typeof content === 'number' ? { cells: [content] } : { cells: [content[1]], stack: content[0] };
      writeRun(this.#tileLayers[index]!, { column, row, ...run });
    }
    if (elevation !== this.#map.elevationAt(column, row)) this.#map.setElevation(column, row, elevation);
  }

  #putObject({ key, state }: ObjectUpdate): void {
    const { objects } = editorOf(this.#map);
    const known = this.#objects.get(key);
    const layer = this.#layers.get(state?.layer ?? NaN);
    if (!state || layer?.kind !== 'objects') {
      if (known) objects.put(known, objects.layerOf(known), { layer: undefined, rank: 0, fields: known });
      if (key < 0) this.#objects.delete(key);
      return;
    }
    const fields = readFields(state.fields, key < 0 ? undefined : (objects.changed.get(known!)?.fields ?? known));
    const object = known ?? fields;
    this.#objects.set(key, object);
    objects.put(object, objects.layerOf(object), { layer, rank: state.rank, fields });
  }
}
