import type { Layer } from './layer-group.js';
import type { MapEditor } from './map-editor.js';
import { streamOf } from './map-stream.js';
import { type MapObject, type ObjectLayer, adoptObjects, rankOf, setRank } from './object-layer.js';
import type { TileMap } from './tile-map.js';

/** All that can differ about an object from one time to another. */
export interface ObjectState {
  /** `undefined` once it is removed. */
  readonly layer: ObjectLayer | undefined;
  /** A layer's objects are in the order of these. */
  readonly rank: number;
  readonly fields: MapObject;
}

/** Original objects that were drawn together, in their first order. */
export type ObjectBatch = ReadonlyMap<ObjectLayer, readonly MapObject[]>;

/** What the game puts on a layer lies above all that the map's original content has there. */
export const FIRST_ADDED_RANK = 2 ** 40;

/** Keeps track of the objects of one map, and makes every change to them. Each change costs the same however many the map has. */
export class ObjectEditor {
  readonly map: TileMap;
  /** The objects that the map was made with. */
  readonly first: ObjectBatch;
  /** The first state of each original object that differs from it now. */
  readonly changed = new Map<MapObject, ObjectState>();
  /** The layer of each object that the game has added, and has not removed. */
  readonly added = new Map<MapObject, ObjectLayer>();
  /** The id of the next object that the game adds. */
  nextId: number;
  /** What that was at first. */
  readonly firstId: number;
  readonly #editor: MapEditor;
  /** The layer of each object that has been edited, or `undefined` once it is removed. */
  readonly #homes = new WeakMap<MapObject, ObjectLayer | undefined>();
  /** Of the original objects that have come since the map was made. */
  readonly #batches = new WeakMap<MapObject, ObjectBatch>();
  readonly #made = new WeakSet<MapObject>();
  readonly #addedById = new Map<number, MapObject>();
  #nextRank = FIRST_ADDED_RANK;
  #list: readonly MapObject[] | undefined;

  constructor(editor: MapEditor) {
    const { objects, layers, editorSettings } = editor.map;
    this.map = editor.map;
    this.#editor = editor;
    this.#list = objects;
    this.first = new Map(layers.flatMap((layer) => (layer.kind === 'objects' ? [[layer, layer.objects]] : [])));
    this.nextId = this.firstId = objects.reduce(
      (next, { id }) => Math.max(next, id + 1),
      editorSettings?.nextObjectId ?? 1,
    );
  }

  /** The objects of every layer. */
  get list(): readonly MapObject[] {
    return (this.#list ??= objectsOf(this.map.layers));
  }

  adopt(layer: ObjectLayer): void {
    adoptObjects(layer, this);
  }

  /** Puts an object of the game's at the end of a new layer, in place of one that the layer was given. */
  takeIn(layer: ObjectLayer, given: MapObject, object: MapObject): void {
    setRank(layer, given, undefined);
    setRank(layer, object, this.takeRank());
    this.#homes.set(object, layer);
    this.#made.add(object);
  }

  /** Takes note that these layers have come to the map or left it. */
  followLayers(layers: readonly Layer[]): void {
    this.#list = undefined;
    for (const layer of layers) {
      if (layer.kind !== 'objects') continue;
      for (const object of layer.objects) if (this.isAdded(object)) this.#listAdded(object, layer);
    }
  }

  /** Whether the game made an object, even if it has removed it since. */
  isAdded(object: MapObject): boolean {
    return this.#made.has(object);
  }

  /** Whether an object is the map's, or once was. */
  knows(object: MapObject): boolean {
    return this.#homes.has(object) || this.layerOf(object) !== undefined;
  }

  /** The one in `added` that has this id. */
  addedWithId(id: number): MapObject | undefined {
    return this.#addedById.get(id);
  }

  /** `undefined` for an object that the game has added. */
  batchOf(object: MapObject): ObjectBatch | undefined {
    return this.isAdded(object) ? undefined : (this.#batches.get(object) ?? this.first);
  }

  noteBatch(layer: ObjectLayer, objects: readonly MapObject[]): void {
    const batch = new Map([[layer, objects]]);
    for (const object of objects) {
      this.#batches.set(object, batch);
      this.#homes.set(object, layer);
    }
  }

  /** Makes a stranger of an object that is on no layer. */
  forget(object: MapObject): void {
    this.#listAdded(object, undefined);
    for (const table of [this.changed, this.#made, this.#homes, this.#batches]) table.delete(object);
  }

  /** A rank above all others. */
  takeRank(): number {
    return this.#nextRank++;
  }

  /** See `MapStream.recall`. */
  recall(object: MapObject, layer: ObjectLayer): MapObject {
    return streamOf(this.map)?.recall(object, layer) ?? object;
  }

  /** Edits an object that is on the layer `from`, or on none. */
  put(object: MapObject, from: ObjectLayer | undefined, state: ObjectState): void {
    const editor = this.#editor;
    const { ground, layers } = editor;
    const to = state.layer && layers.now.has(state.layer) ? state.layer : undefined;
    const areas = [ground.stated.areaOf(object), ground.stated.areaFor(object, to, state.fields)].filter(
      (area) => !!area,
    );
    ground.heights();
    const moveGround = areas.length > 0 && !editor.isReplaying ? ground.watch(areas) : undefined;
    for (const recorder of editor.recorders) recorder.object(object, from);

    const first = this.changed.get(object) ?? (from && !this.isAdded(object) ? stateOf(object, from) : undefined);
    if (first && isSameState(first, state)) this.changed.delete(object);
    else if (first) this.changed.set(object, first);
    else {
      this.#made.add(object);
      if (state.fields.id !== object.id) this.#listAdded(object, undefined);
      this.#listAdded(object, state.layer, state.fields.id);
    }
    this.#homes.set(object, state.layer);
    this.place(object, from, state);
    moveGround?.();
  }

  /** The part of `put` that is no edit: it changes the layers' lists and the object, and tells the observer. */
  place(object: MapObject, from: ObjectLayer | undefined, { layer, rank, fields }: ObjectState): void {
    const { ground, layers, observer } = this.#editor;
    const isInMap = (each: ObjectLayer | undefined): each is ObjectLayer => each !== undefined && layers.now.has(each);
    const before = isInMap(from) ? observer?.placeOf(from, object) : undefined;
    if (from !== layer || (from && rankOf(from, object) !== rank)) {
      if (from) setRank(from, object, undefined);
      if (layer) setRank(layer, object, rank);
      this.#list = undefined;
    }
    Object.assign(object, fields);
    ground.stated.drop(object);
    if (isInMap(layer)) ground.stated.add(layer, object);
    observer?.objectEdited(object, before, isInMap(layer) ? layer : undefined);
  }

  /** The layer that holds an object. It need not be in the map. */
  layerOf(object: MapObject): ObjectLayer | undefined {
    if (this.#homes.has(object)) return this.#homes.get(object);
    for (const layer of this.first.keys()) if (layer.has(object)) return layer;
    return undefined;
  }

  /** Keeps `added` free of the objects of layers that the game has added and removed, which must not be held on to. */
  #listAdded(object: MapObject, layer: ObjectLayer | undefined, id = object.id): void {
    const { now, first } = this.#editor.layers;
    if (layer && (now.has(layer) || first.has(layer))) {
      this.added.set(object, layer);
      this.#addedById.set(id, object);
      return;
    }
    this.added.delete(object);
    if (this.#addedById.get(id) === object) this.#addedById.delete(id);
  }
}

export function objectsOf(layers: readonly Layer[]): MapObject[] {
  return layers.flatMap((layer) => (layer.kind === 'objects' ? layer.objects : []));
}

const sources = new WeakMap<MapObject, MapObject>();

/** The object whose state has these fields. Any other object stands for itself. */
export function sourceOf(fields: MapObject): MapObject {
  return sources.get(fields) ?? fields;
}

/** The present state of an object that is on this layer, or on none. */
export function stateOf(object: MapObject, layer: ObjectLayer | undefined): ObjectState {
  const fields = { ...object };
  sources.set(fields, object);
  return { layer, rank: layer ? rankOf(layer, object) : 0, fields };
}

export function isSameState(a: ObjectState, b: ObjectState): boolean {
  return a.layer === b.layer && (!a.layer || a.rank === b.rank) && differingFields(a.fields, b.fields).length === 0;
}

const FIELDS = [
  'id',
  'name',
  'class',
  'x',
  'y',
  'width',
  'height',
  'rotation',
  'visible',
  'opacity',
  'shape',
  'properties',
  'traits',
] as const;

export function differingFields(a: MapObject, b: MapObject): (typeof FIELDS)[number][] {
  return FIELDS.filter(
    (name) =>
      a[name] !== b[name] && (typeof a[name] !== 'object' || JSON.stringify(a[name]) !== JSON.stringify(b[name])),
  );
}
