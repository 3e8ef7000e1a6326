import type { MapObject, ObjectShape } from '../map/object-layer.js';
import {
  type Properties,
  type PropertyType,
  type PropertyValue,
  createList,
  createProperties,
  entriesOf,
  propertyType,
} from '../map/properties.js';
import type { LevelSlot } from './level-slot.js';
import { withSide } from './shifted-tileset.js';

/** An object's id in the world is its own, plus this for its level and for each level before that. */
export const IDS_PER_LEVEL = 1_000_000;

/** A level's object with its place, its ids and the places in its properties made the world's. */
export function placeObject(object: MapObject, slot: LevelSlot, plainIdOf: (id: number) => number): MapObject {
  const { level } = slot;
  return {
    ...withTileIds(object, plainIdOf),
    id: idInWorld(object.id, slot),
    iid: object.iid ?? `${level.id}#${object.id}`,
    x: object.x + level.x,
    y: object.y + level.y,
    properties: placeProperties(object.properties, slot),
  };
}

/** A copy of an object with other ids for the tiles that it names. */
export function withTileIds(object: MapObject, newId: (id: number) => number): MapObject {
  return { ...object, shape: placeShape(object.shape, newId), traits: withSide(object.traits, newId) };
}

function idInWorld(id: number, { index }: LevelSlot): number {
  return (index + 1) * IDS_PER_LEVEL + id;
}

function placeShape(shape: ObjectShape, plainIdOf: (id: number) => number): ObjectShape {
  if (shape.kind !== 'tile') return shape;
  const pieces = shape.pieces?.map((piece) => ({ ...piece, id: plainIdOf(piece.id) }));
  return { ...shape, id: plainIdOf(shape.id), ...(pieces && { pieces }) };
}

/** Many objects share one set of properties, so it is copied only if something in it moves. */
function placeProperties(properties: Properties, slot: LevelSlot, isPlace = false): Properties {
  let hasMoved = false;
  const entries = entriesOf(properties).map(([name, value, type, isInherited]) => {
    const isCoordinate = isPlace && typeof value === 'number' && (name === 'x' || name === 'y');
    const placed = isCoordinate ? value + slot.level[name] : value && placeValue(value, type, name, slot);
    hasMoved ||= !Object.is(placed, value);
    return [name, placed, type, isInherited] as const;
  });
  return hasMoved ? createProperties(entries) : properties;
}

function placeValue(
  value: PropertyValue,
  type: PropertyType | undefined,
  name: string,
  slot: LevelSlot,
): PropertyValue {
  if (typeof value !== 'object') return type?.kind === 'object' && value ? idInWorld(Number(value), slot) : value;
  // LDtk's points, and the box of an entity.
  if (!isList(value))
    return placeProperties(value, slot, name === '$box' || (type?.custom === 'Point' && 'cx' in value));
  const items = value.map((item, index) => {
    const itemType = propertyType(value, index);
    return [placeValue(item, itemType, name, slot), itemType] as const;
  });
  return items.some(([item], index) => !Object.is(item, value[index])) ? createList(items) : value;
}

function isList(value: PropertyValue): value is readonly PropertyValue[] {
  return Array.isArray(value);
}
