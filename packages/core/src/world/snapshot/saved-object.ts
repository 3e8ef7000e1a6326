import { finite, record } from '../../checks/arguments.js';
import { differingFields } from '../../map/object-editor.js';
import type { MapObject } from '../../map/object-layer.js';
import { createObject, withChanges } from '../../map/object-options.js';
import type { Point } from '../../maths/rect.js';
import { copyPlain } from '../plain-data.js';
import { count, text } from './checks.js';
import type { ObjectName, SavedFields } from './model/changes.js';
import { readProperties, saveProperties } from './saved-properties.js';

const BLANK = /* @__PURE__ */ createObject({ x: 0, y: 0 });

/** What differs between an object and its first state. Only that is saved, so that an updated map's other values show. */
export function saveFields(object: MapObject, first = BLANK): SavedFields {
  const names = differingFields(first, object);
  const { properties, traits } = object;
  // A place is one thing: half of the game's and half of an update's would be neither.
  const isPlaced = first === BLANK || names.includes('x') || names.includes('y');
  const plain = Object.fromEntries(names.filter((name) => name !== 'properties').map((name) => [name, object[name]]));
  if (isPlaced) Object.assign(plain, { x: object.x + 0, y: object.y + 0 });
  if (names.includes('traits')) {
    const values = new Map(Object.entries(traits));
    plain.traits = Object.fromEntries(
      differingNames(first.traits, traits).map((name) => [name, values.get(name) ?? null]),
    );
  }
  return {
    ...copyPlain('An object', plain),
    ...(names.includes('properties') && {
      properties: saveProperties(properties, differingNames(first.properties, properties)),
    }),
  };
}

function differingNames(first: object, second: object): string[] {
  return Object.keys({ ...first, ...second }).filter(
    (name) => JSON.stringify(Reflect.get(first, name)) !== JSON.stringify(Reflect.get(second, name)),
  );
}

/**
 * Checks saved fields, and makes the object that has them.
 * @param shift How far an update has moved the map's content.
 */
export function readFields(saved: SavedFields, first = BLANK, shift?: Point): MapObject {
  const { id, properties, traits, ...plain } = record('fields', saved);
  const stated = traits === undefined ? [] : Object.entries(record('traits', traits));
  const object = withChanges(first, {
    ...plain,
    ...(properties !== undefined && { properties: readProperties('properties', properties) }),
    ...(stated.length > 0 && { traits: Object.fromEntries(stated.map(([name, value]) => [name, value ?? undefined])) }),
  });
  const named = first === BLANK ? { ...object, id: count('id', id!, 1) } : object;
  return shift && plain.x !== undefined ? withChanges(named, { x: named.x + shift.x, y: named.y + shift.y }) : named;
}

export function nameOfObject(
  { id, iid, name, class: className, x, y, width, height }: MapObject,
  index: number,
): ObjectName {
  // Adding 0 turns -0, which JSON cannot write, into 0.
  const box = { x: x + 0, y: y + 0, width: width + 0, height: height + 0 };
  return { index, id, ...(iid !== undefined && { iid }), name, class: className, ...box };
}

export function readObjectName(saved: ObjectName): ObjectName {
  return {
    index: count('index', saved.index),
    id: finite('id', saved.id),
    iid: saved.iid === undefined ? undefined : text('iid', saved.iid),
    name: text('name', saved.name),
    class: text('class', saved.class),
    x: finite('x', saved.x),
    y: finite('y', saved.y),
    width: finite('width', saved.width),
    height: finite('height', saved.height),
  };
}
