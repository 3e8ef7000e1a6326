import type { MapObject, ObjectLayer, TileMap } from '@tileprism/core';
import { geometryOf } from '@tileprism/core/internal';
import { sameOr } from '../maths/lists.js';

const byMap = new WeakMap<TileMap, WeakMap<ObjectLayer, PictureBases>>();

/** The bases at which a layer shows tile objects, the lowest first. It is the same array for as long as they are the same. */
export function pictureBasesOf(map: TileMap, layer: ObjectLayer): readonly number[] {
  const byLayer = byMap.get(map) ?? follow(map);
  return (byLayer.get(layer) ?? byLayer.set(layer, new PictureBases(map, layer)).get(layer)!).list;
}

function follow(map: TileMap): WeakMap<ObjectLayer, PictureBases> {
  const byLayer = new WeakMap<ObjectLayer, PictureBases>();
  byMap.set(map, byLayer);
  // It lives exactly as long as the map, so it never needs to stop listening.
  geometryOf(map).changes.subscribe((change) => {
    if (change.kind !== 'object') return;
    if (change.isIn) byLayer.get(change.layer)?.add(change.object);
    else byLayer.get(change.layer)?.remove(change.object);
  });
  return byLayer;
}

class PictureBases {
  readonly #map: TileMap;
  readonly #layer: ObjectLayer;
  readonly #byBase = new Map<number, Set<MapObject>>();
  #list: readonly number[] = [];
  #isStale = false;

  constructor(map: TileMap, layer: ObjectLayer) {
    this.#map = map;
    this.#layer = layer;
    for (const object of layer.objects) this.add(object);
  }

  get list(): readonly number[] {
    if (!this.#isStale) return this.#list;
    const bases = [...this.#byBase.keys()].toSorted((a, b) => a - b);
    this.#isStale = false;
    return (this.#list = sameOr(this.#list, bases));
  }

  add(object: MapObject): void {
    if (object.shape.kind !== 'tile' || !object.visible) return;
    const { base, mark } = this.#map.traitsOfObject(this.#layer, object);
    if (mark) return;
    this.#isStale ||= !this.#byBase.has(base);
    this.#byBase.set(base, (this.#byBase.get(base) ?? new Set<MapObject>()).add(object));
  }

  remove(object: MapObject): void {
    for (const [base, objects] of this.#byBase) {
      if (objects.delete(object) && objects.size === 0) this.#isStale = this.#byBase.delete(base);
    }
  }
}
