import type { CellRect, TileMap } from '@tileprism/core';
import { geometryOf } from '@tileprism/core/internal';
import { Buffer, BufferUsage, Geometry } from 'pixi.js';
import { FrameCache } from '../gpu/frame-cache.js';
import type { Chunk } from './levels.js';
import { type ChunkMesh, MESH_MARGIN, Mesher, VERTEX } from './mesher.js';
import { type Pyramid, pyramidOf } from './pyramid.js';

/** Enough to turn right round at a range of 256 cells. Up to about 60 MB on hilly ground, besides what the last frame drew. */
const MESHES_KEPT = 320;

/** A chunk's triangles on the GPU. Pixi restores them from their arrays after a lost context. */
export class GpuMesh {
  readonly chunk: Chunk;
  readonly geometry: Geometry;
  readonly starts: readonly number[];
  readonly lowest: number;
  readonly highest: number;
  readonly tallestWall: number;

  constructor(chunk: Chunk, { vertices, indices, starts, lowest, highest, tallestWall }: ChunkMesh) {
    const buffer = new Buffer({ data: vertices, usage: BufferUsage.VERTEX | BufferUsage.STATIC });
    const indexBuffer = new Buffer({ data: indices, usage: BufferUsage.INDEX | BufferUsage.STATIC });
    const stride = VERTEX.size;
    this.geometry = new Geometry({
      attributes: {
        aFine: { buffer, stride, offset: VERTEX.fine, format: 'float32x4' },
        aCoarse: { buffer, stride, offset: VERTEX.coarse, format: 'float32x4' },
        aAcross: { buffer, stride, offset: VERTEX.across, format: 'sint8x4' },
        aDown: { buffer, stride, offset: VERTEX.down, format: 'sint8x4' },
        aPlace: { buffer, stride, offset: VERTEX.place, format: 'sint8x4' },
        aFace: { buffer, stride, offset: VERTEX.face, format: 'sint8x4' },
        aLeans: { buffer, stride, offset: VERTEX.leans, format: 'sint8x4' },
      },
      indexBuffer,
    });
    // The cache bounds the memory. Unloaded by Pixi while another projection is on, they would all be sent again.
    for (const resource of [this.geometry, buffer, indexBuffer]) resource.autoGarbageCollect = false;
    this.chunk = chunk;
    this.starts = starts;
    this.lowest = lowest;
    this.highest = highest;
    this.tallestWall = tallestWall;
  }

  destroy(): void {
    this.geometry.destroy(true);
  }
}

/** The meshes of one map's terrain, built when first seen and shared by its views. */
export class ChunkMeshes {
  readonly cache = new FrameCache<GpuMesh>(MESHES_KEPT);
  readonly #pyramid: Pyramid;
  readonly #mesher: Mesher;
  readonly #stopListening: () => void;
  #bounds: CellRect;

  constructor(_renderer: unknown, { map }: { readonly map: TileMap }) {
    this.#pyramid = pyramidOf(map);
    this.#mesher = new Mesher(this.#pyramid);
    this.#bounds = this.#pyramid.refresh();
    this.#stopListening = geometryOf(map).changes.subscribe((change) => {
      if (change.kind === 'ground') this.cache.drop(({ chunk }) => isNear(chunk, change.cells));
    });
  }

  /** Drops what an infinite map's growth has changed: the meshes at its old edges. */
  refresh(): void {
    const old = this.#bounds;
    this.#bounds = this.#pyramid.refresh();
    if (this.#bounds !== old)
      this.cache.drop(({ chunk }) => !isWellInside(chunk, old) || !isWellInside(chunk, this.#bounds));
  }

  get(chunk: Chunk): GpuMesh {
    return this.cache.get(
      `${chunk.level} ${chunk.column} ${chunk.row} ${chunk.columns}`,
      () => new GpuMesh(chunk, this.#mesher.mesh(chunk)),
    );
  }

  nextFrame(views: number): void {
    this.cache.nextFrame(views);
  }

  destroy(): void {
    this.#stopListening();
    this.cache.drop();
  }
}

function isNear(chunk: Chunk, { column, row, columns, rows }: CellRect): boolean {
  const margin = MESH_MARGIN << chunk.level;
  const isAcross = column < chunk.column + chunk.columns + margin && chunk.column - margin < column + columns;
  return isAcross && row < chunk.row + chunk.rows + margin && chunk.row - margin < row + rows;
}

function isWellInside(chunk: Chunk, { column, row, columns, rows }: CellRect): boolean {
  const margin = MESH_MARGIN << chunk.level;
  const isAcross = chunk.column - margin >= column && chunk.column + chunk.columns + margin <= column + columns;
  return isAcross && chunk.row - margin >= row && chunk.row + chunk.rows + margin <= row + rows;
}
