import { refuse } from '../checks/arguments.js';

/**
 * A custom property. Tiled's numbers, booleans, strings, enums, classes and lists are those values. Colours are
 * `#AARRGGBB` strings and files are paths, both as written, and object references are ids. {@link propertyType} tells
 * them apart.
 *
 * A float may be `inf`, `-inf` or `nan`. Tiled exports all three to JSON as `null`, which reads as `NaN`, with a
 * warning.
 *
 * @remarks LDtk's fields become these:
 *
 * | Field                    | Value                                                               |
 * | ------------------------ | ------------------------------------------------------------------- |
 * | Int, Float, Bool, String | The value                                                           |
 * | Enum                     | The value's name. Its type's `custom` is the enum's.                |
 * | Color                    | `#aarrggbb`                                                         |
 * | File path                | The path as written. Its type's `url` is where it leads.            |
 * | Point                    | `{ x, y, cx, cy }`: the pixel at the cell's centre, and the cell    |
 * | Tile                     | `{ image, x, y, width, height }`                                    |
 * | Entity reference         | `{ entityIid, layerIid, levelIid, worldIid }`                       |
 * | Array                    | A list                                                              |
 * | Null                     | Left out. In a list it is `''`, so that the rest keep their places. |
 */
export type PropertyValue = string | number | boolean | readonly PropertyValue[] | Properties;

/**
 * Custom properties by name. The object has no prototype, so `__proto__` and `toString` are names like any other. They
 * are for reading: objects that inherit the same ones may share them.
 */
export interface Properties {
  readonly [name: string]: PropertyValue | undefined;
}

/** What a value is in the editor, which tells a colour or a file from text, and a reference from a number. */
export interface PropertyType {
  /** By Tiled's names. */
  readonly kind: 'string' | 'int' | 'float' | 'bool' | 'color' | 'file' | 'object' | 'class' | 'list';
  /** The name of its class or enum. */
  readonly custom?: string;
  /** For a file: where its path leads from the file in which it is written. */
  readonly url?: string;
}

export const PROPERTY_KINDS: readonly PropertyType['kind'][] = [
  'string',
  'int',
  'float',
  'bool',
  'color',
  'file',
  'object',
  'class',
  'list',
];

/** An inherited entry has its value from a class or a template. It is not saved, so that it goes on following that. */
export type PropertyEntry = readonly [
  name: string,
  value: PropertyValue | undefined,
  type?: PropertyType,
  isInherited?: boolean,
];

/** Types are kept beside the values, so that those stay plain. */
const types = new WeakMap<object, ReadonlyMap<string | number, PropertyType | undefined>>();

/** The inherited values, by name. A value that a game has put in the place of one is the owner's own. */
const inheritedValues = new WeakMap<Properties, ReadonlyMap<string, PropertyValue | undefined>>();

/** Of two entries with one name, the later wins. */
export function createProperties(entries: Iterable<PropertyEntry> = []): Properties {
  const properties: Record<string, PropertyValue | undefined> = Object.create(null);
  const typesByName = new Map<string, PropertyType | undefined>();
  const inherited = new Map<string, PropertyValue | undefined>();
  for (const [name, value, type, isInherited] of entries) {
    properties[name] = value;
    typesByName.set(name, type);
    if (isInherited) inherited.set(name, value);
    else inherited.delete(name);
  }
  if (inherited.size > 0) inheritedValues.set(properties, inherited);
  if (typesByName.size > 0) types.set(properties, typesByName);
  return properties;
}

export function createList(items: readonly (readonly [value: PropertyValue, type?: PropertyType])[]): PropertyValue[] {
  const list = items.map(([value]) => value);
  types.set(list, new Map(items.map(([, type], index) => [index, type])));
  return list;
}

/** The entries from which `createProperties` makes the same again. */
export function entriesOf(properties: Properties): PropertyEntry[] {
  const inherited = inheritedValues.get(properties);
  return Object.entries(properties).map(([name, value]) => {
    const entry = [name, value, propertyType(properties, name)] as const;
    return inherited?.has(name) && Object.is(inherited.get(name), value) ? asInherited(entry) : entry;
  });
}

/** A deep copy with the same types, less the names that hold `undefined`. It refuses what a map file cannot hold. */
export function copyProperties(path: string, properties: Properties, depth = 0): Properties {
  const entries = entriesOf(properties).filter(([, value]) => value !== undefined);
  return createProperties(
    entries.map(([name, value, ...rest]) => [name, copyValue(`${path}.${name}`, value, depth), ...rest]),
  );
}

/** Also ends the copying of a value that holds itself. */
export const MOST_PROPERTY_DEPTH = 64;

function copyValue(path: string, value: PropertyValue | undefined, depth: number): PropertyValue {
  if (typeof value === 'string' || typeof value === 'boolean') return value;
  if (typeof value === 'number' && Number.isFinite(value)) return value + 0;
  if (typeof value === 'object' && value !== null && depth < MOST_PROPERTY_DEPTH) {
    if (isList(value)) {
      return createList(
        Array.from(value, (item, index) => [
          copyValue(`${path}[${index}]`, item, depth + 1),
          propertyType(value, index),
        ]),
      );
    }
    if ([null, Object.prototype].includes(Object.getPrototypeOf(value))) return copyProperties(path, value, depth + 1);
  }
  return refuse(
    path,
    `text, a number, true, false, or a list or plain object at most ${MOST_PROPERTY_DEPTH} levels deep`,
    value,
  );
}

export function isList(value: PropertyValue): value is readonly PropertyValue[] {
  return Array.isArray(value);
}

export function asInherited([name, value, type]: PropertyEntry): PropertyEntry {
  return [name, value, type, true];
}

/**
 * The type of a property, of a member of a class or of an item in a list, if its file states one.
 *
 * @example
 * propertyType(object.properties, 'song'); // { kind: 'file', url: 'sounds/cave.ogg' }
 */
export function propertyType(
  owner: Properties | readonly PropertyValue[],
  key: string | number,
): PropertyType | undefined {
  return types.get(owner)?.get(key);
}

/** A colour with its opacity. */
export interface Colour {
  /** `0xRRGGBB`. */
  readonly rgb: number;
  /** From 0, clear, to 1, opaque. */
  readonly alpha: number;
}
