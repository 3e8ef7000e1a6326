/** The package depends on nothing, so it has no `TileprismError`. */
export function refuse(name: string, wanted: string, found: unknown): never {
  throw new TypeError(`Controls: ${name} must be ${wanted}, not ${describe(found)}.`);
}

export function requireRecord(name: string, value: unknown, wanted = 'an object'): void {
  if (typeof value !== 'object' || !value || Array.isArray(value)) refuse(name, wanted, value);
}

function describe(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value);
  if (Array.isArray(value)) return 'an array';
  return typeof value === 'object' && value ? 'an object' : String(value);
}
