import { Flip, type Frame, type FrameLayer } from '@tileprism/core';
import { type Pixels, alphaOf, cut } from './pixels.js';
import { createContext, pixelsOf } from './canvas.js';

/** A copy of a sheet's frame, turned back if the image holds it on its side, and with its layers merged. */
export function cutFrame(source: Pixels, frame: Frame): Pixels {
  if (frame.layers) return mergeLayers(source, frame, frame.layers);
  if (!frame.rotated) return cut(source, frame);
  return cut(source, { ...frame, width: frame.height, height: frame.width }, Flip.diagonal | Flip.vertical);
}

/** Whether all of a frame lies inside its image. */
export function liesWithin(source: Pixels, frame: Frame): boolean {
  const whole = frame.rotated ? { ...frame, width: frame.height, height: frame.width } : frame;
  return (frame.layers ?? [whole]).every(
    ({ x, y, width, height }) => x + width <= source.width && y + height <= source.height,
  );
}

function mergeLayers(source: Pixels, { width, height }: Frame, layers: readonly FrameLayer[]): Pixels {
  const context = createContext(Math.max(width, 1), Math.max(height, 1));
  for (const layer of layers) {
    const part = cut(source, layer);
    const scratch = createContext(part.width, part.height);
    scratch.putImageData(toImageData(part), 0, 0);
    const { offset, blendMode = 'normal' } = layer;
    context.globalCompositeOperation =
      blendMode === 'normal' ? 'source-over' : blendMode === 'add' ? 'lighter' : blendMode;
    context.drawImage(scratch.canvas, offset.x, offset.y);
  }
  return pixelsOf(context);
}

/** A canvas takes colours that are not premultiplied. */
function toImageData({ width, height, data }: Pixels): ImageData {
  const picture = new ImageData(width, height);
  for (const [index, pixel] of data.entries()) {
    const alpha = alphaOf(pixel);
    for (let channel = 0; channel < 3; channel++) {
      picture.data[4 * index + channel] = (((pixel >>> (8 * channel)) & 255) * 255) / alpha;
    }
    picture.data[4 * index + 3] = alpha;
  }
  return picture;
}
