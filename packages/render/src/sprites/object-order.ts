import type { MapObject, ObjectLayer, TileMap } from '@tileprism/core';
import { geometryOf, rankOf } from '@tileprism/core/internal';
import { spritesOfObject } from './object-sprites.js';
import type { Sprite } from './sprite.js';

/** Searching a list for each of up to so many sprites is quicker than looking each of its own up in a set. */
const FEW = 16;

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
  readonly #byObject = new Map<MapObject, readonly Sprite[]>();
  /** Since the last reading: the sprites that must go, and the tile objects that need new ones. */
  readonly #gone = new Set<Sprite>();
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
    for (const sprite of this.#byObject.get(object) ?? []) this.#gone.add(sprite);
    this.#byObject.delete(object);
    if (isIn && object.shape.kind === 'tile') this.#come.add(object);
    else this.#come.delete(object);
  }

  /** Merges the new sprites into the old ones, which are in order already. */
  #catchUp(): void {
    const kept = without(this.#sprites, this.#gone);
    const merged: Sprite[] = [];
    let next = 0;
    for (const object of [...this.#come].toSorted((a, b) => this.#compare(a, b))) {
      for (const end = this.#placeOf(object, kept); next < end; next++) merged.push(kept[next]!);
      const own = spritesOfObject(this.#map, this.#layer, object);
      for (const sprite of own) merged.push(sprite);
      this.#byObject.set(object, own);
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

function without(sprites: readonly Sprite[], gone: ReadonlySet<Sprite>): Sprite[] {
  if (gone.size > FEW) return sprites.filter((sprite) => !gone.has(sprite));
  const kept = [...sprites];
  for (const sprite of gone) kept.splice(kept.indexOf(sprite), 1);
  return kept;
}
