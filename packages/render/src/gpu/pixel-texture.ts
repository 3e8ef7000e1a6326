import type { Rect } from '@tileprism/core';
import type { TextureSourceOptions } from 'pixi.js';
import { type Pixels, createPixels, pasteExtruded } from '../art/pixels.js';
import { DataTexture } from './data-texture.js';

/** Shaders choose the level, and get sharp texels by where they read: see `sampling.glsl`. */
const FILTERING = {
  autoGenerateMipmaps: true,
  magFilter: 'linear',
  minFilter: 'linear',
  mipmapFilter: 'nearest',
} as const;

/** A texture of colours, filled a picture at a time. */
export class PixelTexture extends DataTexture {
  readonly pixels: Pixels;

  constructor(width: number, height: number, options: TextureSourceOptions = {}) {
    const pixels = createPixels(width, height);
    super(new Uint8Array(pixels.data.buffer), width, height, { ...FILTERING, ...options, format: 'rgba8unorm' });
    this.pixels = pixels;
  }

  /** Puts a picture at x, y, and fills the rest of `area` with its edges, so that no neighbour bleeds into it. */
  paste(picture: Pixels, x: number, y: number, area: Rect): void {
    pasteExtruded(this.pixels, picture, x, y, area);
    this.changed(area.y * this.pixels.width, area.height * this.pixels.width);
  }
}
