// The one wrapper of @pixi/tilemap, which packs the layers that do not fit the grid: isometric, staggered, hexagonal
// and oblique art, and oversize, scaled and stacked tiles.

import { Tilemap, TilemapPipe } from '@pixi/tilemap';
import type { Point, Rect } from '@tileprism/core';
import type { Geometry, WebGLRenderer } from 'pixi.js';
import type { AtlasPage, Region } from './picture-atlas.js';

// The one wrapper of @pixi/tilemap. Its `Tilemap` packs and owns the tiles' vertices, but is never put on the stage:
// there it would apply a render group's transform twice, ignore tint and alpha, sample sixteen textures, and draw
// nothing at all if it was imported after the renderer started. A private pipe and our own shader avoid all that.

/** Its index buffer has 16 bits, and tiles past this many vanish without a word. */
const MAX_TILES = 16_383;

/** Tiles that one call draws. */
export interface TileMesh {
  readonly page: AtlasPage;
  readonly geometry: Geometry;
  readonly tiles: number;
  /** The editor's pixels to one of the vertices' units, which are texels. */
  readonly scale: Point;
}

/** A picture from the atlas, and the rectangle of the editor's picture that it fills. */
export interface TileQuad extends Rect {
  readonly region: Region;
  readonly opacity: number;
}

export interface TilemapChunk {
  /** The part of the editor's picture that it covers. Its vertices are measured from this corner. */
  readonly area: Rect;
  readonly meshes: readonly TileMesh[];
  destroy(): void;
}

export class TilemapPacker {
  readonly #pipe: TilemapPipe;
  #indices: Geometry['indexBuffer'] | undefined;

  constructor(renderer: WebGLRenderer) {
    // The pipe is only asked for buffers, so its adaptor, which draws, has nothing to do.
    const idleAdaptor = { init(): void {} };
    // oxlint-disable-next-line typescript/no-unsafe-type-assertion, typescript/no-unsafe-class-instance-assignment -- the constructor calls only `init`
    this.#pipe = new TilemapPipe(renderer, idleAdaptor as ConstructorParameters<typeof TilemapPipe>[1]);
    this.#pipe.checkIndexBuffer(MAX_TILES);
  }

  /** Packs quads in the order given. Each is cropped to the area, so overlaps stay in order across chunk borders. */
  build(area: Rect, quads: readonly TileQuad[]): TilemapChunk {
    const batches: { page: AtlasPage; tilemap: Tilemap; tiles: number; scale: Point }[] = [];
    for (const { region, x, y, width, height, opacity } of quads) {
      const scale = { x: width / region.width, y: height / region.height };
      const left = Math.max(x, area.x);
      const top = Math.max(y, area.y);
      const tileWidth = (Math.min(x + width, area.x + area.width) - left) / scale.x;
      const tileHeight = (Math.min(y + height, area.y + area.height) - top) / scale.y;
      if (tileWidth <= 0 || tileHeight <= 0) continue;

      let batch = batches.at(-1);
      // A `Tilemap` draws every tile at its own size, so scaled tiles get one that is scaled as a whole.
      if (
        batch?.page !== region.page ||
        batch.tiles === MAX_TILES ||
        batch.scale.x !== scale.x ||
        batch.scale.y !== scale.y
      ) {
        batches.push(
          (batch = { page: region.page, tilemap: new Tilemap(region.page.texture.source), tiles: 0, scale }),
        );
      }
      const crop = { u: region.x + (left - x) / scale.x, v: region.y + (top - y) / scale.y, tileWidth, tileHeight };
      batch.tilemap.tile(0, (left - area.x) / scale.x, (top - area.y) / scale.y, { ...crop, alpha: opacity });
      batch.tiles++;
    }

    const meshes = batches.map(({ page, tilemap, tiles, scale }) => {
      tilemap.updateBuffer(this.#pipe);
      this.#indices = tilemap.vb.indexBuffer;
      return { page, geometry: tilemap.vb, tiles, scale };
    });
    const destroy = (): void => {
      for (const { tilemap } of batches) {
        // `Tilemap.destroy` leaves the vertex buffer behind.
        const vertices = tilemap.vb.buf;
        tilemap.destroy();
        vertices.destroy();
      }
    };
    return { area, meshes, destroy };
  }

  destroy(): void {
    // The pipe disarms this buffer's `destroy`.
    this.#indices?.unload();
    this.#pipe.destroy();
  }
}
