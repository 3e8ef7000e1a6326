import { record, refuse } from '../checks/arguments.js';

/** What JSON can hold, and so what a snapshot can. */
export type PlainData = null | boolean | number | string | PlainData[] | PlainRecord;

/** A plain object that holds only {@link PlainData}. Snapshots leave out entries that are `undefined`. */
export interface PlainRecord {
  [name: string]: PlainData | undefined;
}

/** The keys and indexes that lead to a value. */
export type DataPath = (string | number)[];

/** Also ends the copying of data that holds itself. */
const MOST_DEPTH = 64;

/** A deep copy. It refuses, by its path from `name`, whatever would not come back from JSON as it is. */
export function copyPlain(name: string, data: object): PlainRecord {
  return copyRecord(record(name, data), [name]);
}

/** Gives `target` the entries of `source` and no others, in the same order. */
export function refill(target: PlainRecord, source: PlainRecord): void {
  const names = Object.keys(source);
  const present = Object.keys(target);
  // Deleting makes an object slower to use, so it is left out where the entries line up.
  if (present.some((name, index) => name !== names[index])) for (const name of present) delete target[name];
  for (const name of names) setEntry(target, name, source[name]);
}

function copyRecord(data: object, path: DataPath): PlainRecord {
  const prototype: unknown = Object.getPrototypeOf(data);
  const isPlain = prototype === Object.prototype || prototype === null || Object.getPrototypeOf(prototype) === null;
  if (!isPlain) refuse(nameOf(path), 'plain data, of no class', data);
  const copy: PlainRecord = {};
  for (const name of Object.keys(data)) {
    const value: unknown = Reflect.get(data, name);
    if (value !== undefined) setEntry(copy, name, copyValue(value, path, name));
  }
  return copy;
}

function copyValue(value: unknown, path: DataPath, key: string | number): PlainData {
  if (value === null || typeof value === 'boolean' || typeof value === 'string') return value;
  if (typeof value === 'number' && Number.isFinite(value)) return value;
  path.push(key);
  if (typeof value !== 'object') return refuse(nameOf(path), 'something that JSON can hold', value);
  if (path.length > MOST_DEPTH + 1) refuse(nameOf(path), `at most ${MOST_DEPTH} levels deep`, value);
  const copy = Array.isArray(value)
    ? Array.from(value, (item, index) => copyValue(item, path, index))
    : copyRecord(value, path);
  path.pop();
  return copy;
}

function setEntry(target: PlainRecord, name: string, value: PlainData | undefined): void {
  if (name !== '__proto__') target[name] = value;
  else Object.defineProperty(target, name, { value, enumerable: true, writable: true, configurable: true });
}

function nameOf([name, ...keys]: DataPath): string {
  return `${name}${keys.map((key) => (typeof key === 'number' ? `[${key}]` : `.${key}`)).join('')}`;
}
