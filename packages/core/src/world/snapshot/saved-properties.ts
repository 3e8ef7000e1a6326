import { finite, oneOf, refuse } from '../../checks/arguments.js';
import {
  MOST_PROPERTY_DEPTH,
  PROPERTY_KINDS,
  type Properties,
  type PropertyType,
  type PropertyValue,
  createList,
  createProperties,
  isList,
  propertyType,
} from '../../map/properties.js';
import { withoutUnstated } from '../../map/stated-traits.js';
import { eachOf, text, within } from './checks.js';
import type { SavedProperty } from './model/changes.js';

/** Properties with their types, which `saveMap` needs: all of them, or those that have these names. */
export function saveProperties(properties: Properties, names = Object.keys(properties)): SavedProperty[] {
  return names.map((name) => ({ name, ...saveValue(properties[name], propertyType(properties, name)) }));
}

function saveValue(value: PropertyValue | undefined, type: PropertyType | undefined): SavedProperty {
  const typed = type && { type: { ...withoutUnstated(type), kind: type.kind } };
  if (typeof value !== 'object') return { ...typed, ...(value !== undefined && { value }) };
  if (!isList(value)) return { ...typed, members: saveProperties(value) };
  return { ...typed, items: value.map((item, index) => saveValue(item, propertyType(value, index))) };
}

/** Checks saved properties, and makes them again. One that was taken away holds `undefined`. */
export function readProperties(name: string, saved: SavedProperty[], depth = 0): Properties {
  return createProperties(eachOf(name, saved, (each) => [text('name', each.name!), ...readValue(each, depth)]));
}

function readValue(saved: SavedProperty, depth: number): [PropertyValue | undefined, PropertyType | undefined] {
  const { value, members, items } = saved;
  const type = saved.type === undefined ? undefined : within('type', saved.type, readType);
  if (depth > MOST_PROPERTY_DEPTH) refuse('value', `at most ${MOST_PROPERTY_DEPTH} levels deep`, saved);
  if (members !== undefined) return [readProperties('members', members, depth + 1), type];
  if (items === undefined) {
    const isPlain = value === undefined || typeof value === 'string' || typeof value === 'boolean';
    return [isPlain ? value : finite('value', value), type];
  }
  const list = eachOf('items', items, (item) => {
    const [itemValue, itemType] = readValue(item, depth + 1);
    return [itemValue ?? refuse('value', 'given', itemValue), itemType] as const;
  });
  return [createList(list), type];
}

function readType({ kind, custom, url }: PropertyType): PropertyType {
  return {
    kind: oneOf('kind', kind, PROPERTY_KINDS),
    ...(custom !== undefined && { custom: text('custom', custom) }),
    ...(url !== undefined && { url: text('url', url) }),
  };
}
