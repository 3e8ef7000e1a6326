/** A custom property. Colours are `#AARRGGBB` strings as Tiled writes them, and object references are ids. */
export type PropertyValue = string | number | boolean | readonly PropertyValue[] | Properties;

/** Custom properties by name. The object has no prototype, so `__proto__` and `toString` are names like any other. */
export interface Properties {
  readonly [name: string]: PropertyValue | undefined;
}

/** What a value is in the editor, which tells a colour or a file from text, and a reference from a number. */
export interface PropertyType {
  readonly kind: 'string' | 'int' | 'float' | 'bool' | 'color' | 'file' | 'object' | 'class' | 'list';
  /** The name of its class or enum. */
  readonly custom?: string;
  /** For a file: where its path leads from the file in which it is written. */
  readonly url?: string;
}

export type PropertyEntry = readonly [name: string, value: PropertyValue | undefined, type?: PropertyType];

/** Types are kept beside the values, so that those stay plain. */
const types = new WeakMap<object, ReadonlyMap<string | number, PropertyType | undefined>>();

/** Of two entries with one name, the later wins. */
export function createProperties(entries: Iterable<PropertyEntry> = []): Properties {
  const properties: Record<string, PropertyValue | undefined> = Object.create(null);
  const typesByName = new Map<string, PropertyType | undefined>();
  for (const [name, value, type] of entries) {
    properties[name] = value;
    typesByName.set(name, type);
  }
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
  return Object.entries(properties).map(([name, value]) => [name, value, propertyType(properties, name)]);
}

/** The type of a property, of a member of a class or of an item in a list, if its file states one. */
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
