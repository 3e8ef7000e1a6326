import { element } from './xml.js';

export type Property = readonly [name: string, type: string, value: string | number | boolean | undefined];

/** Leaves out those without a value, and gives no lines if that is all of them. */
export function describeProperties(properties: readonly Property[]): string[] {
  const lines = properties.flatMap(([name, type, value]) =>
    value === undefined ? [] : element('property', { name, type, value: String(value) }),
  );
  return lines.length > 0 ? element('properties', {}, lines) : [];
}

/** `0xRRGGBB` as Tiled writes an opaque colour. */
export function tiledColour(rgb: number): string {
  return `#ff${rgb.toString(16).padStart(6, '0')}`;
}
