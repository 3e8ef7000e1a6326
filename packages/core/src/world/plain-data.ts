import { record, refuse } from '../arguments.js';

/** What JSON can hold, and so what a snapshot can. */
export type PlainData = null | boolean | number | string | PlainData[] | PlainRecord;

export interface PlainRecord {
  [name: string]: PlainData | undefined;
}

/** Also ends the copying of data that holds itself. */
const MOST_DEPTH = 64;

/** A deep copy. It refuses, by its path from `name`, whatever would not come back from JSON as it is. */
export function copyPlain(name: string, data: PlainRecord, depth = 0): PlainRecord {
  const prototype: unknown = Object.getPrototypeOf(record(name, data));
  if (prototype !== null && Object.getPrototypeOf(prototype) !== null) refuse(name, 'plain data, of no class', data);
  return Object.fromEntries(
    Object.entries(data).flatMap(([key, value]) =>
      value === undefined ? [] : [[key, copyValue(`${name}.${key}`, value, depth + 1)]],
    ),
  );
}

function copyValue(name: string, value: PlainData, depth: number): PlainData {
  if (value === null || typeof value === 'boolean' || typeof value === 'string' || Number.isFinite(value)) return value;
  if (typeof value !== 'object') return refuse(name, 'something that JSON can hold', value);
  if (depth > MOST_DEPTH) refuse(name, `at most ${MOST_DEPTH} levels deep`, value);
  if (!Array.isArray(value)) return copyPlain(name, value, depth);
  return Array.from(value, (item, index) => copyValue(`${name}[${index}]`, item, depth + 1));
}
