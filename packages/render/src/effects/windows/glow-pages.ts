import type { Rect } from '@tileprism/core';
import type { TextureSource } from 'pixi.js';
import type { Collage } from '../../art/collage.js';
import { cut } from '../../art/pixels.js';
import { DataTexture } from '../../gpu/data-texture.js';
import type { Picture } from '../../gpu/draw-state.js';
import { clip, createRect } from '../../maths/rect.js';
import { ChunkMeshes } from '../../meshes/chunk-meshes.js';
import type { CellAtlas } from '../../textures/cell-atlas.js';
import type { MapResource, MapTextures } from '../../textures/map-textures.js';
import type { AtlasPage, Region } from '../../textures/picture-atlas.js';
import { glowOf } from './glow-map.js';
import { findWindows } from './panes.js';

/** A frame searches at least so many pixels of wall, and more while it has spent less than so many milliseconds. */
const [FEWEST_PIXELS, FRAME_BUDGET] = [30_000, 2];

/** An emissive map that lies texel for texel over a page of the cell atlas. */
class GlowPage {
  readonly texture: DataTexture;
  readonly texels: Uint8Array;
  readonly width: number;

  constructor(page: AtlasPage, before: GlowPage | undefined) {
    const { width, height } = page.texture.pixels;
    const style = {
      autoGenerateMipmaps: true,
      magFilter: 'linear',
      minFilter: 'linear',
      mipmapFilter: 'linear',
    } as const;
    this.width = width;
    this.texels = new Uint8Array(width * height);
    this.texels.set(before?.texels ?? []);
    this.texture = new DataTexture(this.texels, width, height, { ...style, format: 'r8unorm' });
    before?.texture.destroy();
  }

  paste(glow: Uint8Array, { x, y, width, height }: Rect): void {
    for (let down = 0; down < height; down++)
      this.texels.set(glow.subarray(down * width, (down + 1) * width), (y + down) * this.width + x);
    this.texture.changed(y * this.width, height * this.width);
  }
}

/** Finds the windows in the walls of a map's buildings, as their pictures arrive in the cell atlas. */
export class GlowPages implements MapResource {
  readonly #textures: MapTextures;
  /** Only the pages that have windows. */
  readonly #pages = new Map<Picture | undefined, GlowPage>();
  #atlas: CellAtlas | undefined;
  /** How many of the atlas's collages have been searched. */
  #searched = 0;

  constructor(textures: MapTextures) {
    this.#textures = textures;
  }

  /** Searches the newest pictures. It returns whether some are left for later frames. */
  catchUp(): boolean {
    const { atlas } = this.#textures.resource(ChunkMeshes);
    if (atlas !== this.#atlas) this.destroy();
    this.#atlas = atlas;
    if (this.#searched < atlas.collages.size) this.#searchNewest(atlas);
    return this.#searched < atlas.collages.size;
  }

  /** The emissive map of a picture, if it has one. */
  find(picture: Picture | undefined): TextureSource | undefined {
    return this.#pages.get(picture)?.texture.source;
  }

  destroy(): void {
    for (const { texture } of this.#pages.values()) texture.destroy();
    this.#pages.clear();
    this.#searched = 0;
  }

  #searchNewest({ collages }: CellAtlas): void {
    const start = performance.now();
    let pixels = 0;
    for (const [collage, region] of [...collages].slice(this.#searched)) {
      if (pixels >= FEWEST_PIXELS && performance.now() - start >= FRAME_BUDGET) break;
      for (const facade of collage.facades ?? []) {
        this.#search(collage, facade, region);
        pixels += facade.width * facade.height;
      }
      this.#searched++;
    }
    for (const { texture } of this.#pages.values()) texture.current(this.#textures.renderer);
  }

  #search({ still }: Collage, facade: Rect, { page, x, y }: Region): void {
    const cell = this.#textures.map.tileHeight;
    const part = clip(facade, { x: 0, y: 0, width: still.width, height: still.height }, createRect());
    const wall = cut(still, part);
    const windows = findWindows(wall, cell);
    if (windows.length === 0) return;
    let glowPage = this.#pages.get(page);
    if (glowPage?.texels.length !== page.texture.pixels.data.length)
      this.#pages.set(page, (glowPage = new GlowPage(page, glowPage)));
    const place = { x: x + Math.round(part.x), y: y + Math.round(part.y), width: wall.width, height: wall.height };
    glowPage.paste(glowOf(wall, windows, cell), place);
  }
}
