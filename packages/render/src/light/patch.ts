import type { Lamp } from './lamp.js';
import type { Shelter } from './shelter.js';

/** Texels along the side of a patch: the square by which a light map is worked out. */
export const PATCH = 32;

/** The light that is there without lamps, as `0xRRGGBB`. */
export interface Ambience {
  readonly ambient: number;
  readonly indoors: number;
}

/**
 * Adds lamps up on one patch. They brighten each channel by a share of what the ambient light lacks of white, so they
 * fade as the day dawns. A byte holds half the result, which leaves room for twice the art's own colour.
 */
export class PatchMixer {
  readonly #sums = new Float32Array(3 * PATCH * PATCH);
  #hasLamps = false;

  /** Adds the part of a lamp that falls on the patch whose corner is at this texel. */
  add(lamp: Lamp, left: number, top: number): void {
    const fromX = Math.max(lamp.left, left);
    const toX = Math.min(lamp.left + lamp.width, left + PATCH);
    const toY = Math.min(lamp.top + lamp.height, top + PATCH);
    if (fromX >= toX) return;
    lamp.cast();
    this.#hasLamps = true;
    const sums = this.#sums;
    const { texels } = lamp;
    const { colour, strength } = lamp.light!;
    const red = ((colour >> 16) * strength) / 255 ** 2;
    const green = (((colour >> 8) & 255) * strength) / 255 ** 2;
    const blue = ((colour & 255) * strength) / 255 ** 2;
    for (let y = Math.max(lamp.top, top); y < toY; y++) {
      let from = (y - lamp.top) * lamp.width + fromX - lamp.left;
      for (let x = fromX, at = 3 * ((y - top) * PATCH + fromX - left); x < toX; x++, at += 3) {
        const brightness = texels[from++]!;
        if (brightness === 0) continue;
        sums[at]! += brightness * red;
        sums[at + 1]! += brightness * green;
        sums[at + 2]! += brightness * blue;
      }
    }
  }

  /** Writes the patch as RGBA into rows of `stride` texels, from texel `start`, and is then ready for another. */
  finish({ ambient, indoors }: Ambience, shelter: Shelter, words: Uint32Array, start: number, stride: number): void {
    const sums = this.#sums;
    const isEven = !this.#hasLamps && typeof shelter === 'number';
    let red = 0;
    let green = 0;
    let blue = 0;
    let last = -1;
    for (let y = 0, texel = 0; y < PATCH; y++) {
      for (let x = 0, at = start + y * stride; x < PATCH; x++, at++, texel++) {
        const inside = typeof shelter === 'number' ? shelter : shelter[texel]!;
        if (inside !== last) {
          last = inside;
          red = mixChannel(ambient >> 16, indoors >> 16, inside);
          green = mixChannel(ambient >> 8, indoors >> 8, inside);
          blue = mixChannel(ambient, indoors, inside);
        }
        // Every platform with WebGL is little-endian.
        words[at] =
          Math.min((red + (255 - red) * sums[3 * texel]! + 1) / 2, 255) |
          (Math.min((green + (255 - green) * sums[3 * texel + 1]! + 1) / 2, 255) << 8) |
          (Math.min((blue + (255 - blue) * sums[3 * texel + 2]! + 1) / 2, 255) << 16) |
          (255 << 24);
        if (!isEven) continue;
        words.fill(words[at]!, at, at + PATCH);
        break;
      }
    }
    if (this.#hasLamps) sums.fill(0);
    this.#hasLamps = false;
  }
}

/** Between the lowest bytes of two colours. */
function mixChannel(outdoors: number, indoors: number, inside: number): number {
  return (((outdoors & 255) * (255 - inside) + (indoors & 255) * inside + 127) / 255) | 0;
}
