import type { Point } from '@tileprism/core';
import { TextureSource } from 'pixi.js';
import type { Indoors } from './indoors.js';
import { PATCH, PATCH_SHIFT } from './patch.js';

/** What one square of the texture holds. */
export class Patch {
  /** Which part of the world, as its first texel, and on which level. */
  left = 0;
  top = 0;
  level = 0;
  isValid = false;
  indoors: Indoors | undefined = undefined;
  /** The address of `indoors` in the batch, while the patch is being redrawn. */
  address = 0;
}

/**
 * One texture for the light of all levels, so that a frame draws it in one pass. Each level repeats over the whole
 * texture, shifted from the others by whole `side`s. A frame shows no more than `side` of any, so they never overlap.
 */
export class LightAtlas {
  /** In texels: a power of two. */
  readonly side: number;
  readonly width: number;
  readonly height: number;
  /** A half is the art's own colour. Ten bits a channel keep the rounding small where many lamps add up. */
  readonly texture: TextureSource;
  /** For each level, the texel at which it has the world's origin. */
  readonly origins: readonly Point[];
  readonly patches: readonly Patch[];

  /** @param maxSize The longest side that a texture may have. */
  constructor(side: number, levels: number, maxSize: number) {
    const columns = Math.ceil(levels / Math.floor(maxSize / side));
    const rows = Math.ceil(levels / columns);
    const style = { scaleMode: 'linear', addressMode: 'repeat', format: 'rgb10a2unorm' } as const;
    this.side = side;
    this.width = columns * side;
    this.height = rows * side;
    this.texture = new TextureSource({ ...style, width: this.width, height: this.height, resolution: 1 });
    this.origins = Array.from({ length: levels }, (_, level) => ({
      x: Math.floor(level / rows) * side,
      y: (level % rows) * side,
    }));
    this.patches = Array.from({ length: (this.width * this.height) / PATCH ** 2 }, () => new Patch());
  }

  /** The square in which a level keeps a texel. It may hold another level, or another part of the world. */
  patchAt(x: number, y: number, level: number): Patch {
    const { width, height } = this;
    const origin = this.origins[level]!;
    const column = wrap(x + origin.x, width) >> PATCH_SHIFT;
    const row = wrap(y + origin.y, height) >> PATCH_SHIFT;
    return this.patches[row * (width >> PATCH_SHIFT) + column]!;
  }
}

/** The greatest `side` with which so many levels fit in a texture. It is a power of two. */
export function largestSideFor(levels: number, maxSize: number): number {
  return 1 << (31 - Math.clz32(maxSize / Math.ceil(Math.sqrt(levels))));
}

/** The remainder, from 0 up. */
export function wrap(texel: number, period: number): number {
  const rest = (texel % period) | 0;
  return rest < 0 ? rest + period : rest;
}
