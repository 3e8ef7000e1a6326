import type { PropertyEntry } from '../../map/properties.js';
import { isFields } from '../input/parse-file.js';
import type { Place } from '../input/place.js';
import { entriesFrom, typedJson } from './typed-values.js';

const KEY_AND_VALUE = /^([\p{L}_][\p{L}\d_.-]*)\s*[:=](.*)$/u;

/** A tile's custom data is free text. This finds the properties in a JSON object, or in `key=value` and `key: value` lines. */
export function readCustomData(text: string, place: Place): PropertyEntry[] {
  const json = jsonOrText(text);
  const pairs = isFields(json) ? Object.entries(json) : text.split('\n').flatMap(pairOf);
  return entriesFrom(Object.fromEntries(pairs.map(([name, value]) => [name, typedJson(value, place)])));
}

function pairOf(line: string): [name: string, value: unknown][] {
  const match = KEY_AND_VALUE.exec(line.trim());
  return match ? [[match[1]!, jsonOrText(match[2]!.trim())]] : [];
}

function jsonOrText(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}
