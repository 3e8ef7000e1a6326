import { type MapObject, type ObjectLayer, rankOf } from '../../map/object-layer.js';
import type { TileMap } from '../../map/tile-map.js';
import type { GeometryChange } from '../change-feed.js';
import { BoundsForest } from '../polygons/bounds-forest.js';
import type { Bounds } from '../polygons/convex.js';
import type { ObjectShape } from '../object-outlines.js';
import { weldedShapesOf } from './welded-shapes.js';

type ObjectChange = Extract<GeometryChange, { kind: 'object' }>;

/** Things that are made from the shapes of a map's objects, found by where they are. */
export class ObjectIndex<Item extends Bounds & { readonly object: MapObject | undefined }> {
  readonly #map: TileMap;
  readonly #itemsOf: (shape: ObjectShape) => readonly Item[];
  readonly #forest: BoundsForest<Item>;
  readonly #byObject = new Map<
    MapObject | undefined,
    { readonly layer: ObjectLayer; readonly rank: number; readonly items: Item[] }
  >();

  /** @param meets Whether an item overlaps or touches an area. */
  constructor(
    map: TileMap,
    itemsOf: (shape: ObjectShape) => readonly Item[],
    meets: (item: Item, area: Bounds) => boolean,
  ) {
    this.#map = map;
    this.#itemsOf = itemsOf;
    this.#forest = new BoundsForest(meets);
    for (const layer of map.layers) {
      if (layer.kind === 'objects') for (const object of layer.objects) this.#add(layer, object);
    }
  }

  all(): Item[] {
    return [...this.#byObject.values()].flatMap(({ items }) => items);
  }

  /** Takes in a change, and gives the items that came or went. */
  follow({ layer, object, isIn }: ObjectChange): readonly Item[] {
    // An index that is made while a change is being published has the object already.
    const gone = this.#byObject.get(object)?.items ?? [];
    this.#byObject.delete(object);
    for (const item of gone) this.#forest.delete(item);
    return isIn ? gone.concat(this.#add(layer, object)) : gone;
  }

  /** The items that overlap or touch an area, in the order of `map.objects`. */
  find(area: Bounds): Item[] {
    const found = this.#forest.find(area);
    return found.length > 1 ? found.toSorted(this.#compare) : found;
  }

  #add(layer: ObjectLayer, object: MapObject): Item[] {
    const items = weldedShapesOf(this.#map, layer, object).flatMap(this.#itemsOf);
    if (items.length > 0) this.#byObject.set(object, { layer, rank: rankOf(layer, object), items });
    for (const item of items) this.#forest.add(item);
    return items;
  }

  readonly #compare = (a: Item, b: Item): number => {
    const [first, second] = [this.#byObject.get(a.object)!, this.#byObject.get(b.object)!];
    if (first === second) return first.items.indexOf(a) - first.items.indexOf(b);
    if (first.layer === second.layer) return first.rank - second.rank;
    return this.#map.layers.indexOf(first.layer) - this.#map.layers.indexOf(second.layer);
  };
}
