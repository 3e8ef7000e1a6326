import { Buffer, BufferUsage, Geometry } from 'pixi.js';
import type { Quad } from '../optics/quad.js';

/** In 32-bit words: position (4), texture coordinates (2), colour (1), cells (1). */
const VERTEX_WORDS = 8;
const QUAD_WORDS = 4 * VERTEX_WORDS;
export const QUAD_INDICES = 6;

/** Quads that one call draws. */
export class Run {
  quads = 0;
  /** The run's first index, once the batch has been uploaded. */
  start = 0;
  /** How many of its quads have been given their indices. */
  indexed = 0;
}

/** How a quad is coloured. Painters reuse one, so it is writable. */
export class Skin {
  /** Texture coordinates of the quad's edges. */
  left = 0;
  top = 0;
  right = 0;
  bottom = 0;
  /** Packed as `packColour` does. */
  topColour = 0;
  bottomColour = 0;
  /** Four bytes for the shader: see `vCells` in `ground.glsl`. */
  cells = 0;

  map(left: number, top: number, right: number, bottom: number): this {
    this.left = left;
    this.top = top;
    this.right = right;
    this.bottom = bottom;
    return this;
  }

  tint(topColour: number, bottomColour = topColour): this {
    this.topColour = topColour;
    this.bottomColour = bottomColour;
    return this;
  }
}

/** All the quads of a frame in one buffer. Runs may be added to in any order: the indices sort them out. */
export class QuadBatch {
  readonly geometry: Geometry;
  readonly #vertexBuffer: Buffer;
  readonly #indexBuffer: Buffer;
  readonly #runOfQuad: Run[] = [];
  #floats = new Float32Array(256 * QUAD_WORDS);
  #words = new Uint32Array(this.#floats.buffer);
  #indices = new Uint32Array(256 * QUAD_INDICES);
  #quads = 0;

  constructor() {
    const buffer = new Buffer({ data: this.#floats, usage: BufferUsage.VERTEX | BufferUsage.COPY_DST });
    const stride = VERTEX_WORDS * 4;
    this.#vertexBuffer = buffer;
    this.#indexBuffer = new Buffer({ data: this.#indices, usage: BufferUsage.INDEX | BufferUsage.COPY_DST });
    this.geometry = new Geometry({
      attributes: {
        aPosition: { buffer, stride, offset: 0, format: 'float32x4' },
        aUv: { buffer, stride, offset: 16, format: 'float32x2' },
        aColour: { buffer, stride, offset: 24, format: 'unorm8x4' },
        aCells: { buffer, stride, offset: 28, format: 'unorm8x4' },
      },
      indexBuffer: this.#indexBuffer,
    });
  }

  clear(): void {
    this.#quads = 0;
  }

  add(run: Run, { corners }: Quad, skin: Skin): void {
    if (this.#quads * QUAD_WORDS === this.#floats.length) this.#grow();
    const floats = this.#floats;
    for (let corner = 0, at = this.#quads * QUAD_WORDS; corner < 4; corner++, at += VERTEX_WORDS) {
      for (let part = 0; part < 4; part++) floats[at + part] = corners[corner * 4 + part]!;
      floats[at + 4] = corner === 1 || corner === 2 ? skin.right : skin.left;
      floats[at + 5] = corner < 2 ? skin.top : skin.bottom;
      this.#words[at + 6] = corner < 2 ? skin.topColour : skin.bottomColour;
      this.#words[at + 7] = skin.cells;
    }
    this.#runOfQuad[this.#quads++] = run;
    run.quads++;
  }

  /** Sends the quads to the GPU, and sets each run's `start`. */
  upload(runs: readonly Run[]): void {
    if (this.#quads === 0) return;
    let start = 0;
    for (const run of runs) {
      run.start = start;
      start += run.quads * QUAD_INDICES;
    }
    const indices = this.#indices;
    for (let quad = 0; quad < this.#quads; quad++) {
      const run = this.#runOfQuad[quad]!;
      const at = run.start + run.indexed++ * QUAD_INDICES;
      indices[at] = indices[at + 3] = quad * 4;
      indices[at + 1] = quad * 4 + 1;
      indices[at + 2] = indices[at + 4] = quad * 4 + 2;
      indices[at + 5] = quad * 4 + 3;
    }
    this.#vertexBuffer.setDataWithSize(this.#floats, this.#quads * QUAD_WORDS, true);
    this.#indexBuffer.setDataWithSize(indices, this.#quads * QUAD_INDICES, true);
  }

  destroy(): void {
    this.geometry.destroy(true);
  }

  #grow(): void {
    const words = new Uint32Array(this.#words.length * 2);
    words.set(this.#words);
    this.#words = words;
    this.#floats = new Float32Array(words.buffer);
    this.#indices = new Uint32Array(this.#indices.length * 2);
  }
}
