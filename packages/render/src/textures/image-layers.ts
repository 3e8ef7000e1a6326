import { type ImageLayer, type Layer, type Rect, TileprismError } from '@tileprism/core';
import type { Images } from '../art/images.js';
import { cut } from '../art/pixels.js';
import { PixelTexture } from '../gpu/pixel-texture.js';

export interface LayerImage {
  readonly texture: PixelTexture;
  /** The part of the texture that is one copy of the picture. */
  readonly part: Rect;
}

/** The pictures of image layers. Each has a texture to itself, so that one quad can repeat it any number of times. */
export class ImageLayers {
  readonly #images: Images;
  readonly #maxSize: number;
  readonly #byLayer = new Map<ImageLayer, LayerImage>();

  constructor(images: Images, maxSize: number) {
    this.#images = images;
    this.#maxSize = maxSize;
  }

  /** `undefined` if the layer has no image, or it has not loaded. Refuses a picture that no texture could hold. */
  get(layer: ImageLayer): LayerImage | undefined {
    return this.#byLayer.get(layer) ?? this.#add(layer);
  }

  /** Frees the textures of all other layers. */
  keepOnly(layers: readonly Layer[]): void {
    for (const [layer, { texture }] of this.#byLayer) {
      if (layers.includes(layer)) continue;
      texture.destroy();
      this.#byLayer.delete(layer);
    }
  }

  destroy(): void {
    this.keepOnly([]);
  }

  #add(layer: ImageLayer): LayerImage | undefined {
    const image = layer.image && this.#images.loaded(layer.image);
    if (!image) return undefined;
    const most = this.#maxSize;
    const { crop, repeatX, repeatY } = layer;
    const repeatsCrop = crop && (repeatX || repeatY);
    const { width, height } = repeatsCrop ? crop : image;
    if (width > most || height > most) {
      const problem = `${width} × ${height} pixels is more than this GPU can draw at once, ${most} × ${most}.`;
      throw new TileprismError('limit-exceeded', `${layer.image?.url}: ${problem} Cut it into smaller pictures.`);
    }

    const picture = repeatsCrop ? cut(image, crop) : image;
    const whole = { x: 0, y: 0, width: picture.width, height: picture.height };
    const texture = new PixelTexture(whole.width, whole.height, {
      addressModeU: repeatX ? 'repeat' : 'clamp-to-edge',
      addressModeV: repeatY ? 'repeat' : 'clamp-to-edge',
    });
    texture.paste(picture, 0, 0, whole);
    const layerImage = { texture, part: repeatsCrop ? whole : (crop ?? whole) };
    this.#byLayer.set(layer, layerImage);
    return layerImage;
  }
}
