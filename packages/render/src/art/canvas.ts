import { type Pixels, packColour } from './pixels.js';

/** A canvas to read pixels back from. */
export function createContext(width: number, height: number): OffscreenCanvasRenderingContext2D {
  return new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true })!;
}

/** What a canvas shows. Pixels of the colour key become transparent. */
export function pixelsOf(context: OffscreenCanvasRenderingContext2D, colourKey?: number): Pixels {
  const { width, height } = context.canvas;
  const channels = context.getImageData(0, 0, width, height).data;
  const data = new Uint32Array(channels.buffer);
  for (let pixel = 0, at = 0; pixel < data.length; pixel++, at += 4) {
    const rgb = (channels[at]! << 16) | (channels[at + 1]! << 8) | channels[at + 2]!;
    const alpha = rgb === colourKey ? 0 : channels[at + 3]!;
    if (alpha < 255) data[pixel] = packColour(rgb, alpha / 255);
  }
  return { width, height, data };
}
