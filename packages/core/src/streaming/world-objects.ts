import type { LayerNode } from '../map/layer-tree.js';
import { type MapObject, type ObjectLayer, rankOf } from '../map/object-layer.js';
import { bringObjects, takeObjects } from '../map/original-content.js';
import { type TileMap, editTogether, editorOf } from '../map/tile-map.js';
import type { PlacedObject } from './level-content.js';
import type { LevelSlot } from './level-slot.js';

/**
 * Brings and takes the objects of levels. One that the game has changed may be anywhere, so it does not leave with its
 * level: it counts as removed from that, and as one of the game's own.
 */
export class WorldObjects {
  readonly #map: TileMap;
  /** The level of each object that has left with it. The game may still hold the object. */
  readonly #away = new WeakMap<MapObject, { readonly slot: LevelSlot } & Pick<PlacedObject, 'layer' | 'rank'>>();

  constructor(map: TileMap) {
    this.#map = map;
  }

  bring({ content, state }: LevelSlot): void {
    const removed = new Set(state!.removed);
    const byLayer = new Map<ObjectLayer, MapObject[]>();
    for (const [iid, { object, layer }] of content!.objects) {
      if (!removed.has(iid) && !byLayer.get(layer)?.push(object)) byLayer.set(layer, [object]);
    }
    for (const [layer, objects] of byLayer)
      bringObjects(this.#map, layer, objects, ({ iid }) => content!.objects.get(iid!)!.rank);
  }

  take(slot: LevelSlot): void {
    const { objects } = editorOf(this.#map);
    for (const placed of slot.content!.objects.values()) {
      const { object } = placed;
      if (this.#isOriginal(placed)) this.#away.set(object, { slot, layer: placed.layer, rank: placed.rank });
      if (!objects.added.has(object))
        this.#makeOwn(object, objects.changed.has(object) ? objects.layerOf(object) : undefined);
    }
  }

  /** Gives a level that is in its objects as its file has them, but for those that its state lists as removed. */
  reset(slot: LevelSlot): void {
    const content = slot.content!;
    for (const placed of content.objects.values()) {
      takeObjects(this.#map, [placed.object]);
      Object.assign(placed.object, content.freshCopyOf(placed), { iid: placed.object.iid });
    }
    this.bring(slot);
  }

  /** The objects of a level that is in which are as its file has them. */
  originalsOf({ content }: LevelSlot): MapObject[] {
    return [...content!.objects.values()].filter((placed) => this.#isOriginal(placed)).map(({ object }) => object);
  }

  /** The iids of the others. */
  removedFrom({ content }: LevelSlot): string[] {
    return [...content!.objects].filter(([, placed]) => !this.#isOriginal(placed)).map(([iid]) => iid);
  }

  /** Moves what the game has put on a layer that is about to leave the map to the first of its family. */
  clear(layer: ObjectLayer, first: LayerNode | undefined): void {
    for (const object of layer.objects) this.#makeOwn(object, first?.kind === 'objects' ? first : undefined);
  }

  /** What to edit in place of an object that has left with its level: its successor, or else itself, as the game's own. */
  recall(object: MapObject, layer: ObjectLayer): MapObject {
    const away = this.#away.get(object);
    if (away?.layer !== layer) return object;
    const { slot } = away;
    const { content, state } = slot;
    const successor = content?.objects.get(object.iid!)?.object;
    if (successor || state!.removed.includes(object.iid!)) return successor ?? object;
    slot.state = { ...state!, removed: [...state!.removed, object.iid!] };
    this.#away.delete(object);
    this.#makeOwn(object, layer, away.rank);
    return object;
  }

  /** Takes an object out of the map, and with a layer puts it back as one that the game has added, at the rank that it had. */
  #makeOwn(object: MapObject, layer: ObjectLayer | undefined, rankWhenAway = 0): void {
    const map = this.#map;
    const { objects } = editorOf(map);
    const home = objects.layerOf(object);
    const rank = home ? rankOf(home, object) : rankWhenAway;
    takeObjects(map, [object]);
    if (!layer) return;
    editTogether(map, map.bounds, [], () => objects.put(object, undefined, { layer, rank, fields: object }));
  }

  #isOriginal({ object, layer }: PlacedObject): boolean {
    const { changed, added } = editorOf(this.#map).objects;
    return layer.has(object) && !changed.has(object) && !added.has(object);
  }
}
