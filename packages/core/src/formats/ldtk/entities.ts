import type { MapObject } from '../../map/object-layer.js';
import { createProperties, entriesOf } from '../../map/properties.js';
import type { Point, Rect } from '../../maths/rect.js';
import { check } from '../input/fields.js';
import type { Place } from '../input/place.js';
import { lampOf } from '../map-reading/stated-light.js';
import { typedTags, withinImage } from './atlas.js';
import { layOutPicture, needsPieces } from './entity-picture.js';
import { piecesOf } from './entity-pieces.js';
import { readFields } from './field-values.js';
import type { LayerSource } from './layer-source.js';
import type { LevelContext } from './layers.js';
import { type Checked, checkTileRect, placeOf, schemas } from './schema.js';
import { inLowerCase, traitsOfEntityTags } from './traits.js';
import { type Typed, entriesFrom, typedClass, typedNumber } from './typed-values.js';

type Look = Pick<MapObject, keyof Rect | 'shape' | 'opacity'>;

/** An entity as an object. Its position includes its layer's offset, so that a game finds it where the editor shows it. */
export function readEntity(entry: unknown, id: number, layer: LayerSource, context: LevelContext): MapObject {
  const { definitions, loading } = context;
  const place = placeOf(entry, 'entity', layer.place);
  const entity = check(schemas.entity, entry, place);
  const { __identifier: name, __pivot: pivotPair, __tile: tile } = entity;
  const definition = definitions.entities.get(entity.defUid);
  const pivot = { x: pivotPair[0], y: pivotPair[1] };
  const width = entity.width ?? definition?.width ?? 0;
  const height = entity.height ?? definition?.height ?? 0;
  const x = layer.offset.x + entity.px[0] - width * pivot.x;
  const y = layer.offset.y + entity.px[1] - height * pivot.y;
  const box = { x, y, width, height };

  const grid = { size: layer.gridSize, offset: layer.offset };
  const fields = readFields(entity.fieldInstances, place, { definitions, grid });
  const tags = definition?.tags ?? [];
  const own = entriesFrom({ $box: typedNumbers(box), $pivot: typedNumbers(pivot), $tags: typedTags(tags) });
  const subject = { id, name, class: name, properties: createProperties([...entriesOf(fields), ...own]) };
  const tagged = traitsOfEntityTags(tags);
  const lamp = tagged.light ? fields : lampOf(name, fields);
  const stated = loading.traits.stated(inLowerCase(fields), place, (side) => (side >= 0 ? side : undefined), lamp);

  const outline: Look = {
    ...box,
    shape: { kind: definition?.renderMode === 'Ellipse' ? 'ellipse' : 'rectangle' },
    opacity: 1,
  };
  const picture =
    tile && definition && width * height > 0 ? pictureOf(tile, definition, box, pivot, place, context) : undefined;
  return {
    ...subject,
    ...(entity.iid && { iid: entity.iid }),
    ...(picture ?? outline),
    rotation: 0,
    visible: true,
    traits: loading.traits.decide({ kind: 'object', ...subject, traits: { ...tagged, ...stated } }),
  };
}

function typedNumbers(numbers: Record<string, number>): Typed {
  return typedClass(Object.fromEntries(Object.entries(numbers).map(([name, value]) => [name, typedNumber(value)])));
}

/** `undefined` if there is no art to show, as for one of the editor's own icons. */
function pictureOf(
  tile: unknown,
  { tileRenderMode: mode, tileOpacity: opacity, nineSliceBorders }: Checked<'entityDefinition'>,
  box: Rect,
  pivot: Point,
  place: Place,
  { definitions, tiles, loading }: LevelContext,
): Look | undefined {
  const { tilesetUid, x, y, w, h } = checkTileRect(tile, place.at('its tile'));
  const tileset = definitions.tilesets.get(tilesetUid);
  const whole = tileset?.relPath ? withinImage({ x, y, width: w, height: h }, tileset) : undefined;
  if (!tileset || !whole) return undefined;

  const { art, rect } = layOutPicture(mode, whole, box, pivot);
  const image = loading.files.image(tileset.relPath, undefined, definitions.place.at('tileset', tileset.identifier));
  const shape = { kind: 'tile', id: tiles.cutouts.cut({ image, ...art }).id, flips: 0 } as const;
  if (!needsPieces(mode, whole, box)) return { ...rect, shape, opacity };

  const pieces = tiles.cutPieces(image, piecesOf(whole, box, mode === 'NineSlice' ? nineSliceBorders : []), place);
  return { ...rect, shape: { ...shape, ...(pieces && { pieces }) }, opacity };
}
