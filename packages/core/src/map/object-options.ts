import { checkPoint, finite, flag, oneOf, record, refuse, share, whole } from '../checks/arguments.js';
import { TileprismError } from '../checks/error.js';
import { optionCheck } from '../checks/option-check.js';
import type { Point } from '../maths/rect.js';
import { MAX_TILE_ID } from './flips.js';
import type { MapObject, ObjectShape } from './object-layer.js';
import { copyProperties, createProperties, entriesOf } from './properties.js';
import { checkTraits, withoutUnstated } from './stated-traits.js';
import { COLLISION_TRAITS } from './traits.js';

/**
 * What `layer.update` can change. `properties` and `traits` are merged with those that the object has, and a name that
 * holds `undefined` is taken away.
 */
export interface ObjectChanges extends Partial<Omit<MapObject, 'id' | 'iid' | 'shape'>> {
  /** A tile needs no `flips`. */
  readonly shape?: ObjectShape | { readonly kind: 'tile'; readonly id: number };
}

/** A new object is a rectangle unless it has a `shape`. A tile object is as large as its tile unless it has a size. */
export interface ObjectOptions extends ObjectChanges {
  /** In world pixels: the left of a shape, or the anchor of a tile. */
  readonly x: number;
  /** In world pixels: the top of a shape, or the anchor of a tile. */
  readonly y: number;
}

const checkNames = /* @__PURE__ */ optionCheck<ObjectChanges>(
  {
    name: true,
    class: true,
    x: true,
    y: true,
    width: true,
    height: true,
    rotation: true,
    visible: true,
    opacity: true,
    shape: true,
    properties: true,
    traits: true,
  },
  ['id', 'iid'],
);

const SHAPE_KINDS = ['rectangle', 'ellipse', 'capsule', 'point', 'polygon', 'polyline', 'text', 'tile'] as const;

/** A checked object, with the id 0. */
export function createObject(options: ObjectOptions): MapObject {
  const blank: MapObject = {
    id: 0,
    name: '',
    class: '',
    ...checkPoint('object', options),
    width: 0,
    height: 0,
    rotation: 0,
    visible: true,
    opacity: 1,
    shape: { kind: 'rectangle' },
    properties: createProperties(),
    traits: {},
  };
  return withChanges(blank, options);
}

/** A checked copy of an object with some fields changed. It shares nothing with `changes`. */
export function withChanges(object: MapObject, changes: ObjectChanges): MapObject {
  const { shape, properties, traits } = checkNames("An object's options", changes);
  for (const name of COLLISION_TRAITS) {
    if (name in changes)
      throw new TileprismError(
        'invalid-argument',
        `An object's "${name}" goes in its traits: write traits: { ${name}: true }.`,
      );
  }
  // Adding 0 turns -0, which JSON cannot write, into 0.
  const changed = {
    ...object,
    name: given('name', changes.name, checkText) ?? object.name,
    class: given('class', changes.class, checkText) ?? object.class,
    x: (given('x', changes.x, finite) ?? object.x) + 0,
    y: (given('y', changes.y, finite) ?? object.y) + 0,
    width: (given('width', changes.width, finite) ?? object.width) + 0,
    height: (given('height', changes.height, finite) ?? object.height) + 0,
    rotation: (given('rotation', changes.rotation, finite) ?? object.rotation) + 0,
    visible: given('visible', changes.visible, flag) ?? object.visible,
    opacity: (given('opacity', changes.opacity, share) ?? object.opacity) + 0,
  };
  if (shape !== undefined) changed.shape = checkShape(shape);
  if (traits !== undefined)
    changed.traits = checkTraits({ ...object.traits, ...record('traits', traits) }, 'of an object');
  changed.properties = withBoxMoved(object, changed);
  if (properties !== undefined) {
    const kept = entriesOf(changed.properties).filter(
      ([name]) => !Object.hasOwn(record('properties', properties), name),
    );
    changed.properties = createProperties([
      ...kept,
      ...entriesOf(copyProperties('properties', record('properties', properties))),
    ]);
  }
  return changed;
}

function given<Value>(
  name: string,
  value: Value | undefined,
  check: (name: string, value: Value) => Value,
): Value | undefined {
  return value === undefined ? value : check(name, value);
}

/** An LDtk entity has its box among its properties, in world pixels. */
export function withBoxMoved(before: Pick<MapObject, 'x' | 'y' | 'properties'>, after: Point): MapObject['properties'] {
  const { properties } = before;
  const box = properties.$box;
  if (typeof box !== 'object' || !('x' in box) || (after.x === before.x && after.y === before.y)) return properties;
  const corner = { x: Number(box.x) + after.x - before.x, y: Number(box.y) + after.y - before.y };
  const moved = createProperties(Object.entries({ ...box, ...corner }));
  return createProperties(entriesOf(properties).map((entry) => (entry[0] === '$box' ? ['$box', moved] : entry)));
}

function checkText(name: string, value: string): string {
  return typeof value === 'string' ? value : refuse(name, 'a string', value);
}

function checkShape(shape: NonNullable<ObjectChanges['shape']>): ObjectShape {
  oneOf('shape.kind', record('shape', shape).kind, SHAPE_KINDS);
  switch (shape.kind) {
    case 'polygon':
    case 'polyline':
      return { kind: shape.kind, points: checkEach('shape.points', shape.points, checkPoint) };
    case 'text': {
      const style = record('shape.style', shape.style);
      const colour = { ...record('shape.style.colour', style.colour) };
      return { kind: 'text', text: checkText('shape.text', shape.text), style: { ...style, colour } };
    }
    case 'tile': {
      const { id, flips, pieces } = { flips: undefined, pieces: undefined, ...shape };
      const copies =
        pieces &&
        checkEach('shape.pieces', pieces, (name, piece) => ({
          ...checkPoint(name, piece),
          id: checkTileId(`${name}.id`, piece.id),
        }));
      const tile = { id: checkTileId('shape.id', id), flips: whole('shape.flips', flips ?? 0, 0, 15) };
      return { kind: 'tile', ...tile, ...withoutUnstated({ pieces: copies }) };
    }
    default:
      return { kind: shape.kind };
  }
}

function checkTileId(name: string, id: number): number {
  return whole(name, id, 1, MAX_TILE_ID);
}

function checkEach<Item>(name: string, items: readonly Item[], check: (name: string, item: Item) => Item): Item[] {
  if (!Array.isArray(items)) refuse(name, 'a list', items);
  return Array.from(items, (item, index) => check(`${name}[${index}]`, item));
}
