import type { Point } from '../image.js';
import { BaseLayer, type LayerSettings } from './layer.js';
import type { Properties } from './properties.js';
import type { StatedTraits } from './traits.js';

export type ObjectShape =
  | { readonly kind: 'rectangle' | 'ellipse' | 'capsule' | 'point' }
  /** Points are relative to the object's position. */
  | { readonly kind: 'polygon' | 'polyline'; readonly points: readonly Point[] }
  | { readonly kind: 'text'; readonly text: string }
  | { readonly kind: 'tile'; readonly id: number; readonly flips: number };

/** Something placed freely on a map: a spawn point, an area, a tree. */
export interface MapObject {
  readonly id: number;
  readonly name: string;
  readonly class: string;
  /** In world pixels: the top-left of a shape, or the anchor of a tile (see `Tileset.objectAnchor`). */
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
  /** Radians, clockwise about the position. */
  readonly rotation: number;
  readonly visible: boolean;
  readonly opacity: number;
  readonly shape: ObjectShape;
  readonly properties: Properties;
  readonly traits: StatedTraits;
}

export interface ObjectLayerOptions extends Partial<LayerSettings> {
  readonly objects: readonly MapObject[];
  readonly drawOrder?: 'topdown' | 'index';
}

export class ObjectLayer extends BaseLayer {
  readonly kind = 'objects';
  /** In the order of the file. */
  readonly objects: readonly MapObject[];
  /** `topdown` draws objects by their y; `index` in the order of the list. */
  readonly drawOrder: 'topdown' | 'index';

  constructor(options: ObjectLayerOptions) {
    super(options);
    this.objects = options.objects;
    this.drawOrder = options.drawOrder ?? 'topdown';
  }
}
