import type { BlendMode, Layer } from '@tileprism/core';
import type { Quad } from '../optics/quad.js';
import type { Fog } from '../painter.js';
import type { Sampling } from '../sampling.js';
import type { GroundPage } from './ground-page.js';
import type { PixelTexture } from './pixel-texture.js';
import { QuadBatch, Run, type Skin } from './quad-batch.js';
import type { Swatch } from './swatches/swatch.js';
import type { TileMesh } from './tilemap-chunk.js';

/**
 * `write` hides what comes later and lies behind, `test` can be hidden so, `hidden` shows only where `test` would not,
 * and `none` takes no part.
 */
export type Depth = 'none' | 'test' | 'hidden' | 'write';

/** A colour that fog leaves alone, a colour, a page of the sprite atlas, a page of the ground, one ground slot, or a swatch. */
export type Material = 'backdrop' | 'plain' | PixelTexture | GroundPage | 'tile' | Swatch;

export class QuadDraw extends Run {
  readonly material: Material;
  readonly depth: Depth;
  readonly blend: BlendMode;

  constructor(material: Material, depth: Depth, blend: BlendMode) {
    super();
    this.material = material;
    this.depth = depth;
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
  readonly draws: QuadDraw[] = [];
  fog: Fog | undefined;
  sampling: Sampling = 'crisp';
  /** Quads that write depth may be drawn in any order, so those with one material share a call. */
  readonly #unordered = new Map<Material, QuadDraw>();
  #latest: QuadDraw | undefined;
  /** The first quad of each group, and the one after the last group. */
  #groupStarts = new Int32Array(256);
  /** While groups are added, their quads wait in one draw of each kind. */
  readonly #waiting: QuadDraw[] = [];
  #isGrouping = false;

  clear(): void {
    this.batch.clear();
    this.draws.length = 0;
    this.fog = undefined;
    this.#isGrouping = false;
    this.#unordered.clear();
    this.#latest = undefined;
  }

  addQuad(material: Material, depth: Depth, quad: Quad, skin: Skin, blend: BlendMode = 'normal'): void {
    if (this.#latest?.material !== material || this.#latest.depth !== depth || this.#latest.blend !== blend)
      this.#latest = this.#drawFor(material, depth, blend);
    this.batch.add(this.#latest, quad, skin);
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
          draw = this.#drawFor(waiting.material, waiting.depth, waiting.blend);
        kind = waiting;
        batch.move(quad, draw!, place++);
      }
    }
    this.#latest = draw;
  }

  #waitingDraw(material: Material, depth: Depth, blend: BlendMode): QuadDraw {
    for (const draw of this.#waiting) {
      if (draw.material === material && draw.depth === depth && draw.blend === blend) return draw;
    }
    return (this.#waiting[this.#waiting.length] = new QuadDraw(material, depth, blend));
  }

  #drawFor(material: Material, depth: Depth, blend: BlendMode): QuadDraw {
    if (this.#isGrouping) return this.#waitingDraw(material, depth, blend);
    if (depth !== 'write') this.#unordered.clear();
    let draw = this.#unordered.get(material);
    if (!draw) this.draws.push((draw = new QuadDraw(material, depth, blend)));
    if (depth === 'write') this.#unordered.set(material, draw);
    return draw;
  }
}
