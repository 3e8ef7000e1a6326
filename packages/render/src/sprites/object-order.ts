import type { MapObject, ObjectLayer, TileMap } from '@tileprism/core';
import { geometryOf, rankOf } from '@tileprism/core/internal';
import { spritesOfObject } from './object-sprites.js';
import type { Sprite } from './sprite.js';

const byMap = new WeakMap<TileMap, WeakMap<ObjectLayer, ObjectOrder>>();

/**
 * A layer's visible tile objects, without marks, in the order in which the editor draws them. Views write their `z`. The
 * array is replaced when an object changes, and only that object has new sprites in the next.
 */
export function objectSprites(map: TileMap, layer: ObjectLayer): readonly Sprite[] {
  const byLayer = byMap.get(map) ?? follow(map);
  return (byLayer.get(layer) ?? byLayer.set(layer, new ObjectOrder(map, layer)).get(layer)!).sprites;
}

function follow(map: TileMap): WeakMap<ObjectLayer, ObjectOrder> {
  const byLayer = new WeakMap<ObjectLayer, ObjectOrder>();
  byMap.set(map, byLayer);
  // It lives exactly as long as the map, so it never needs to stop listening.
  geometryOf(map).changes.subscribe((change) => {
    if (change.kind === 'object') byLayer.get(change.layer)?.note(change.object, change.isIn);
  });
  return byLayer;
}

class ObjectOrder {
  readonly #map: TileMap;
  readonly #layer: ObjectLayer;
  #sprites: readonly Sprite[] = [];
  /** The objects that have sprites there. */
  readonly #listed = new Set<MapObject>();
  /** Since the last reading: those whose sprites must go, and the tile objects that need new ones. */
  readonly #gone = new Set<MapObject>();
  readonly #come = new Set<MapObject>();

  constructor(map: TileMap, layer: ObjectLayer) {
    this.#map = map;
    this.#layer = layer;
    for (const object of layer.objects) this.note(object, true);
  }

  get sprites(): readonly Sprite[] {
    if (this.#gone.size + this.#come.size > 0) this.#catchUp();
    return this.#sprites;
  }

  note(object: MapObject, isIn: boolean): void {
    if (this.#listed.delete(object)) this.#gone.add(object);
    if (isIn && object.shape.kind === 'tile') this.#come.add(object);
    else this.#come.delete(object);
  }

  /** Merges the new sprites into the old ones, which are in order already. */
  #catchUp(): void {
    const kept = this.#sprites.filter(({ object }) => !this.#gone.has(object!));
    const merged: Sprite[] = [];
    let next = 0;
    for (const object of [...this.#come].toSorted((a, b) => this.#compare(a, b))) {
      for (const end = this.#placeOf(object, kept); next < end; next++) merged.push(kept[next]!);
      for (const sprite of spritesOfObject(this.#map, this.#layer, object)) merged.push(sprite);
      this.#listed.add(object);
    }
    this.#sprites = merged.concat(kept.slice(next));
    this.#gone.clear();
    this.#come.clear();
  }

  /** How many of some sprites are drawn before an object. */
  #placeOf(object: MapObject, sprites: readonly Sprite[]): number {
    let [low, high] = [0, sprites.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.#compare(sprites[middle]!.object!, object) < 0) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  #compare(a: MapObject, b: MapObject): number {
    const [{ grid }, layer] = [this.#map, this.#layer];
    const lower = layer.drawOrder === 'index' ? 0 : grid.worldToEditorY(a.x, a.y) - grid.worldToEditorY(b.x, b.y);
    return lower || rankOf(layer, a) - rankOf(layer, b);
  }
}
