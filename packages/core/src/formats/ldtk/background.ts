import type { ImageLayerOptions } from '../../map/image-layer.js';
import type { Files } from '../files/files.js';
import type { LevelEntry } from './project.js';

/** How a level's background image is laid, if it has one. The editor has worked out the crop and the scale. */
export function backgroundOf({ source, level, place }: LevelEntry, files: Files): ImageLayerOptions | undefined {
  const { bgRelPath, bgPos, __bgPos: layout } = source;
  if (!bgRelPath) return undefined;
  const image = files.image(bgRelPath, undefined, place.at('background'));
  const { width, height } = level;
  // The editor could not find the image when it saved.
  if (!layout) return { image, clip: { x: 0, y: 0, width, height } };

  const [x, y] = layout.topLeftPx;
  const [scaleX, scaleY] = layout.scale;
  const [left, top, cropWidth, cropHeight] = layout.cropRect;
  return {
    image,
    offset: { x, y },
    crop: { x: left, y: top, width: cropWidth, height: cropHeight },
    size: { width: cropWidth * scaleX, height: cropHeight * scaleY },
    ...(bgPos === 'Repeat' && { repeatX: true, repeatY: true, clip: { x: 0 - x, y: 0 - y, width, height } }),
  };
}
