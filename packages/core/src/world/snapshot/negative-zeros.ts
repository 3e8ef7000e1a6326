import type { DataPath } from '../plain-data.js';
import type { SignedZeros } from './model/format.js';

/** Replaces each -0 in a record with 0, and lists in the record where they were. */
export function hideNegativeZeros<Saved extends SignedZeros>(saved: Saved): Saved {
  if (!holdsNegativeZero(saved)) return saved;
  const found: DataPath[] = [];
  hideWithin(saved, [], found);
  saved.negativeZeros = found;
  return saved;
}

/** Undoes `hideNegativeZeros`. A path that no longer leads to a zero is passed over: someone has edited the value. */
export function showNegativeZeros(saved: object, paths: readonly DataPath[]): void {
  for (const path of paths) {
    const holder = path.slice(0, -1).reduce(entryOf, saved);
    const key = path.at(-1) ?? '';
    if (typeof holder === 'object' && holder !== null && entryOf(holder, key) === 0) Reflect.set(holder, key, -0);
  }
}

function hideWithin(holder: object, path: DataPath, found: DataPath[]): void {
  for (const [name, value] of Object.entries(holder)) {
    const inner = [...path, Array.isArray(holder) ? Number(name) : name];
    if (typeof value === 'object' && value !== null) hideWithin(value, inner, found);
    if (!Object.is(value, -0)) continue;
    Reflect.set(holder, name, 0);
    found.push(inner);
  }
}

/** Few records have one, and looking is much quicker without keeping track of the path. */
function holdsNegativeZero(holder: object): boolean {
  const values: unknown[] = Array.isArray(holder) ? holder : Object.values(holder);
  for (let index = 0; index < values.length; index++) {
    const value = values[index];
    if (typeof value === 'object' ? value !== null && holdsNegativeZero(value) : Object.is(value, -0)) return true;
  }
  return false;
}

function entryOf(holder: unknown, key: string | number): unknown {
  return typeof holder === 'object' && holder !== null && Object.hasOwn(holder, key)
    ? Reflect.get(holder, key)
    : undefined;
}
