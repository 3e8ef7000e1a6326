import type { CellRect, TileLayer } from '@tileprism/core';
import { geometryOf, intersect } from '@tileprism/core/internal';
import { PixelTexture } from '../gpu/pixel-texture.js';
import { isOfTiles } from '../layers/changes.js';
import { ChunkCache } from '../maths/chunk-cache.js';
import type { MapResource, MapTextures } from '../textures/map-textures.js';
import { TINT_TEXELS, type TintLook, colourPatch } from './tint-colours.js';

/** About 9 MB, besides those that the last frame drew. */
const PATCHES_KEPT = 512;
/** A patch repeats a texel of its neighbours on each side, so that filtering finds no seam. */
const SIDE = TINT_TEXELS + 2;
/** More than there are levels of detail, so that a look and a level make one number. */
const LEVELS = 32;
/** A game that animates its tint makes a new look in each frame. */
const MOST_LOOKS = 256;

class Patch extends PixelTexture {
  readonly cells: CellRect;
  /** The cells that its colours depend on. */
  readonly reach: CellRect;
  /** The map's bounds and ground layers when it was coloured. `undefined` if it has to be coloured again. */
  basis: { readonly bounds: CellRect; readonly layers: readonly TileLayer[] } | undefined;

  constructor(level: number, x: number, y: number) {
    super(SIDE, SIDE, { autoGenerateMipmaps: false });
    const [side, margin] = [TINT_TEXELS << level, 2 << level];
    this.cells = { column: x * side, row: y * side, columns: side, rows: side };
    this.reach = {
      column: x * side - margin,
      row: y * side - margin,
      columns: side + 2 * margin,
      rows: side + 2 * margin,
    };
  }
}

/** The textures of a map's height tints, a texel to a cell or to a square of them, coloured when first seen. */
export class TintPatches implements MapResource {
  readonly #textures: MapTextures;
  readonly #cache = new ChunkCache<Patch>(PATCHES_KEPT, (patch) => patch.destroy());
  readonly #looks = new Map<string, number>();
  readonly #stopListening: () => void;

  constructor(textures: MapTextures) {
    this.#textures = textures;
    this.#stopListening = geometryOf(textures.map).changes.subscribe((change) => {
      if (!isOfTiles(change) && change.kind !== 'ground') return;
      this.#cache.forEach((patch) => {
        if (intersect(patch.reach, change.cells).columns > 0) patch.basis = undefined;
      });
    });
  }

  /**
   * @param key The same text for equal looks.
   * @param level A texel is two to this power cells wide.
   */
  at(look: TintLook, key: string, level: number, x: number, y: number): PixelTexture {
    const { map, layers } = this.#textures;
    if (!this.#looks.has(key)) this.#looks.set(key, this.#looks.size);
    const kind = this.#looks.get(key)! * LEVELS + level;
    const patch = this.#cache.find(kind, x, y) ?? this.#cache.add(kind, x, y, new Patch(level, x, y));
    if (patch.basis?.bounds === map.bounds && patch.basis.layers === layers.ground) return patch;
    colourPatch(patch.pixels.data, map, layers.ground, look, patch.cells);
    patch.changed(0, SIDE * SIDE);
    patch.basis = { bounds: map.bounds, layers: layers.ground };
    return patch;
  }

  nextFrame(views: number): void {
    this.#cache.nextFrame(views);
    if (this.#looks.size <= MOST_LOOKS) return;
    this.#looks.clear();
    this.#cache.drop();
  }

  destroy(): void {
    this.#stopListening();
    this.#cache.drop();
  }
}
