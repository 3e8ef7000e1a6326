import { flipsOf, idOf } from '../../map/flips.js';
import type { MapObject, ObjectShape } from '../../map/object-layer.js';
import { createProperties } from '../../map/properties.js';
import { check } from '../fields.js';
import { type Place, quote } from '../place.js';
import type { TraitReader } from '../trait-reader.js';
import { peekId } from './document.js';
import type { MapTiles } from './map-tiles.js';
import { readProperties } from './properties.js';
import { type Checked, schemas } from './schema.js';

export function clampOpacity(opacity: number): number {
  return Math.min(Math.max(opacity, 0), 1);
}

/** Reads one of a tile's collision shapes. */
export function readShape(entry: unknown, tile: Place): MapObject {
  const place = tile.at('object', peekId(entry));
  return plainObject(checkObject(entry, place), place);
}

/** Reads an object on a layer. A tile object takes from its tile the class, properties and size that it leaves out. */
export function readObject(entry: unknown, layer: Place, tiles: MapTiles, traits: TraitReader): MapObject {
  const place = layer.at('object', peekId(entry));
  const checked = checkObject(entry, place);
  const own = plainObject(checked, place);
  const cell = tiles.accept(checked.gid, place);
  const tile = tiles.tile(idOf(cell));

  const subject = {
    id: own.id,
    name: own.name,
    class: own.class || (tile?.class ?? ''),
    properties: tile ? createProperties(Object.entries({ ...tile.properties, ...own.properties })) : own.properties,
    // The tile's traits are not copied: the map lays the object's over them.
    traits: traits.stated(own.properties, place, tiles.resolveSide),
  };
  return {
    ...own,
    ...subject,
    width: own.width || (tile?.art?.width ?? 0),
    height: own.height || (tile?.art?.height ?? 0),
    shape: cell === 0 ? own.shape : { kind: 'tile', id: idOf(cell), flips: flipsOf(cell) },
    traits: traits.decide({ kind: 'object', ...subject }),
  };
}

function checkObject(entry: unknown, place: Place): Checked<'object'> {
  const object = check(schemas.object, entry, place);
  if (object.template === '') return object;
  const cure = 'Detach the object in Tiled, or export the map with "Detach templates" on.';
  throw place.error('unsupported', `object templates (${quote(object.template)}) are not supported. ${cure}`);
}

function plainObject(object: Checked<'object'>, place: Place): MapObject {
  const { id, name, x, y, width, height, visible } = object;
  return {
    id,
    name,
    // Tiled 1.9 alone calls it `class`.
    class: object.type || object.class,
    x,
    y,
    width,
    height,
    rotation: (object.rotation / 180) * Math.PI,
    visible,
    opacity: clampOpacity(object.opacity),
    shape: shapeOf(object),
    properties: readProperties(object.properties, place),
    traits: {},
  };
}

function shapeOf({ polygon, polyline, text, ellipse, capsule, point }: Checked<'object'>): ObjectShape {
  if (polygon) return { kind: 'polygon', points: polygon };
  if (polyline) return { kind: 'polyline', points: polyline };
  if (text) return { kind: 'text', text: text.text };
  if (ellipse) return { kind: 'ellipse' };
  if (capsule) return { kind: 'capsule' };
  return { kind: point ? 'point' : 'rectangle' };
}
