/** `0xRRGGBBAA`. */
export type Colour = number;

/** Five tones of one material, from deep shadow to highlight. Shadows lean to blue, highlights to yellow. */
export type Ramp = readonly [Colour, Colour, Colour, Colour, Colour];

export const CLEAR: Colour = 0x00000000;
export const INK: Colour = 0x261f36ff;
export const WHITE: Colour = 0xfdf8ecff;
export const SHADOW: Colour = 0x1c24484a;

export const SEA: Ramp = [0x1f5b9cff, 0x2677b4ff, 0x2f9bc6ff, 0x52c2d2ff, 0x9be5dfff];
export const SAND: Ramp = [0xa87f5aff, 0xcba66fff, 0xe3c587ff, 0xf2dca0ff, 0xfbefc4ff];
export const GRASS: Ramp = [0x337249ff, 0x4c944bff, 0x69af4eff, 0x83c053ff, 0xb0d968ff];
export const LEAF: Ramp = [0x1c4140ff, 0x256345ff, 0x388846ff, 0x5cab48ff, 0x9ad25cff];
export const PINE: Ramp = [0x19303fff, 0x1c4c4dff, 0x256b59ff, 0x3a8e64ff, 0x6cb577ff];
export const EARTH: Ramp = [0x7d5440ff, 0xa2744dff, 0xbf935dff, 0xd2aa6eff, 0xe5c58aff];
export const WOOD: Ramp = [0x432a33ff, 0x684036ff, 0x8e5c3eff, 0xb37e4cff, 0xd3a465ff];
export const STONE: Ramp = [0x3f405cff, 0x62667fff, 0x878ca0ff, 0xabafb9ff, 0xd2d2d0ff];
export const PLASTER: Ramp = [0x91807cff, 0xb5a391ff, 0xd2c2a8ff, 0xeaddc0ff, 0xfaf1d8ff];
export const RED: Ramp = [0x612739ff, 0x93353fff, 0xc24b42ff, 0xe07050ff, 0xf39f6bff];
export const BLUE: Ramp = [0x272b59ff, 0x34457fff, 0x4466a8ff, 0x5f8bc9ff, 0x90b9e3ff];
export const GOLD: Ramp = [0x7a4431ff, 0xb56c32ff, 0xe09c3aff, 0xf6c84fff, 0xfeec8cff];
export const PINK: Ramp = [0x74355fff, 0xb05482ff, 0xdf7fa1ff, 0xf5abbcff, 0xfed9d9ff];
export const VIOLET: Ramp = [0x36245cff, 0x58388cff, 0x8055bdff, 0xab84dfff, 0xd9bdf5ff];
export const AIR: Ramp = [0x7fa9d2ff, 0x97bfe0ff, 0xb4d4ebff, 0xcfe6f2ff, 0xeaf3f4ff];
export const SKIN: Ramp = [0x8a4d42ff, 0xbd7457ff, 0xe39f76ff, 0xf7c599ff, 0xffe2bcff];

/** The nearest tone to a brightness, which counts the tones from the darkest. */
export function tone(ramp: readonly Colour[], brightness: number): Colour {
  return ramp[Math.max(0, Math.min(ramp.length - 1, Math.round(brightness)))]!;
}
