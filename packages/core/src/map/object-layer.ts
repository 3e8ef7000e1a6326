import { record, refuse } from '../checks/arguments.js';
import { optionCheck } from '../checks/option-check.js';
import { HAS_CHANGING_MAPS, refuseWithout } from '../checks/optional-parts.js';
import { ownAccessors } from '../checks/own-accessors.js';
import type { Point } from '../maths/rect.js';
import { BaseLayer, LAYER_SETTINGS, type LayerSettings } from './layer.js';
import { addObject, createLooseObject } from './object-additions.js';
import type { ObjectEditor } from './object-editor.js';
import { type ObjectChanges, type ObjectOptions, withChanges } from './object-options.js';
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

/** Something placed freely on a map: a spawn point, an area, a tree. Change it with `layer.update`. */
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
  readonly objects?: readonly MapObject[];
  readonly drawOrder?: 'topdown' | 'index';
  readonly colour?: Colour;
}

const checkOptions = /* @__PURE__ */ optionCheck<ObjectLayerOptions>({
  ...LAYER_SETTINGS,
  objects: true,
  drawOrder: true,
  colour: true,
});

/** Makes a layer's changes go through its map. */
export let adoptObjects: (layer: ObjectLayer, owner: ObjectEditor) => void;

/** A number by which one of a layer's objects sorts as it does in `layer.objects`. */
export let rankOf: (layer: ObjectLayer, object: MapObject) => number;

/** Puts an object in a layer's list, or without a rank takes it out. It tells nobody. */
export let setRank: (layer: ObjectLayer, object: MapObject, rank: number | undefined) => void;

/** Objects that lie freely. Collisions, lamps, views and saves follow its changes, which cost the same however many it has. */
export class ObjectLayer extends BaseLayer {
  static #accessors: PropertyDescriptorMap | undefined;

  static {
    adoptObjects = (layer, owner) => {
      // Ranks that another map gave out mean nothing in this one.
      layer.#list = layer.objects;
      layer.#ranks = undefined;
      layer.#topRank = layer.#list.length - 1;
      layer.#owner = owner;
    };
    rankOf = (layer, object) => layer.#ranked().get(object)!;
    setRank = (layer, object, rank) => {
      layer.#ranked().delete(object);
      if (rank !== undefined) {
        layer.#ranks!.set(object, rank);
        layer.#isInOrder &&= rank > layer.#topRank;
        layer.#topRank = Math.max(layer.#topRank, rank);
      }
      layer.#list = undefined;
    };
  }

  readonly kind = 'objects';
  /** `topdown` draws objects by their y; `index` in the order of the list. */
  readonly drawOrder: 'topdown' | 'index';
  /** In which the editor outlines the shapes. */
  readonly colour?: Colour;
  /** Either of these two is made from the other when it is needed. */
  #list: readonly MapObject[] | undefined;
  #ranks: Map<MapObject, number> | undefined;
  #owner: ObjectEditor | undefined;
  /** No rank is higher. */
  #topRank: number;
  /** Whether the keys of `#ranks` are in the order of their ranks, as they are unless an object was put back. */
  #isInOrder = true;

  constructor(options: ObjectLayerOptions = {}) {
    super(checkOptions("An object layer's options", options));
    Object.defineProperties(this, (ObjectLayer.#accessors ??= ownAccessors(ObjectLayer.prototype, ['objects'])));
    this.#list = [...(options.objects ?? [])];
    this.#topRank = this.#list.length - 1;
    this.drawOrder = options.drawOrder ?? 'topdown';
    this.colour = options.colour;
  }

  /** In the order of the file, and then as they were added. A change replaces the list, so a loop over it may remove. */
  get objects(): readonly MapObject[] {
    if (this.#list) return this.#list;
    if (!this.#isInOrder) this.#ranks = new Map([...this.#ranks!].toSorted(([, a], [, b]) => a - b));
    this.#isInOrder = true;
    return (this.#list = [...this.#ranks!.keys()]);
  }

  has(object: MapObject): boolean {
    return this.#ranked().has(object);
  }

  /**
   * Makes an object, with an id of its own, and returns it. Given one that the map has or once had, it moves that one to
   * the end of this layer instead. `layer.add({ ...object, x, y })` makes a copy.
   *
   * @example
   * const wall = layer.add({ x: 32, y: 0, width: 16, height: 64, traits: { solid: true } });
   * const tree = layer.add({ x: 80, y: 48, shape: { kind: 'tile', id: 7 } });
   */
  add(object: ObjectOptions | MapObject): MapObject {
    if (HAS_CHANGING_MAPS && this.#owner) return addObject(this.#owner, this, object);
    const added = HAS_CHANGING_MAPS ? createLooseObject(object) : refuseWithout('changingMaps', 'layer.add');
    setRank(this, added, this.#topRank + 1);
    return added;
  }

  /**
   * Moves or changes one of its objects, which stays the same object. It is there at once, and neither pushes nor
   * carries actors: a moving platform is a `kinematic` actor.
   */
  update(given: MapObject, changes: ObjectChanges): void {
    const object = this.#owner?.recall(given, this) ?? given;
    if (!this.has(object)) refuse('object', `one of those on the layer "${this.name}"`, object);
    const fields = HAS_CHANGING_MAPS ? withChanges(object, changes) : refuseWithout('changingMaps', 'layer.update');
    if (this.#owner) this.#owner.put(object, this, { layer: this, rank: rankOf(this, object), fields });
    else Object.assign(object, fields);
  }

  /** Takes an object away, and says whether the layer had it. */
  remove(given: MapObject): boolean {
    if (!HAS_CHANGING_MAPS) refuseWithout('changingMaps', 'layer.remove');
    const object = this.#owner?.recall(given, this) ?? given;
    if (!this.has(record('object', object))) return false;
    if (this.#owner) this.#owner.put(object, this, { layer: undefined, rank: 0, fields: object });
    else setRank(this, object, undefined);
    return true;
  }

  #ranked(): Map<MapObject, number> {
    return (this.#ranks ??= new Map(this.objects.map((object, rank) => [object, rank])));
  }
}
