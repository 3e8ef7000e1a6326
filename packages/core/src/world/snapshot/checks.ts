import { record, refuse, whole } from '../../checks/arguments.js';
import { TileprismError } from '../../checks/error.js';

/*
 * Rollback restores in every frame. These checks name a place only once it has failed, and so cost a fraction of what a
 * schema library does.
 */

/** Returns `value`, or refuses it by `name` unless it is a string. */
export function text(name: string, value: string): string {
  return typeof value === 'string' ? value : refuse(name, 'a string', value);
}

/** Returns `value`, or refuses it by `name` unless it is a whole number of `least` or more. */
export function count(name: string, value: number, least = 0): number {
  return whole(name, value, least, Number.MAX_SAFE_INTEGER);
}

/** Returns `value`, or refuses it by `name` unless it is a list. */
export function list<Item>(name: string, value: Item[]): Item[] {
  return Array.isArray(value) ? value : refuse(name, 'a list', value);
}

/** Reads an object, and puts `name` before that of any field that is refused. */
export function within<Value extends object, Copy>(name: string, value: Value, read: (value: Value) => Copy): Copy {
  record(name, value);
  try {
    return read(value);
  } catch (error) {
    throw renamed(`${name}.`, error);
  }
}

/** The same for each object of a list. */
export function eachOf<Item extends object, Copy>(name: string, items: Item[], read: (item: Item) => Copy): Copy[] {
  const { length } = list(name, items);
  const copies: Copy[] = [];
  try {
    while (copies.length < length) copies.push(within('', items[copies.length]!, read));
  } catch (error) {
    throw renamed(`${name}[${copies.length}]`, error);
  }
  return copies;
}

/** Reads part of a snapshot, and turns the refusal of a value into that of a damaged file. */
export function orDamaged<Value>(read: () => Value): Value {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof TileprismError)) throw error;
    throw new TileprismError('invalid-file', `The snapshot is damaged: ${error.message}`);
  }
}

function renamed(prefix: string, error: unknown): unknown {
  return error instanceof TileprismError ? new TileprismError(error.code, prefix + error.message) : error;
}
