import type { DataPath } from '../plain-data.js';
import type { SignedZeros } from './format.js';

/** Replaces each -0 in a record with 0, and lists in the record where they were. */
export function hideNegativeZeros<Saved extends SignedZeros>(saved: Saved): Saved {
  const found: DataPath[] = [];
  hideWithin(saved, [], found);
  if (found.length > 0) saved.negativeZeros = found;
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
  const values: unknown[] = Object.values(holder);
  let keys: string[] | undefined;
  for (let index = 0; index < values.length; index++) {
    const value = values[index];
    const isHolder = typeof value === 'object' && value !== null;
    if (!isHolder && !Object.is(value, -0)) continue;
    const key = Array.isArray(holder) ? index : (keys ??= Object.keys(holder))[index]!;
    path.push(key);
    if (isHolder) {
      hideWithin(value, path, found);
    } else {
      Reflect.set(holder, key, 0);
      found.push([...path]);
    }
    path.pop();
  }
}

function entryOf(holder: unknown, key: string | number): unknown {
  return typeof holder === 'object' && holder !== null && Object.hasOwn(holder, key)
    ? Reflect.get(holder, key)
    : undefined;
}
