import { Buffer, BufferUsage, Geometry } from 'pixi.js';
import type { BufferPool } from '../gpu/buffer-pool.js';
import { keepLoaded } from '../gpu/keep-loaded.js';
import { VERTEX } from './face-buffer.js';

/** The vertices of all chunk meshes, as `faces.vert.glsl` reads them, with an index buffer of its own. */
export function faceGeometry({ buffer }: BufferPool, indices: Uint32Array): Geometry {
  const stride = 4 * VERTEX.words;
  const attributes = {
    aCell: { buffer, stride, offset: 4 * VERTEX.cell, format: 'sint32x2' },
    aPlace: { buffer, stride, offset: 4 * VERTEX.place, format: 'float32x3' },
    aUv: { buffer, stride, offset: 4 * VERTEX.uv, format: 'float32x2' },
    aNormal: { buffer, stride, offset: 4 * VERTEX.normal, format: 'snorm8x4' },
    aOutward: { buffer, stride, offset: 4 * VERTEX.outward, format: 'snorm8x4' },
    aLifts: { buffer, stride, offset: 4 * VERTEX.lifts, format: 'float32x3' },
  } as const;
  const indexBuffer = new Buffer({ data: indices, usage: BufferUsage.INDEX | BufferUsage.COPY_DST });
  return keepLoaded(new Geometry({ attributes, indexBuffer }));
}
