import { flipsOf, idOf } from '../../map/flips.js';
import type { MapObject, ObjectShape } from '../../map/object-layer.js';
import { type Properties, createProperties, entriesOf } from '../../map/properties.js';
import type { Warnings } from '../warnings.js';
import type { MapTiles } from './map-tiles.js';
import type { Reading } from './reading.js';
import type { Checked } from './schema.js';
import type { ObjectPart, ObjectSource } from './templates.js';

const BLACK = { rgb: 0, alpha: 1 };

export function clampOpacity(opacity: number): number {
  return Math.min(Math.max(opacity, 0), 1);
}

/** Reads one of a tile's collision shapes. */
export function readShape(source: ObjectSource, reading: Reading): MapObject {
  const shape = plainObject(source, reading);
  const defaults = reading.properties.defaults(shape.class, 'object');
  return { ...shape, properties: reading.properties.merge([defaults, shape.properties], source[0].place) };
}

/**
 * Reads an object on a layer. A tile object takes from its tile the class and size that it leaves out. Its properties
 * lie over its template's, those over its tile's, and those over the members of its class.
 */
export function readObject(source: ObjectSource, tiles: MapTiles, reading: Reading): MapObject {
  const { properties, traits } = reading;
  const { place } = source[0];
  const own = plainObject(source, reading);
  const cell = tiles.cellOf(source);
  const tile = tiles.tile(idOf(cell));

  const className = own.class || (tile?.class ?? '');
  const ofClass = properties.defaults(className, 'object');
  const ofTile = tile && (className === tile.class ? tile.properties : tiles.ownPropertiesOf(tile.id));
  // The tile's traits are not copied: the map lays the object's over them.
  const aboveTile = properties.merge([ofTile ? without(ofClass, ofTile) : ofClass, own.properties], place);
  const subject = {
    id: own.id,
    name: own.name,
    class: className,
    properties: ofTile ? properties.merge([ofTile, aboveTile], place) : aboveTile,
    traits: traits.stated(aboveTile, place, tiles.resolveSide),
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

function without(properties: Properties, others: Properties): Properties {
  return createProperties(entriesOf(properties).filter(([name]) => !(name in others)));
}

/** Takes each field from the first file that states it, and only then from the defaults. */
function plainObject(source: ObjectSource, { properties, warnings }: Reading): MapObject {
  const first = <Value>(get: (object: Checked<'object'>) => Value | null | undefined): Value | undefined =>
    source.map(({ object }) => get(object)).find((value) => value !== undefined && value !== null) ?? undefined;
  const [{ object: instance, place }] = source;
  return {
    id: instance.id,
    name: first(({ name }) => name || undefined) ?? '',
    // Tiled 1.9 alone calls it `class`.
    class: first((object) => object.type || object.class || undefined) ?? '',
    x: instance.x,
    y: instance.y,
    width: first(({ width }) => width || undefined) ?? 0,
    height: first(({ height }) => height || undefined) ?? 0,
    rotation: ((first(({ rotation }) => rotation) ?? 0) / 180) * Math.PI,
    visible: first(({ visible }) => visible) ?? true,
    opacity: clampOpacity(first(({ opacity }) => opacity) ?? 1),
    shape: source.map((part) => shapeOf(part, warnings)).find(Boolean) ?? { kind: 'rectangle' },
    properties: properties.merge(source.map((part) => part.properties).toReversed(), place),
    traits: {},
  };
}

function shapeOf({ object, place }: ObjectPart, warnings: Warnings): ObjectShape | undefined {
  const { polygon, polyline, text, ellipse, capsule, point } = object;
  if (polygon) return { kind: 'polygon', points: polygon };
  if (polyline) return { kind: 'polyline', points: polyline };
  if (ellipse) return { kind: 'ellipse' };
  if (capsule) return { kind: 'capsule' };
  if (point) return { kind: 'point' };
  if (!text) return undefined;
  const { text: content, fontfamily, pixelsize, color, halign, valign, ...switches } = text;
  const style = {
    ...switches,
    fontFamily: fontfamily,
    fontSize: pixelsize,
    colour: color ?? BLACK,
    align: warnings.known('halign', halign, ['left', 'center', 'right', 'justify'], place),
    verticalAlign: warnings.known('valign', valign, ['top', 'center', 'bottom'], place),
  };
  return { kind: 'text', text: content, style };
}
