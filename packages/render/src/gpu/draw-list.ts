import type { BlendMode, Layer, Point, Rect } from '@tileprism/core';
import type { TextureSource } from 'pixi.js';
import type { Quad } from '../optics/quad.js';
import type { Fog } from '../painter.js';
import type { Sampling } from '../sampling.js';
import type { Call, DrawCalls } from './draw-calls.js';
import { Finish } from './finish.js';
import type { GroundPage } from './ground-page.js';
import type { PixelTexture } from './pixel-texture.js';
import { QuadBatch, Run } from './quad-batch.js';
import type { Skin } from './skin.js';
import type { Swatch } from './swatches/swatch.js';
import type { TileMesh } from './tilemap-chunk.js';

/** What lamps and the ambient colour make of the world in one frame. */
export interface FrameLight {
  /** A half is the art's own colour. It is filtered, and repeats from the world's origin. */
  readonly texture: TextureSource;
  /** The world pixels after which it repeats. */
  readonly period: Point;
  /** The part of the world that it serves, which may be empty. The rest has the ambient light. */
  readonly area: Rect;
  /** The `0xRRGGBB` that multiplies the sky and the background. */
  readonly ambient: number;
}

/** A material that binds its own textures. */
export interface OwnMaterial {
  bind(calls: DrawCalls): Call;
}

/** A colour, a page of the sprite atlas, a page of the ground, one ground slot, or a swatch. */
export type Material = 'plain' | PixelTexture | GroundPage | 'tile' | Swatch | OwnMaterial;

/** Makes its own calls, at its place in the frame's order. */
export interface CustomDraw {
  readonly blend: 'normal';
  draw(calls: DrawCalls): void;
}

export type Draw = QuadDraw | MeshDraw | CustomDraw;

export class QuadDraw extends Run {
  readonly material: Material;
  /** `Finish` bits. */
  readonly finish: number;
  readonly blend: BlendMode;

  constructor(material: Material, finish: number, blend: BlendMode) {
    super();
    this.material = material;
    this.finish = finish;
    this.blend = blend;
  }
}

export interface MeshDraw {
  readonly mesh: TileMesh;
  readonly layer: Layer;
  /** The mesh's origin on screen. */
  readonly x: number;
  readonly y: number;
  readonly zoom: number;
}

/** One frame's drawing, gathered into as few calls as its order allows. */
export class DrawList {
  readonly batch = new QuadBatch();
  readonly draws: (QuadDraw | CustomDraw)[] = [];
  fog: Fog | undefined;
  /** The `0xRRGGBB` under ground that is `opaque`. */
  underlay = 0;
  sampling: Sampling = 'crisp';
  /** Quads that write depth may be drawn in any order, so those with one material share a call. */
  readonly #unordered = new Map<Material, QuadDraw[]>();
  #light: FrameLight | undefined;
  #latest: QuadDraw | undefined;
  /** The first quad of each group, and the one after the last group. */
  #groupStarts = new Int32Array(256);
  /** While groups are added, their quads wait in one draw of each kind. */
  readonly #waiting: QuadDraw[] = [];
  #isGrouping = false;

  /** Set it before the frame's first quad. `clear` leaves it. */
  get light(): FrameLight | undefined {
    return this.#light;
  }
  set light(light: FrameLight | undefined) {
    this.#light = light;
    this.batch.lightOrigin = light?.area;
  }

  clear(): void {
    this.batch.clear();
    this.draws.length = 0;
    this.fog = undefined;
    this.#isGrouping = false;
    this.#unordered.clear();
    this.#latest = undefined;
  }

  addQuad(material: Material, finish: number, quad: Quad, skin: Skin, blend: BlendMode = 'normal'): void {
    if (this.#latest?.material !== material || this.#latest.finish !== finish || this.#latest.blend !== blend)
      this.#latest = this.#drawFor(material, finish, blend);
    this.batch.add(this.#latest, quad, skin);
  }

  /** Adds the part of a quad that lies between two distances from the eye. */
  addSlice(material: Material, finish: number, quad: Quad, skin: Skin, from: number, to: number): void {
    if (this.#latest?.material !== material || this.#latest.finish !== finish || this.#latest.blend !== 'normal')
      this.#latest = this.#drawFor(material, finish, 'normal');
    this.batch.addSlice(this.#latest, quad, skin, from, to);
  }

  addCustom(draw: CustomDraw['draw']): void {
    this.#unordered.clear();
    this.#latest = undefined;
    this.draws.push({ blend: 'normal', draw });
  }

  /** Starts groups of quads whose order is given afterwards. */
  beginGroups(count: number): void {
    if (count >= this.#groupStarts.length) this.#groupStarts = new Int32Array(2 * count);
    this.#groupStarts[0] = this.batch.quads;
    this.#waiting.length = 0;
    this.#isGrouping = true;
    this.#latest = undefined;
  }

  endGroup(index: number): void {
    this.#groupStarts[index + 1] = this.batch.quads;
  }

  /** @param order The groups' indexes, from the first drawn to the last. */
  arrangeGroups(order: Int32Array, count: number): void {
    const { batch } = this;
    const starts = this.#groupStarts;
    let kind: Run | undefined;
    this.#isGrouping = false;
    // Quads of one kind can stay in the draw that they wait in.
    const only = this.#waiting.length === 1 ? this.#waiting[0] : undefined;
    let draw = only;
    if (only) this.draws.push(only);
    this.#unordered.clear();
    for (let next = 0, place = starts[0]!; next < count; next++) {
      const group = order[next]!;
      for (let quad = starts[group]!; quad < starts[group + 1]!; quad++) {
        if (only) {
          batch.place(quad, place++);
          continue;
        }
        const waiting = batch.runOf(quad);
        if (waiting !== kind && waiting instanceof QuadDraw)
          draw = this.#drawFor(waiting.material, waiting.finish, waiting.blend);
        kind = waiting;
        batch.move(quad, draw!, place++);
      }
    }
    this.#latest = draw;
  }

  #waitingDraw(material: Material, finish: number, blend: BlendMode): QuadDraw {
    for (const draw of this.#waiting) {
      if (draw.material === material && draw.finish === finish && draw.blend === blend) return draw;
    }
    return (this.#waiting[this.#waiting.length] = new QuadDraw(material, finish, blend));
  }

  #drawFor(material: Material, finish: number, blend: BlendMode): QuadDraw {
    if (this.#isGrouping) return this.#waitingDraw(material, finish, blend);
    const writes = (finish & Finish.written) !== 0;
    if (!writes) this.#unordered.clear();
    const alike = this.#unordered.get(material) ?? [];
    for (const draw of alike) if (draw.finish === finish) return draw;
    const draw = new QuadDraw(material, finish, blend);
    this.draws.splice(writes ? this.#placeBeside(draw) : this.draws.length, 0, draw);
    if (writes) this.#unordered.set(material, [...alike, draw]);
    return draw;
  }

  /** A place among the draws that have no order, next to one with the same shader, which saves setting that up again. */
  #placeBeside({ finish }: QuadDraw): number {
    for (let index = this.draws.length - 1; index >= 0; index--) {
      const other = this.draws[index];
      if (!(other instanceof QuadDraw && other.finish & Finish.written)) break;
      if (other.finish === finish) return index + 1;
    }
    return this.draws.length;
  }
}
