import type { Colour } from '../drawing/palette.js';
import type { Picture } from '../drawing/picture.js';

/** Seven tones of one material. Shadows lean to blue or violet, and highlights to the yellow of the sun. */
export type Tones = readonly [Colour, Colour, Colour, Colour, Colour, Colour, Colour];

export const TURF: Tones = [0x27524aff, 0x35694bff, 0x47824cff, 0x5c994eff, 0x74ab52ff, 0x92bf5aff, 0xbbd670ff];
export const OAK: Tones = [0x16303aff, 0x1c4744ff, 0x266048ff, 0x387d48ff, 0x569c47ff, 0x82ba4eff, 0xbad96aff];
export const LIME: Tones = [0x20403cff, 0x2f5c40ff, 0x497a40ff, 0x6c9a40ff, 0x95b745ff, 0xbdd058ff, 0xe3e888ff];
export const FIR: Tones = [0x132536ff, 0x173943ff, 0x1d4f4dff, 0x286856ff, 0x3b845cff, 0x5ca266ff, 0x8fc379ff];
export const BLOSSOM: Tones = [0x54304fff, 0x84446bff, 0xb25d83ff, 0xd67f99ff, 0xeba3afff, 0xf6c4c3ff, 0xfce3d8ff];
export const AMBER: Tones = [0x4f2a35ff, 0x7e3a33ff, 0xad5432ff, 0xd07734ff, 0xe69e3dff, 0xf2c153ff, 0xf9e186ff];
export const DIRT: Tones = [0x4a3238ff, 0x6b4740ff, 0x8f6649ff, 0xb08857ff, 0xc6a167ff, 0xd6b67bff, 0xe7d09aff];
export const TIMBER: Tones = [0x2e2030ff, 0x4a2e33ff, 0x66413aff, 0x865a41ff, 0xa7774dff, 0xc59860ff, 0xdfbb80ff];
export const ROCK: Tones = [0x333049ff, 0x504d65ff, 0x6f6b7dff, 0x8f8991ff, 0xaca4a1ff, 0xc6bdb0ff, 0xdfd6c2ff];
export const PAVING: Tones = [0x5c4a52ff, 0x806c66ff, 0xa38c74ff, 0xbca688ff, 0xcbb794ff, 0xd8c7a3ff, 0xe6d9b6ff];
export const LIMEWASH: Tones = [0x6b5660ff, 0x94797aff, 0xb79c8dff, 0xd1b99dff, 0xe3cfabff, 0xeedfbcff, 0xf8efd6ff];
export const ROSEWASH: Tones = [0x66404fff, 0x8f5a63ff, 0xb47873ff, 0xd09583ff, 0xe0ad94ff, 0xebc2a5ff, 0xf5dbbfff];
export const CLAY: Tones = [0x47223aff, 0x6f2c3dff, 0x983c3eff, 0xb95240ff, 0xd26e47ff, 0xe4915aff, 0xf1b67aff];
export const SLATE: Tones = [0x23244aff, 0x2f3763ff, 0x3b4e7fff, 0x4b6898ff, 0x6285adff, 0x84a5c0ff, 0xb0c9d3ff];
export const VERDIGRIS: Tones = [0x1b2f42ff, 0x214653ff, 0x2a6066ff, 0x387c78ff, 0x509888ff, 0x76b399ff, 0xa8d0b0ff];
export const PLUM: Tones = [0x2d2140ff, 0x463057ff, 0x624070ff, 0x805586ff, 0x9d709cff, 0xba92b3ff, 0xd8bacbff];
export const STRAW: Tones = [0x553433ff, 0x7d5035ff, 0xa37139ff, 0xc29441ff, 0xd9b250ff, 0xe9cc6aff, 0xf6e596ff];
export const STREAM: Tones = [0x1f4a78ff, 0x26628fff, 0x2e7ba5ff, 0x3a93b5ff, 0x55adc2ff, 0x86cdd2ff, 0xcdeee6ff];

/** A colour in shadow, which takes more red from it than blue. `depth` runs from 0 to 1. */
export function inShadow(colour: Colour, depth: number): Colour {
  const channel = (shift: number, loss: number): number =>
    Math.round(((colour >>> shift) & 0xff) * (1 - loss * depth)) * 2 ** shift;
  return channel(24, 0.62) + channel(16, 0.66) + channel(8, 0.46) + (colour & 0xff);
}

/** Casts a shadow on what has been drawn in a rectangle. */
export function castShadow(
  picture: Picture,
  left: number,
  top: number,
  width: number,
  height: number,
  depth = 0.4,
): Picture {
  return picture.rect(left, top, width, height, (x, y) => inShadow(picture.get(left + x, top + y), depth));
}
