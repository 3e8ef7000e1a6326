import { hashOfText } from '../map/checksum.js';
import { arrangeLayers } from '../map/layer-changes.js';
import { type LayerNode, type LayerPlace, withNodeAt } from '../map/layer-tree.js';
import { bringLayer, takeLayer } from '../map/original-content.js';
import { type TileMap, editorOf } from '../map/tile-map.js';
import { type LayerPlan, type Placement, backgroundOf, planLayer } from './layer-placement.js';
import type { Meanings } from './meanings.js';

/** A layer of the streamed map that stands for a layer in each of some levels. */
export interface MergedLayer {
  readonly node: LayerNode;
  /** Its kind and name, those of its groups, and how many namesakes its level has below it. */
  readonly family: string;
  /** Of its plan. Layers of one family that differ in it, such as in their opacity, are kept apart. */
  readonly signature: number;
  /** The id of the level that brought it. */
  readonly level: string;
  /** The first of a family stays for good, so that a game can hold on to it. The others go with their last level. */
  readonly stays: boolean;
  /** How many of the levels that are in have it. */
  users: number;
}

/** Told of a merged layer after it has joined the map, and before it leaves. */
export interface LayerWatcher {
  came(layer: MergedLayer): void;
  goes(layer: MergedLayer): void;
}

/** Merges the layers of levels by their names, and keeps the order that each level gives them. */
export class WorldLayers {
  readonly #map: TileMap;
  readonly #meanings: Meanings;
  readonly #watcher: LayerWatcher;
  readonly #byNode = new Map<LayerNode, MergedLayer>();
  readonly #firsts = new Map<string, MergedLayer>();

  constructor(map: TileMap, meanings: Meanings, watcher: LayerWatcher) {
    this.#map = map;
    this.#meanings = meanings;
    this.#watcher = watcher;
  }

  get all(): Iterable<MergedLayer> {
    return this.#byNode.values();
  }

  /** `undefined` for a layer that the game has added. */
  of(node: LayerNode): MergedLayer | undefined {
    return this.#byNode.get(node);
  }

  firstOf(family: string): MergedLayer | undefined {
    return this.#firsts.get(family);
  }

  /** Finds or makes a layer for each of a level's. Give the result to `release` when the level leaves. */
  adopt(placement: Placement): Map<LayerNode, MergedLayer> {
    const merged = new Map<LayerNode, MergedLayer>();
    const background = backgroundOf(placement.world, placement.source, placement.level);
    this.#merge([...(background ? [background] : []), ...placement.source.tree], undefined, placement, merged);
    return merged;
  }

  release(merged: ReadonlyMap<LayerNode, MergedLayer>): void {
    for (const layer of [...merged.values()].toReversed()) {
      if (--layer.users > 0 || layer.stays) continue;
      this.#watcher.goes(layer);
      this.#byNode.delete(layer.node);
      takeLayer(this.#map, layer.node);
    }
  }

  #merge(
    nodes: readonly LayerNode[],
    parent: MergedLayer | undefined,
    placement: Placement,
    all: Map<LayerNode, MergedLayer>,
  ): void {
    const group = parent?.node.kind === 'group' ? parent.node : undefined;
    const namesakes = new Map<string, number>();
    let below: LayerNode | undefined;
    for (const node of nodes) {
      const name = `${parent?.family ?? ''}/${node.kind} ${JSON.stringify(node.name)}`;
      const family = `${name} ${namesakes.get(name) ?? 0}`;
      namesakes.set(name, (namesakes.get(name) ?? 0) + 1);
      const plan = planLayer(node, placement);
      const signature = hashOfText(plan.signature);
      const siblings = group?.layers ?? this.#map.tree;
      const kin = siblings
        .slice(below ? siblings.indexOf(below) + 1 : 0)
        .flatMap((sibling) => this.of(sibling) ?? [])
        .filter((sibling) => sibling.family === family);
      let layer = kin.find((sibling) => sibling.signature === signature);
      if (!layer) {
        const stays = node.kind !== 'image' && parent?.stays !== false && !this.#firsts.has(family);
        layer = {
          node: this.#make(node, plan, placement),
          family,
          signature,
          level: placement.level.id,
          stays,
          users: 0,
        };
        // Above the first of its family, which `map.layer` then goes on finding.
        const above = kin[0]?.node ?? below;
        const lowest = siblings.find((sibling) => this.of(sibling));
        this.#add(layer, above ? { above } : lowest ? { below: lowest } : { group });
      }
      layer.users++;
      all.set(node, layer);
      below = layer.node;
      if (node.kind === 'group') this.#merge(node.layers, layer, placement, all);
    }
  }

  #make(node: LayerNode, plan: LayerPlan, { source }: Placement): LayerNode {
    const taken = new Set([...this.#byNode.keys(), ...this.#map.layers].map(({ id }) => id));
    let id = Math.max(node.id, 1);
    while (taken.has(id)) id++;
    const made = plan.make(id);
    if (made.kind !== 'group' && node.kind !== 'group') this.#meanings.setJudge(made, { level: source, layer: node });
    return made;
  }

  #add(layer: MergedLayer, place: LayerPlace): void {
    this.#byNode.set(layer.node, layer);
    if (layer.stays) this.#firsts.set(layer.family, layer);
    bringLayer(this.#map, layer.node, place);
    this.#passAdded(layer.node);
    this.#watcher.came(layer);
  }

  /** A layer that the game has added stays just above its neighbour, whatever order levels come in. */
  #passAdded(node: LayerNode): void {
    const { layers } = editorOf(this.#map);
    const siblings = node.group?.layers ?? this.#map.tree;
    const above = siblings[siblings.indexOf(node) + 1];
    if (!above || this.of(above)) return;
    arrangeLayers(editorOf(this.#map), withNodeAt(layers.now, node, { above }), false);
    this.#passAdded(node);
  }
}
