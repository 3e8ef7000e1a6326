import type { ImageRef, Point } from '../image.js';
import { type Colour, type Properties, createProperties } from './properties.js';
import type { StatedTraits } from './traits.js';

/**
 * What every kind of layer has. A map lists its layers flat, so `visible`, `opacity`, `tint`, `offset`,
 * `parallax` and `traits` already include those of the enclosing groups.
 */
export interface LayerSettings {
  readonly id: number;
  readonly name: string;
  readonly class: string;
  /** A hidden layer is not drawn, but its solid tiles still block. */
  readonly visible: boolean;
  readonly opacity: number;
  /** Multiplies the layer's colours. */
  readonly tint: Colour;
  /** In the editor's screen pixels. It moves the picture, not the collisions. */
  readonly offset: Point;
  /** How fast the layer scrolls, 1 being with the map. */
  readonly parallax: Point;
  readonly properties: Properties;
  readonly traits: StatedTraits;
  /** The group that holds the layer. */
  readonly group?: LayerSettings;
}

export abstract class BaseLayer implements LayerSettings {
  readonly id: number;
  readonly name: string;
  readonly class: string;
  visible: boolean;
  opacity: number;
  tint: Colour;
  readonly offset: Point;
  readonly parallax: Point;
  readonly properties: Properties;
  readonly traits: StatedTraits;
  readonly group?: LayerSettings;

  constructor(settings: Partial<LayerSettings>) {
    this.id = settings.id ?? 0;
    this.name = settings.name ?? '';
    this.class = settings.class ?? '';
    this.visible = settings.visible ?? true;
    this.opacity = settings.opacity ?? 1;
    this.tint = settings.tint ?? { rgb: 0xffffff, alpha: 1 };
    this.offset = settings.offset ?? { x: 0, y: 0 };
    this.parallax = settings.parallax ?? { x: 1, y: 1 };
    this.properties = settings.properties ?? createProperties();
    this.traits = settings.traits ?? {};
    this.group = settings.group;
  }
}

export interface ImageLayerOptions extends Partial<LayerSettings> {
  readonly image?: ImageRef;
  readonly repeatX?: boolean;
  readonly repeatY?: boolean;
}

/** One picture, with its top-left at the layer's offset. */
export class ImageLayer extends BaseLayer {
  readonly kind = 'image';
  readonly image?: ImageRef;
  readonly repeatX: boolean;
  readonly repeatY: boolean;

  constructor(options: ImageLayerOptions) {
    super(options);
    this.image = options.image;
    this.repeatX = options.repeatX ?? false;
    this.repeatY = options.repeatY ?? false;
  }
}
