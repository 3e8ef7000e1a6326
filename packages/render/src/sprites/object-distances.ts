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
  isStale: boolean;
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
  #inOrder: readonly Placed[] = [];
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
      for (const placed of this.#inOrder) if (placed.isStale) this.#measure(placed, camera);
      break;
    }
    return this;
  }

  #rank(): void {
    const before = this.#inOrder;
    const now: Placed[] = [];
    for (const placed of before) placed.rank = -1;
    this.#lists = this.#layers.map((layer) => objectSprites(this.#map, layer));
    let next = 0;
    for (const sprites of this.#lists) {
      for (const sprite of sprites) {
        // Most follow the same sprite as they did before, and need no lookup.
        const placed =
          before[next]?.sprite === sprite ? before[next]! : (this.#bySprite.get(sprite) ?? this.#add(sprite));
        if (!placed.isStale) next = before.indexOf(placed, next) + 1;
        placed.rank = now.push(placed) - 1;
      }
    }
    for (const placed of before) if (placed.rank < 0) this.#remove(placed);
    this.#inOrder = now;
  }

  #add(sprite: Sprite): Placed {
    const area = sprite.lying || sprite.isOverhead ? undefined : editorAreaOf(sprite, this.#map.grid);
    const placed = { sprite, area, rank: 0, distance: NaN, isStale: true };
    this.#bySprite.set(sprite, placed);
    for (const bin of this.#binsUnder(placed)) bin.push(placed);
    return placed;
  }

  #remove(placed: Placed): void {
    this.#bySprite.delete(placed.sprite);
    for (const bin of this.#binsUnder(placed)) bin.splice(bin.indexOf(placed), 1);
    for (const other of this.#overlapping(placed)) other.isStale = true;
  }

  /** All that are drawn before it must be up to date. */
  #measure(placed: Placed, camera: RenderCamera): void {
    const others = this.#overlapping(placed);
    let distance = placed.sprite.isOverhead ? -Infinity : distanceOf(placed.sprite, camera);
    for (const other of others) if (other.rank < placed.rank) distance = Math.min(distance, other.distance);
    if (distance !== placed.distance) for (const other of others) other.isStale ||= other.rank > placed.rank;
    placed.distance = distance;
    placed.isStale = false;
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
