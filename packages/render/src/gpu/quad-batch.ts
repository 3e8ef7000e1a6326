import type { Point } from '@tileprism/core';
import { Buffer, BufferUsage, Geometry } from 'pixi.js';
import { QuadClipper } from '../optics/quad-clipper.js';
import type { Quad } from '../optics/quad.js';
import { keepLoaded } from './keep-loaded.js';
import type { Skin } from './skin.js';

/** In 32-bit words: position (4), texture coordinates (2), colour (1), cells (1). */
const VERTEX_WORDS = 8;
const QUAD_WORDS = 4 * VERTEX_WORDS;
const QUAD_LIGHTS = 4 * 2;
export const QUAD_INDICES = 6;

/** Quads that one call draws. */
export class Run {
  quads = 0;
  /** The run's first index, once the batch has been uploaded. */
  start = 0;
  /** How many of its quads have been given their indices. */
  indexed = 0;
}

/** All the quads of a frame in one buffer. Runs may be added to in any order: the indices sort them out. */
export class QuadBatch {
  /** While this is set, vertices also hold where they take their light, counted from this point of the world. */
  lightOrigin: Point | undefined;
  readonly #geometry: Geometry;
  #lit: { geometry: Geometry; buffer: Buffer } | undefined;
  #lights = new Float32Array(0);
  readonly #vertexBuffer: Buffer;
  readonly #indexBuffer: Buffer;
  readonly #clipper = new QuadClipper();
  readonly #runOfQuad: Run[] = [];
  /** The quads in the order in which their runs draw them. */
  #sequence = new Int32Array(256);
  #floats = new Float32Array(256 * QUAD_WORDS);
  #words = new Uint32Array(this.#floats.buffer);
  #indices = new Uint32Array(256 * QUAD_INDICES);
  #quads = 0;

  constructor() {
    const buffer = new Buffer({ data: this.#floats, usage: BufferUsage.VERTEX | BufferUsage.COPY_DST });
    const stride = VERTEX_WORDS * 4;
    this.#vertexBuffer = buffer;
    this.#indexBuffer = new Buffer({ data: this.#indices, usage: BufferUsage.INDEX | BufferUsage.COPY_DST });
    this.#geometry = new Geometry({
      attributes: {
        aPosition: { buffer, stride, offset: 0, format: 'float32x4' },
        aUv: { buffer, stride, offset: 16, format: 'float32x2' },
        aColour: { buffer, stride, offset: 24, format: 'unorm8x4' },
        aCells: { buffer, stride, offset: 28, format: 'unorm8x4' },
      },
      indexBuffer: this.#indexBuffer,
    });
    keepLoaded(this.#geometry);
  }

  get geometry(): Geometry {
    return this.lightOrigin ? this.#withLight().geometry : this.#geometry;
  }

  get quads(): number {
    return this.#quads;
  }

  clear(): void {
    this.#quads = 0;
  }

  add(run: Run, quad: Quad, skin: Skin): void {
    if (this.#clipper.isNeeded(quad)) {
      this.addSlice(run, quad, skin, -Infinity, Infinity);
      return;
    }
    const start = this.#reserve(run);
    const floats = this.#floats;
    const words = this.#words;
    const { corners } = quad;
    const { cells } = skin;
    for (let from = 0, at = start; from < 16; from += 4, at += VERTEX_WORDS) {
      floats[at] = corners[from]!;
      floats[at + 1] = corners[from + 1]!;
      floats[at + 2] = corners[from + 2]!;
      floats[at + 3] = corners[from + 3]!;
      words[at + 7] = cells;
    }
    floats[start + 4] = floats[start + 3 * VERTEX_WORDS + 4] = skin.left;
    floats[start + VERTEX_WORDS + 4] = floats[start + 2 * VERTEX_WORDS + 4] = skin.right;
    floats[start + 5] = floats[start + VERTEX_WORDS + 5] = skin.top;
    floats[start + 2 * VERTEX_WORDS + 5] = floats[start + 3 * VERTEX_WORDS + 5] = skin.bottom;
    words[start + 6] = words[start + VERTEX_WORDS + 6] = skin.topColour;
    words[start + 2 * VERTEX_WORDS + 6] = words[start + 3 * VERTEX_WORDS + 6] = skin.bottomColour;
    if (!this.lightOrigin) return;
    for (let corner = 0; corner < 4; corner++) {
      this.#light(start + corner * VERTEX_WORDS, skin, (corner ^ (corner >> 1)) & 1, corner >> 1);
    }
  }

  /** Adds the part of a quad that is in sight between two distances from the eye, as a fan of smaller ones. */
  addSlice(run: Run, quad: Quad, skin: Skin, from: number, to: number): void {
    const count = this.#clipper.clip(quad, from, to);
    const { points } = this.#clipper;
    for (let skipped = 0; skipped + 2 < count; skipped += 2) {
      for (let corner = 0, at = this.#reserve(run); corner < 4; corner++, at += VERTEX_WORDS) {
        const point = corner === 0 ? 0 : Math.min(skipped + corner, count - 1);
        const u = points[2 * point]!;
        const v = points[2 * point + 1]!;
        for (let part = 0; part < 4; part++) this.#floats[at + part] = quad.blend(part, u, v);
        this.#dress(at, skin, u, v);
      }
    }
  }

  runOf(quad: number): Run {
    return this.#runOfQuad[quad]!;
  }

  /** Gives a quad to another run, and another place in the batch's order. Every place must end up with one quad. */
  move(quad: number, run: Run, place: number): void {
    this.#runOfQuad[quad]!.quads--;
    this.#runOfQuad[quad] = run;
    this.#sequence[place] = quad;
    run.quads++;
  }

  /** The same within its run. */
  place(quad: number, place: number): void {
    this.#sequence[place] = quad;
  }

  /** Sends the quads to the GPU, and sets the `start` of each draw that is a run. */
  upload(draws: readonly object[]): void {
    if (this.#quads === 0) return;
    let start = 0;
    for (const run of draws) {
      if (!(run instanceof Run)) continue;
      run.start = start;
      start += run.quads * QUAD_INDICES;
    }
    const indices = this.#indices;
    const sequence = this.#sequence;
    const runOfQuad = this.#runOfQuad;
    const count = this.#quads;
    for (let place = 0; place < count;) {
      const run = runOfQuad[sequence[place]!]!;
      const first = place;
      let at = run.start + run.indexed * QUAD_INDICES;
      for (; place < count && runOfQuad[sequence[place]!] === run; place++, at += QUAD_INDICES) {
        const vertex = sequence[place]! * 4;
        indices[at] = indices[at + 3] = vertex;
        indices[at + 1] = vertex + 1;
        indices[at + 2] = indices[at + 4] = vertex + 2;
        indices[at + 5] = vertex + 3;
      }
      run.indexed += place - first;
    }
    this.#vertexBuffer.setDataWithSize(this.#floats, this.#quads * QUAD_WORDS, true);
    this.#indexBuffer.setDataWithSize(indices, this.#quads * QUAD_INDICES, true);
    if (this.lightOrigin) this.#withLight().buffer.setDataWithSize(this.#lights, this.#quads * QUAD_LIGHTS, true);
  }

  destroy(): void {
    this.#lit?.buffer.destroy();
    this.#lit?.geometry.destroy();
    this.#geometry.destroy(true);
  }

  #withLight(): { geometry: Geometry; buffer: Buffer } {
    if (this.#lit) return this.#lit;
    const buffer = new Buffer({ data: this.#lights, usage: BufferUsage.VERTEX | BufferUsage.COPY_DST });
    const attributes = { ...this.#geometry.attributes, aLight: { buffer, format: 'float32x2' } } as const;
    return (this.#lit = { geometry: keepLoaded(new Geometry({ attributes, indexBuffer: this.#indexBuffer })), buffer });
  }

  /** Makes room for a quad, and returns its first word. */
  #reserve(run: Run): number {
    if (this.#quads * QUAD_WORDS === this.#floats.length) this.#grow();
    this.#runOfQuad[this.#quads] = run;
    this.#sequence[this.#quads] = this.#quads;
    run.quads++;
    return this.#quads++ * QUAD_WORDS;
  }

  /** Writes all but the position of a vertex that lies a share `u` across its quad and `v` down. */
  #dress(at: number, skin: Skin, u: number, v: number): void {
    this.#floats[at + 4] = skin.left + u * (skin.right - skin.left);
    this.#floats[at + 5] = skin.top + v * (skin.bottom - skin.top);
    this.#words[at + 6] = v === 0 ? skin.topColour : skin.bottomColour;
    this.#words[at + 7] = skin.cells;
    if (this.lightOrigin) this.#light(at, skin, u, v);
  }

  #light(word: number, { lit }: Skin, u: number, v: number): void {
    const at = (word / VERTEX_WORDS) * 2;
    if (at >= this.#lights.length) {
      const lights = new Float32Array((this.#floats.length / QUAD_WORDS) * QUAD_LIGHTS);
      lights.set(this.#lights);
      this.#lights = lights;
    }
    this.#lights[at] = lit[0]! - this.lightOrigin!.x + u * lit[2]! + v * lit[4]!;
    this.#lights[at + 1] = lit[1]! - this.lightOrigin!.y + u * lit[3]! + v * lit[5]!;
  }

  #grow(): void {
    const words = new Uint32Array(this.#words.length * 2);
    words.set(this.#words);
    const sequence = new Int32Array(this.#sequence.length * 2);
    sequence.set(this.#sequence);
    this.#sequence = sequence;
    this.#words = words;
    this.#floats = new Float32Array(words.buffer);
    this.#indices = new Uint32Array(this.#indices.length * 2);
  }
}
