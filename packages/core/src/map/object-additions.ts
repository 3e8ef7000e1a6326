import { record } from '../checks/arguments.js';
import type { ObjectEditor } from './object-editor.js';
import type { MapObject, ObjectLayer } from './object-layer.js';
import { type ObjectOptions, createObject, withBoxMoved } from './object-options.js';
import { tileOf } from './trait-sources.js';

/** The objects that were added to layers in no map. A map that takes such a layer takes these very objects. */
const looseObjects = /* @__PURE__ */ new WeakSet<MapObject>();

/** The object that each map's game last copied, as it often makes many copies of one. */
const lastCopied = /* @__PURE__ */ new WeakMap<ObjectEditor, MapObject | undefined>();

/** An object for a layer that is in no map. */
export function createLooseObject(options: ObjectOptions): MapObject {
  const object = createObject(options);
  looseObjects.add(object);
  return object;
}

/** `layer.add` for a layer of a map. */
export function addObject(editor: ObjectEditor, layer: ObjectLayer, given: ObjectOptions | MapObject): MapObject {
  const isKnown = isObject(given) && editor.knows(given);
  const object = isKnown ? given : sized(editor, createCopy(editor, given));
  const id = isKnown && !editor.isAdded(object) ? object.id : idFor(editor, object);
  editor.put(object, editor.layerOf(object), { layer, rank: editor.takeRank(), fields: { ...object, id } });
  if (id === editor.nextId) editor.nextId++;
  return object;
}

/** Counts the objects of a new layer as the game's. Those that `layer.add` did not make are copied. */
export function takeInObjects(editor: ObjectEditor, layer: ObjectLayer): void {
  for (const given of layer.objects) {
    const object = sized(editor, looseObjects.delete(given) ? given : createObject(given));
    editor.takeIn(layer, given, object);
  }
}

/** Gives ids to the objects of a layer that the game is adding, unless those that they had are still theirs. */
export function giveIds(editor: ObjectEditor, layer: ObjectLayer): void {
  for (const object of layer.objects) {
    if (!editor.isAdded(object)) continue;
    Object.assign(object, { id: idFor(editor, object) });
    if (object.id === editor.nextId) editor.nextId++;
  }
}

/** A copy of an LDtk entity has that entity's box among its properties, which must move to where the copy is. */
function createCopy(editor: ObjectEditor, options: ObjectOptions): MapObject {
  const { properties } = record('object', options);
  const object = createObject(options);
  if (!properties?.$box) return object;
  const isSource = (other: MapObject | undefined): boolean => other?.properties === properties;
  if (!isSource(lastCopied.get(editor))) lastCopied.set(editor, editor.list.find(isSource));
  const { x, y } = lastCopied.get(editor) ?? object;
  return { ...object, properties: withBoxMoved({ x, y, properties: object.properties }, object) };
}

/** Gives a tile object that has no size that of its tile. */
function sized({ map }: ObjectEditor, object: MapObject): MapObject {
  const art = tileOf(map, object)?.art;
  return art
    ? Object.assign(object, { width: object.width || art.width, height: object.height || art.height })
    : object;
}

/** An object that comes back keeps its id, unless a restore has since taken that back or given it to another. */
function idFor(editor: ObjectEditor, object: MapObject): number {
  const { id } = object;
  const wasTakenBack = id >= editor.nextId && object.iid === undefined;
  if (id > 0 && !wasTakenBack && (editor.addedWithId(id) ?? object) === object) return id;
  while (editor.addedWithId(editor.nextId)) editor.nextId++;
  return editor.nextId;
}

function isObject(given: ObjectOptions | MapObject): given is MapObject {
  return typeof given === 'object' && given !== null && 'id' in given;
}
