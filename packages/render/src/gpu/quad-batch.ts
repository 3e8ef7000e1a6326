import type { Point } from '@tileprism/core';
import { Buffer, BufferUsage, Geometry } from 'pixi.js';
import { withRoomFor } from '../maths/grow.js';
import { QuadClipper } from '../maths/quad-clipper.js';
import type { Quad } from '../maths/quad.js';
import { keepLoaded } from './keep-loaded.js';
import type { QuadStyle } from './quad-style.js';

/** In 32-bit words: position (4), texture coordinates (2), colour (1), mode (1). */
const VERTEX_WORDS = 8;
const QUAD_WORDS = 4 * VERTEX_WORDS;
const QUAD_LIGHTS = 4 * 2;
const FIRST_ROOM = 256;
export const QUAD_INDICES = 6;

/** More attributes for a batch's vertices, in a buffer of their own. */
export interface VertexExtras {
  /** Gives a vertex those of the point that lies so far across and down the quad in hand. */
  write(vertex: number, across: number, down: number): void;
  upload(vertices: number): void;
  /** The batch's geometry, with these attributes too. */
  extend(geometry: Geometry): Geometry;
}

/** The quads that are projected anew in each frame, such as sprites, in one buffer. */
export class QuadBatch {
  count = 0;
  /** A number for each quad, which its draw list gives it. */
  states = new Int32Array(FIRST_ROOM);
  /** The quads in the order in which they are drawn. Only the indices follow it, so no vertex moves for a sort. */
  sequence = new Int32Array(FIRST_ROOM);
  /** Set it before the first quad is added. */
  extras: VertexExtras | undefined;
  /** While this is set, vertices also hold where they take their light, counted from this point of the world. */
  #lightOrigin: Point | undefined;
  #floats = new Float32Array(FIRST_ROOM * QUAD_WORDS);
  #words = new Int32Array(this.#floats.buffer);
  #lights = new Float32Array(0);
  #indices = new Uint32Array(FIRST_ROOM * QUAD_INDICES);
  readonly #vertexBuffer = new Buffer({ data: this.#floats, usage: BufferUsage.VERTEX | BufferUsage.COPY_DST });
  readonly #indexBuffer = new Buffer({ data: this.#indices, usage: BufferUsage.INDEX | BufferUsage.COPY_DST });
  readonly #geometry: Geometry;
  #lit: { geometry: Geometry; buffer: Buffer } | undefined;
  readonly #clipper = new QuadClipper();

  constructor() {
    const [buffer, stride] = [this.#vertexBuffer, VERTEX_WORDS * 4];
    const attributes = {
      aPosition: { buffer, stride, offset: 0, format: 'float32x4' },
      aUv: { buffer, stride, offset: 16, format: 'float32x2' },
      aColour: { buffer, stride, offset: 24, format: 'unorm8x4' },
      aMode: { buffer, stride, offset: 28, format: 'float32' },
    } as const;
    this.#geometry = keepLoaded(new Geometry({ attributes, indexBuffer: this.#indexBuffer }));
  }

  get geometry(): Geometry {
    const geometry = this.#lightOrigin ? this.#withLight().geometry : this.#geometry;
    return this.extras?.extend(geometry) ?? geometry;
  }

  clear(lightOrigin?: Point): void {
    this.count = 0;
    this.extras = undefined;
    this.#lightOrigin = lightOrigin;
  }

  add(state: number, quad: Quad, style: QuadStyle): void {
    if (!style.corners && this.#clipper.isNeeded(quad)) return this.#addClipped(state, quad, style);
    const start = this.#reserve(state);
    const floats = this.#floats;
    const words = this.#words;
    const { corners } = quad;
    const { mode } = style;
    for (let from = 0, at = start; from < 16; from += 4, at += VERTEX_WORDS) {
      floats[at] = corners[from]!;
      floats[at + 1] = corners[from + 1]!;
      floats[at + 2] = corners[from + 2]!;
      floats[at + 3] = corners[from + 3]!;
      floats[at + 7] = mode;
    }
    floats[start + 4] = floats[start + 3 * VERTEX_WORDS + 4] = style.left;
    floats[start + VERTEX_WORDS + 4] = floats[start + 2 * VERTEX_WORDS + 4] = style.right;
    floats[start + 5] = floats[start + VERTEX_WORDS + 5] = style.top;
    floats[start + 2 * VERTEX_WORDS + 5] = floats[start + 3 * VERTEX_WORDS + 5] = style.bottom;
    words[start + 6] = words[start + VERTEX_WORDS + 6] = style.topColour;
    words[start + 2 * VERTEX_WORDS + 6] = words[start + 3 * VERTEX_WORDS + 6] = style.bottomColour;
    for (let corner = 0; this.extras && corner < 4; corner++)
      this.extras.write(start / VERTEX_WORDS + corner, (corner ^ (corner >> 1)) & 1, corner >> 1);
    const origin = this.#lightOrigin;
    if (style.corners) return this.#setCorners(start, style.corners);
    if (!origin) return;
    const { lit } = style;
    const lights = this.#lights;
    for (let axis = 0, at = start / 4; axis < 2; axis++, at++) {
      const corner = lit[axis]! - (axis === 0 ? origin.x : origin.y);
      lights[at] = corner;
      lights[at + 2] = corner + lit[2 + axis]!;
      lights[at + 4] = corner + lit[2 + axis]! + lit[4 + axis]!;
      lights[at + 6] = corner + lit[4 + axis]!;
    }
  }

  upload(): void {
    const { count, sequence } = this;
    if (count === 0) return;
    const indices = this.#indices;
    for (let place = 0; place < count; place++) writeQuadIndices(indices, place * QUAD_INDICES, sequence[place]! * 4);
    this.#vertexBuffer.setDataWithSize(this.#floats, count * QUAD_WORDS, true);
    this.#indexBuffer.setDataWithSize(indices, count * QUAD_INDICES, true);
    this.extras?.upload(4 * count);
    if (this.#lightOrigin) this.#withLight().buffer.setDataWithSize(this.#lights, count * QUAD_LIGHTS, true);
  }

  destroy(): void {
    this.#lit?.buffer.destroy();
    this.#lit?.geometry.destroy();
    this.#geometry.destroy(true);
  }

  #setCorners(start: number, corners: Float64Array): void {
    const origin = this.#lightOrigin;
    for (let from = 0, at = start; from < 16; from += 4, at += VERTEX_WORDS) {
      this.#floats[at + 4] = corners[from]!;
      this.#floats[at + 5] = corners[from + 1]!;
      if (!origin) continue;
      this.#lights[at / 4] = corners[from + 2]! - origin.x;
      this.#lights[at / 4 + 1] = corners[from + 3]! - origin.y;
    }
  }

  /** Adds the part of a quad that is in sight, as a fan of smaller ones. */
  #addClipped(state: number, quad: Quad, style: QuadStyle): void {
    const count = this.#clipper.clip(quad);
    const { points } = this.#clipper;
    const { corners } = quad;
    const { lit } = style;
    const origin = this.#lightOrigin;
    for (let skipped = 0; skipped + 2 < count; skipped += 2) {
      for (let corner = 0, at = this.#reserve(state); corner < 4; corner++, at += VERTEX_WORDS) {
        const point = corner === 0 ? 0 : Math.min(skipped + corner, count - 1);
        const u = points[2 * point]!;
        const v = points[2 * point + 1]!;
        const floats = this.#floats;
        for (let part = 0; part < 4; part++) {
          const start = corners[part]!;
          floats[at + part] = start + u * (corners[4 + part]! - start) + v * (corners[12 + part]! - start);
        }
        floats[at + 4] = style.left + u * (style.right - style.left);
        floats[at + 5] = style.top + v * (style.bottom - style.top);
        this.#words[at + 6] = v === 0 ? style.topColour : style.bottomColour;
        floats[at + 7] = style.mode;
        this.extras?.write(at / VERTEX_WORDS, u, v);
        if (!origin) continue;
        this.#lights[at / 4] = lit[0]! - origin.x + u * lit[2]! + v * lit[4]!;
        this.#lights[at / 4 + 1] = lit[1]! - origin.y + u * lit[3]! + v * lit[5]!;
      }
    }
  }

  #withLight(): { geometry: Geometry; buffer: Buffer } {
    if (this.#lit) return this.#lit;
    const buffer = new Buffer({ data: this.#lights, usage: BufferUsage.VERTEX | BufferUsage.COPY_DST });
    const attributes = { ...this.#geometry.attributes, aLight: { buffer, format: 'float32x2' } } as const;
    return (this.#lit = { geometry: keepLoaded(new Geometry({ attributes, indexBuffer: this.#indexBuffer })), buffer });
  }

  /** Makes room for a quad, and returns its first word. */
  #reserve(state: number): number {
    const quad = this.count++;
    if (quad === this.states.length) this.#grow(2 * quad);
    if (this.#lightOrigin) this.#lights = withRoomFor(this.#lights, this.states.length * QUAD_LIGHTS);
    this.states[quad] = state;
    this.sequence[quad] = quad;
    return quad * QUAD_WORDS;
  }

  #grow(quads: number): void {
    this.states = withRoomFor(this.states, quads);
    this.sequence = withRoomFor(this.sequence, quads);
    // Copied as floats, a colour whose bits read as NaN could change.
    this.#words = withRoomFor(this.#words, quads * QUAD_WORDS);
    this.#floats = new Float32Array(this.#words.buffer);
    this.#indices = new Uint32Array(quads * QUAD_INDICES);
  }
}

/** Writes the two triangles of the quad whose four vertices start at `vertex`. */
export function writeQuadIndices(indices: Uint32Array, at: number, vertex: number): void {
  indices[at] = indices[at + 3] = vertex;
  indices[at + 1] = vertex + 1;
  indices[at + 2] = indices[at + 4] = vertex + 2;
  indices[at + 5] = vertex + 3;
}
