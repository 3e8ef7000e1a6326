import type { CellRect, TileLayer, TileMap } from '@tileprism/core';
import { geometryOf, intersect } from '@tileprism/core/internal';
import { FrameCache } from '../gpu/frame-cache.js';
import { PixelTexture } from '../gpu/pixel-texture.js';
import { TINT_TEXELS, type TintLook, colourPatch } from './tint-colours.js';

/** About 9 MB, besides those that the last frame drew. */
const PATCHES_KEPT = 512;
/** A patch repeats a texel of its neighbours on each side, so that filtering finds no seam. */
const SIDE = TINT_TEXELS + 2;

class Patch extends PixelTexture {
  /** The cells that its colours depend on. */
  readonly reach: CellRect;
  isStale = true;

  constructor({ column, row, columns }: CellRect, step: number) {
    super(SIDE, SIDE, { autoGenerateMipmaps: false });
    const side = columns + 4 * step;
    this.reach = { column: column - 2 * step, row: row - 2 * step, columns: side, rows: side };
  }
}

/** The textures of a map's height tints, a texel to a cell or to a square of them, coloured when first seen. */
export class TintPatches {
  readonly #map: TileMap;
  readonly #cache = new FrameCache<Patch>(PATCHES_KEPT);
  readonly #stopListening: () => void;

  constructor(_renderer: unknown, { map }: { readonly map: TileMap }) {
    this.#map = map;
    this.#stopListening = geometryOf(map).changes.subscribe((change) => {
      if (change.kind === 'bounds') return;
      this.#cache.forEach((patch) => (patch.isStale ||= intersect(patch.reach, change.cells).columns > 0));
    });
  }

  /** Returns what gives the texture of a square of `TINT_TEXELS` times `step` cells. */
  of(look: TintLook, layers: readonly TileLayer[], step: number): (cells: CellRect) => PixelTexture {
    const map = this.#map;
    const ramp = look.rampFor(map.grid.cellHeight);
    const name = JSON.stringify([look, ramp, layers.map((layer) => map.layers.indexOf(layer)), step]);
    return (cells) => {
      // Its part of an infinite map may grow.
      const key = [name, cells.column, cells.row, Object.values(intersect(cells, map.bounds))].join();
      const patch = this.#cache.get(key, () => new Patch(cells, step));
      if (patch.isStale) {
        colourPatch(patch.pixels.data, map, layers, look, cells);
        patch.changed(0, SIDE * SIDE);
        patch.isStale = false;
      }
      return patch;
    };
  }

  nextFrame(views: number): void {
    this.#cache.nextFrame(views);
  }

  destroy(): void {
    this.#stopListening();
    this.#cache.drop();
  }
}
