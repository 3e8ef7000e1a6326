import type { HeightImage } from '@tileprism/core';

/** In pixels. A larger picture is scaled down first, which keeps a photograph from taking gigabytes. */
const LONGEST_SIDE = 1024;

/** Stretched over the map, black is the sea's bed and white the summit. */
export async function readHeights(file: File): Promise<HeightImage> {
  const bitmap = await createImageBitmap(file, { colorSpaceConversion: 'none' }).catch(() => {
    throw new Error('It is not a picture that this browser can read. Choose a PNG or JPEG in which white is high.');
  });
  const [width, height] = [Math.min(bitmap.width, LONGEST_SIDE), Math.min(bitmap.height, LONGEST_SIDE)];
  const context = new OffscreenCanvas(width, height).getContext('2d')!;
  context.drawImage(bitmap, 0, 0, width, height);
  bitmap.close();
  return context.getImageData(0, 0, width, height);
}
