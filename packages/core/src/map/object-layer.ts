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
  /** Whether the font's spacing of pairs of letters is used. */
  readonly kerning: boolean;
  /** Whether lines break at the object's width. */
  readonly wrap: boolean;
  readonly align: 'left' | 'center' | 'right' | 'justify';
  readonly verticalAlign: 'top' | 'center' | 'bottom';
}

/** A tile at its own size, with its top-left this many pixels from that of the object's picture. */
export interface TilePiece extends Point {
  /** The tile's id in the map. */
  readonly id: number;
}

/**
 * What an object is, and so what it covers if it is solid or a sensor:
 *
 * - A rectangle, an ellipse, a capsule or a polygon covers its area, rotated as in the editor. Polygons may be concave.
 * - A polyline, or a shape with no area, covers its lines, which have no thickness.
 * - A tile covers its collision shapes, or else its picture. On an isometric map that is a diamond as wide as the
 *   picture, at its foot. A tile object whose tile has shapes is solid, unless it is named for the player. If it only
 *   marks where another actor starts, give it `solid: false`.
 * - A point or a text covers nothing.
 * - An LDtk entity covers its box, or its ellipse if it is drawn as one.
 *
 * An ellipse or a capsule collides as a polygon of 16 sides round the curve, which has the same bounding box and sticks
 * out by at most 2% of the radius. Where a polygon crosses itself, the even-odd rule says what is inside, and with more
 * than 1,024 crossings only its outline counts. Objects count within 1,048,576 cells of the origin.
 */
export type ObjectShape =
  | { readonly kind: 'rectangle' | 'ellipse' | 'capsule' | 'point' }
  /** Points are relative to the object's position. */
  | { readonly kind: 'polygon' | 'polyline'; readonly points: readonly Point[] }
  | { readonly kind: 'text'; readonly text: string; readonly style: TextStyle }
  /** `pieces` are drawn in place of the stretched tile, for LDtk art that repeats or is nine-sliced. */
  | { readonly kind: 'tile'; readonly id: number; readonly flips: number; readonly pieces?: readonly TilePiece[] };

/**
 * Something placed freely on a map: a spawn point, an area, a tree. Change it with {@link ObjectLayer.update}.
 *
 * @remarks In Tiled, an object takes from its template whatever it does not state, except its id and position. If the
 * template's tile is in a tileset that the map does not list, that tileset is added to `map.tilesets`, above every id
 * that the map uses. A template that is missing or refers to itself is refused, but a missing template of a tile's
 * collision shape only gives a warning.
 *
 * In LDtk, an entity's `name` and `class` are its identifier, and `x` and `y` are its top-left with the layer's offset
 * included. One that the editor shows as a tile is a tile object with the rectangle of its picture, which some render
 * modes make smaller or larger than the entity. `properties.$box` is always the entity's own `{ x, y, width, height }`,
 * beside `$pivot` and, if it has any, `$tags`. Art that repeats or is nine-sliced is still one object, with
 * `shape.pieces`. LDtk's built-in icons have no file, so entities that wear them are plain shapes.
 */
export interface MapObject {
  /** Its number in the map. In LDtk it counts from 1 in each level. */
  readonly id: number;
  /**
   * An LDtk entity's own id, which is unique in its project and is what references to it hold.
   *
   * @example
   * const { levelIid, entityIid } = door.properties.leadsTo as { levelIid: string; entityIid: string };
   * const next = await loadMap('game.ldtk', { level: levelIid });
   * const arrival = next.objects.find((object) => object.iid === entityIid);
   */
  readonly iid?: string;
  /** As in the editor, or empty. */
  readonly name: string;
  /** As in the editor, or empty. A tile object without a class has that of its tile. */
  readonly class: string;
  /** In world pixels: the left of a shape, or the {@link Tileset.objectAnchor | anchor} of a tile. */
  readonly x: number;
  /** In world pixels: the top of a shape, or the anchor of a tile. */
  readonly y: number;
  /** In pixels. */
  readonly width: number;
  /** In pixels. */
  readonly height: number;
  /** Radians, clockwise about the position. */
  readonly rotation: number;
  /** A hidden object is not drawn, but blocks all the same. */
  readonly visible: boolean;
  /** From 0, clear, to 1. */
  readonly opacity: number;
  /** What kind of object it is, with its points, text or tile. */
  readonly shape: ObjectShape;
  /** Its own win over its template's, those over its tile's, and those over the members of its class. */
  readonly properties: Properties;
  /** What is stated of it. {@link TileMap.traitsOfObject} includes its tile, its layer, guesses and corrections. */
  readonly traits: StatedTraits;
}

/** What an {@link ObjectLayer} is made with. Each option is its property of that name. */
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

/**
 * Objects that lie freely. Collisions, lamps, views and saves follow its changes, which cost the same however many it
 * has.
 *
 * An object neither pushes nor carries. An actor that it lands on can walk out, and one that stood on it falls. A
 * change shows in the next frame. An object that keeps moving is left out of pop-up, and stands as a billboard until it
 * has been still for 30 frames.
 *
 * A snapshot holds only what the game has changed, and a rollback brings back the very objects and layers. After
 * loading a save, look up added ones again by name or `id`.
 */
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

  /** Tells it from the other kinds of layer. */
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

  /**
   * In the order of the file, and then as they were added. A change replaces the list, so a loop over it may remove. It
   * is made again when next read, so read it once before removing thousands.
   */
  get objects(): readonly MapObject[] {
    if (this.#list) return this.#list;
    if (!this.#isInOrder) this.#ranks = new Map([...this.#ranks!].toSorted(([, a], [, b]) => a - b));
    this.#isInOrder = true;
    return (this.#list = [...this.#ranks!.keys()]);
  }

  /** Whether an object is on this layer now. */
  has(object: MapObject): boolean {
    return this.#ranked().has(object);
  }

  /**
   * Makes an object, with an id of its own, and returns it. Given one that the map has or once had, it moves that one
   * to the end of this layer instead. `layer.add({ ...object, x, y })` makes a copy.
   *
   * It has the `traits` that you give it, over those of its tile, layer and group, and corrections apply. Its name and
   * `properties` state nothing, and the `traits` callback of `loadMap` is not asked. It also gets what was guessed of
   * its layer, and of all the loaded objects there that have its class, name and tile or kind of shape.
   *
   * An object that is added or moved is {@link Tile.shapes | welded} alone, so it can collide up to half a pixel from
   * where a saved and reloaded map has it.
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

  /**
   * Takes an object away, and says whether the layer had it. Actors that touched it get their `separate` or `exit`
   * within the next tick.
   */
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
