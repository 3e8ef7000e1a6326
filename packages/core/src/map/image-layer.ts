import { optionCheck } from '../checks/option-check.js';
import type { Rect } from '../maths/rect.js';
import type { ImageRef } from './image.js';
import { BaseLayer, LAYER_SETTINGS, type LayerSettings } from './layer.js';

/** What an {@link ImageLayer} is made with. Each option is its property of that name. */
export interface ImageLayerOptions extends Partial<LayerSettings> {
  readonly image?: ImageRef;
  readonly crop?: Rect;
  readonly size?: Pick<Rect, 'width' | 'height'>;
  readonly repeatX?: boolean;
  readonly repeatY?: boolean;
  readonly clip?: Rect;
}

const checkOptions = /* @__PURE__ */ optionCheck<ImageLayerOptions>({
  ...LAYER_SETTINGS,
  image: true,
  crop: true,
  size: true,
  repeatX: true,
  repeatY: true,
  clip: true,
});

/** One picture, with its top-left at the layer's offset. Only LDtk's backgrounds have a `crop`, a `size` or a `clip`. */
export class ImageLayer extends BaseLayer {
  /** Tells it from the other kinds of layer. */
  readonly kind = 'image';
  /** Absent if the author has chosen none. One that a game adds shows once its picture has loaded. */
  readonly image?: ImageRef;
  /** The part of the image that is shown, in its own pixels, which need not be whole. All of it by default. */
  readonly crop?: Rect;
  /** The size to which that part is stretched. */
  readonly size?: Pick<Rect, 'width' | 'height'>;
  /** Whether the picture repeats to the left and right. */
  readonly repeatX: boolean;
  /** Whether it repeats up and down. */
  readonly repeatY: boolean;
  /** Nothing is drawn outside this rectangle, which is measured from the picture's top-left. */
  readonly clip?: Rect;

  constructor(options: ImageLayerOptions) {
    super(checkOptions("An image layer's options", options));
    this.image = options.image;
    this.crop = options.crop;
    this.size = options.size;
    this.repeatX = options.repeatX ?? false;
    this.repeatY = options.repeatY ?? false;
    this.clip = options.clip;
  }
}
