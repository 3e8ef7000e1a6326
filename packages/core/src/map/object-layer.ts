import { optionCheck } from '../checks/option-check.js';
import type { Point } from '../maths/rect.js';
import { BaseLayer, LAYER_SETTINGS, type LayerSettings } from './layer.js';
import type { Colour, Properties } from './properties.js';
import type { StatedTraits } from './traits.js';

/** How the editor sets a text object. Views do not draw it. */
export interface TextStyle {
  readonly fontFamily: string;
  /** In pixels. */
  readonly fontSize: number;
  readonly colour: Colour;
  readonly bold: boolean;
  readonly italic: boolean;
  readonly underline: boolean;
  readonly strikeout: boolean;
  readonly kerning: boolean;
  readonly wrap: boolean;
  readonly align: 'left' | 'center' | 'right' | 'justify';
  readonly verticalAlign: 'top' | 'center' | 'bottom';
}

/** A tile at its own size, with its top-left this many pixels from that of the object's picture. */
export interface TilePiece extends Point {
  readonly id: number;
}

export type ObjectShape =
  | { readonly kind: 'rectangle' | 'ellipse' | 'capsule' | 'point' }
  /** Points are relative to the object's position. */
  | { readonly kind: 'polygon' | 'polyline'; readonly points: readonly Point[] }
  | { readonly kind: 'text'; readonly text: string; readonly style: TextStyle }
  /** `pieces` are drawn in place of the stretched tile, for LDtk art that repeats or is nine-sliced. */
  | { readonly kind: 'tile'; readonly id: number; readonly flips: number; readonly pieces?: readonly TilePiece[] };

/** Something placed freely on a map: a spawn point, an area, a tree. */
export interface MapObject {
  readonly id: number;
  /** An LDtk entity's own id, which is unique in its project and is what references to it hold. */
  readonly iid?: string;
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
  readonly colour?: Colour;
}

const checkOptions = /* @__PURE__ */ optionCheck<ObjectLayerOptions>({
  ...LAYER_SETTINGS,
  objects: true,
  drawOrder: true,
  colour: true,
});

export class ObjectLayer extends BaseLayer {
  readonly kind = 'objects';
  /** In the order of the file. */
  readonly objects: readonly MapObject[];
  /** `topdown` draws objects by their y; `index` in the order of the list. */
  readonly drawOrder: 'topdown' | 'index';
  /** In which the editor outlines the shapes. */
  readonly colour?: Colour;

  constructor(options: ObjectLayerOptions) {
    super(checkOptions("An object layer's options", options));
    this.objects = options.objects;
    this.drawOrder = options.drawOrder ?? 'topdown';
    this.colour = options.colour;
  }
}
