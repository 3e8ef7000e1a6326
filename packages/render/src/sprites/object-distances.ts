import type { ObjectLayer, Rect, TileMap } from '@tileprism/core';
import { intersects } from '@tileprism/core/internal';
import type { RenderCamera } from '../camera/render-camera.js';
import { objectSprites } from './object-order.js';
import { editorAreaOf } from './sprite-quad.js';
import { type Sprite, distanceOf } from './sprite.js';

/** A grid of this many bins each way repeats over the picture, so that an object is compared with few but its neighbours. */
const BINS = 64;
/** The tiles along a bin's side. */
const BIN_TILES = 2;

interface Placed {
  readonly sprite: Sprite;
  /** In the editor's picture. `undefined` if it lies under the actors or over them, and so sorts nothing else. */
  readonly area: Rect | undefined;
  /** Its place in the order of drawing. */
  rank: number;
  distance: number;
}

/**
 * The distances by which standing tile objects sort in the editor's picture. Each has that of its own feet, or of the
 * nearest object that it covers in the editor. So a window stays on its house, and actors pass behind both.
 */
export class ObjectDistances {
  readonly #map: TileMap;
  readonly #layers: readonly ObjectLayer[];
  /** Each layer's sprites, as they were at the last `update`. */
  #lists: (readonly Sprite[])[] = [];
  /** The same, in one list. */
  #sprites: readonly Sprite[] = [];
  readonly #stale = new Set<Placed>();
  readonly #bySprite = new Map<Sprite, Placed>();
  readonly #bins = new Map<number, Placed[]>();

  constructor(map: TileMap, layers: readonly ObjectLayer[]) {
    this.#map = map;
    this.#layers = layers;
  }

  of(sprite: Sprite): number | undefined {
    return this.#bySprite.get(sprite)?.distance;
  }

  /** Catches up with the objects. Only those that have changed, and those that cover them, are measured again. */
  update(camera: RenderCamera): this {
    for (let index = 0; index < this.#layers.length; index++) {
      if (objectSprites(this.#map, this.#layers[index]!) === this.#lists[index]) continue;
      this.#rank();
      this.#measureStale(camera);
      break;
    }
    return this;
  }

  #rank(): void {
    const before = this.#sprites;
    this.#lists = this.#layers.map((layer) => objectSprites(this.#map, layer));
    const now = (this.#sprites = ([] as Sprite[]).concat(...this.#lists));
    // An object that moves changes the ranks of only those that it passes.
    let [start, end] = [0, Math.max(before.length, now.length)];
    while (start < end && before[start] === now[start]) start++;
    while (end > start && before[end - 1] === now[end - 1]) end--;
    const old = before.slice(start, end).map((sprite) => this.#bySprite.get(sprite)!);
    for (const placed of old) placed.rank = -1;
    for (const [index, sprite] of now.slice(start, end).entries())
      (this.#bySprite.get(sprite) ?? this.#add(sprite)).rank = start + index;
    for (const placed of old) if (placed.rank < 0) this.#remove(placed);
  }

  /** It goes in the order of drawing, as each sprite depends on those before it. */
  #measureStale(camera: RenderCamera): void {
    const stale = this.#stale;
    let rank = Infinity;
    for (const placed of stale) rank = Math.min(rank, placed.rank);
    for (; stale.size > 0; rank++) {
      const placed = this.#bySprite.get(this.#sprites[rank]!)!;
      if (stale.delete(placed)) this.#measure(placed, camera);
    }
  }

  #add(sprite: Sprite): Placed {
    const area = sprite.lying || sprite.isOverhead ? undefined : editorAreaOf(sprite, this.#map.grid);
    const placed = { sprite, area, rank: 0, distance: NaN };
    this.#stale.add(placed);
    this.#bySprite.set(sprite, placed);
    for (const bin of this.#binsUnder(placed)) bin.push(placed);
    return placed;
  }

  #remove(placed: Placed): void {
    this.#bySprite.delete(placed.sprite);
    for (const bin of this.#binsUnder(placed)) bin.splice(bin.indexOf(placed), 1);
    for (const other of this.#overlapping(placed)) if (other.rank >= 0) this.#stale.add(other);
  }

  #measure(placed: Placed, camera: RenderCamera): void {
    const others = this.#overlapping(placed);
    let distance = placed.sprite.isOverhead ? -Infinity : distanceOf(placed.sprite, camera);
    for (const other of others) if (other.rank < placed.rank) distance = Math.min(distance, other.distance);
    if (distance === placed.distance) return;
    placed.distance = distance;
    for (const other of others) if (other.rank > placed.rank) this.#stale.add(other);
  }

  /** One that shares several bins with it comes several times. */
  #overlapping(placed: Placed): Placed[] {
    return this.#binsUnder(placed).flatMap((bin) => bin.filter(({ area }) => intersects(area!, placed.area!)));
  }

  #binsUnder({ area }: Placed): Placed[][] {
    if (!area) return [];
    const { tileWidth, tileHeight } = this.#map;
    const columns = binsAlong(area.x, area.width, BIN_TILES * tileWidth);
    return binsAlong(area.y, area.height, BIN_TILES * tileHeight).flatMap((row) =>
      columns.map((column) => {
        const key = row * BINS + column;
        return this.#bins.get(key) ?? this.#bins.set(key, []).get(key)!;
      }),
    );
  }
}

function binsAlong(start: number, length: number, side: number): number[] {
  const first = Math.floor(start / side);
  const count = Math.min(Math.floor((start + length) / side) - first + 1, BINS);
  return Array.from({ length: count }, (_, index) => (first + index) & (BINS - 1));
}
