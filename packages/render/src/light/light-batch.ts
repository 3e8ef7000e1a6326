import { FloatList } from './float-list.js';
import type { Indoors } from './indoors.js';
import type { Lamp } from './lamp.js';
import type { TexelBox } from './patch.js';

export const DATA_SHIFT = 11;
/** The width of the texture that holds a batch, in texels of four floats. */
export const DATA_WIDTH = 1 << DATA_SHIFT;
/** In floats: a little over a third of the largest texture that every device has, as the lists have spare capacity. */
const FULL = 1.5 * DATA_WIDTH ** 2;
/** Stand in for the address of a patch's `Indoors`. Nothing else has these addresses. */
const ALL_OUTDOORS = 0;
const ALL_INDOORS = 1;

/** What a quad draws, in the order of drawing. Ambient light replaces what was there, and the others add to it. */
export const QUAD_KINDS = ['AMBIENT', 'FLOOR', 'WALL_TOP'] as const;

/**
 * The quads of one pass over an atlas of light maps, with all that their shader reads. An address counts groups of four floats in
 * `data`, and 0 means none. `light.vert.glsl` reads the quads and the lamps.
 */
export class LightBatch {
  readonly data = new FloatList(16 * 4 * DATA_WIDTH);
  /** For each kind, eight numbers a quad: its box, the addresses of its lamp, wall top and indoors, and a spare. */
  readonly quads = QUAD_KINDS.map(() => new FloatList());
  // The texel that places are counted from, which keeps them exact far from the world's origin.
  originX = 0;
  originY = 0;
  #lampsStart = 0;

  get isFull(): boolean {
    return this.data.length + this.quads[1]!.length + this.quads[2]!.length > FULL;
  }

  get isEmpty(): boolean {
    return this.quads[0]!.length === 0;
  }

  clear(): void {
    this.#lampsStart = 4 * (ALL_INDOORS + 1);
    this.clearLamps();
  }

  /** Keeps what `addIndoors` added. */
  clearLamps(): void {
    this.data.length = this.#lampsStart;
    for (let kind = 0; kind < this.quads.length; kind++) this.quads[kind]!.length = 0;
  }

  /** Returns its address. Call it before adding any lamp. */
  addIndoors(indoors: Indoors): number {
    if (typeof indoors === 'boolean') return indoors ? ALL_INDOORS : ALL_OUTDOORS;
    const at = this.data.extend(indoors.length);
    this.data.values.set(indoors, at);
    this.#lampsStart = this.data.length;
    return at / 4;
  }

  /** Returns its address. Its shadow maps follow two groups later, and its wall tops come last. */
  addLamp(lamp: Lamp, { density }: { density: number }): number {
    const { data } = this;
    const { colour, strength } = lamp.light!;
    const at = data.extend(8);
    const { values } = data;
    values[at] = lamp.column - this.originX / density;
    values[at + 1] = lamp.row - this.originY / density;
    values[at + 2] = 1 / lamp.reachX;
    values[at + 3] = 1 / lamp.reachY;
    for (let channel = 0; channel < 3; channel++) {
      values[at + 4 + channel] = (((colour >> (16 - 8 * channel)) & 255) * strength) / 255;
    }
    data.append(lamp.shadowMaps);
    data.append(lamp.wallTops);
    return at / 4;
  }

  /** The box must lie within one patch. Which addresses are given decides the quad's kind. */
  addQuad({ left, top, right, bottom }: TexelBox, indoors: number, lamp: number, wallTop: number): void {
    const quads = this.quads[wallTop ? 2 : lamp ? 1 : 0]!;
    const at = quads.extend(8);
    const { values } = quads;
    values[at] = left - this.originX;
    values[at + 1] = top - this.originY;
    values[at + 2] = right - this.originX;
    values[at + 3] = bottom - this.originY;
    values[at + 4] = lamp;
    values[at + 5] = wallTop;
    values[at + 6] = indoors;
  }
}
