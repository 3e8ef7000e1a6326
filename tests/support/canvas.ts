// Pictures on 2D canvases, for tests that run in a page.
import type { Rect, TileMap } from '@tileprism/core';
import { renderMap } from '@tileprism/render';
import type { Renderer } from 'pixi.js';
import type { Picture } from './picture.js';

type Context = OffscreenCanvasRenderingContext2D;

export function blank(width: number, height: number): Context {
  return new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true })!;
}

export function pictureOf(context: Context): Picture {
  return context.getImageData(0, 0, context.canvas.width, context.canvas.height);
}

export async function fetchPicture(url: string): Promise<Picture> {
  const bitmap = await createImageBitmap(await (await fetch(url)).blob(), { colorSpaceConversion: 'none' });
  const context = blank(bitmap.width, bitmap.height);
  context.drawImage(bitmap, 0, 0);
  return pictureOf(context);
}

/** What `renderMap` draws. */
export async function pictureOfMap(renderer: Renderer, map: TileMap, rect?: Rect): Promise<Picture> {
  const texture = await renderMap(renderer, map, rect);
  const { pixels, width, height } = renderer.extract.pixels(texture);
  texture.destroy(true);
  // A texture's colours are premultiplied, and a canvas takes them plain.
  for (let at = 0; at < pixels.length; at += 4) {
    const alpha = pixels[at + 3]!;
    if (alpha > 0 && alpha < 255)
      for (let part = at; part < at + 3; part++) pixels[part] = (pixels[part]! * 255) / alpha;
  }
  return { width, height, data: pixels };
}

export function imageDataOf({ width, height, data }: Picture): ImageData {
  return new ImageData(new Uint8ClampedArray(data), width, height);
}
