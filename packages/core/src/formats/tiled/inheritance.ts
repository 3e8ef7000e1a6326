import type { MapObject } from '../../map/object-layer.js';
import type { Properties } from '../../map/properties.js';
import { resolveReference } from '../input/paths.js';
import type { ObjectSource } from './templates.js';

/** What a file stated for an object that takes the rest from a template or a tile. `saveMap` states the same again. */
export interface Inheritance {
  /** Where its template is, if it has one. */
  readonly template?: string;
  readonly ownProperties: Properties;
  /** By their names in Tiled's JSON. */
  readonly ownFields: readonly string[];
}

const INHERITABLE_FIELDS = [
  'name',
  'width',
  'height',
  'gid',
  'ellipse',
  'capsule',
  'point',
  'polygon',
  'polyline',
  'text',
] as const;
/** For these, 0 and `false` override the template too. */
const NULLABLE_FIELDS = ['rotation', 'visible', 'opacity'] as const;

const APPEARANCE = ['name', 'class', 'width', 'height', 'rotation', 'visible', 'opacity', 'shape'] as const;

const inheritances = new WeakMap<MapObject, Inheritance & { readonly asLoaded: MapObject }>();
/** Many objects share one set of properties, and so its copy. */
const copies = new WeakMap<Properties, Properties>();

/** Notes what `object` inherits, and returns it. */
export function noteInheritance(object: MapObject, [{ object: stated, properties, place }]: ObjectSource): MapObject {
  if (stated.template === '' && stated.gid === 0) return object;
  if (!copies.has(object.properties)) copies.set(object.properties, { ...object.properties });
  inheritances.set(object, {
    asLoaded: { ...object, properties: copies.get(object.properties)! },
    template: stated.template === '' ? undefined : resolveReference(stated.template, place),
    ownProperties: properties,
    ownFields: [
      ...(stated.type || stated.class ? ['type'] : []),
      ...INHERITABLE_FIELDS.filter((field) => stated[field]),
      ...NULLABLE_FIELDS.filter((field) => stated[field] !== undefined && stated[field] !== null),
    ],
  });
  return object;
}

/** Nothing is known of an object that a game has made, copied, or changed in more than its position. */
export function inheritanceOf(object: MapObject): Inheritance | undefined {
  const inheritance = inheritances.get(object);
  return inheritance && isUnchanged(object, inheritance.asLoaded) ? inheritance : undefined;
}

function isUnchanged(object: MapObject, asLoaded: MapObject): boolean {
  const names = Object.keys({ ...object.properties, ...asLoaded.properties });
  return (
    APPEARANCE.every((field) => object[field] === asLoaded[field]) &&
    names.every((name) => Object.is(object.properties[name], asLoaded.properties[name]))
  );
}
