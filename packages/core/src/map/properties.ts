/** A custom property. Colours are `#AARRGGBB` strings as Tiled writes them, and object references are ids. */
export type PropertyValue = string | number | boolean | readonly PropertyValue[] | Properties;

/** Custom properties by name. The object has no prototype, so `__proto__` and `toString` are names like any other. */
export interface Properties {
  readonly [name: string]: PropertyValue | undefined;
}

export function createProperties(entries: Iterable<readonly [string, PropertyValue | undefined]> = []): Properties {
  const properties: Record<string, PropertyValue | undefined> = Object.create(null);
  for (const [name, value] of entries) properties[name] = value;
  return properties;
}

/** A colour with its opacity. */
export interface Colour {
  /** `0xRRGGBB`. */
  readonly rgb: number;
  /** From 0, clear, to 1, opaque. */
  readonly alpha: number;
}
