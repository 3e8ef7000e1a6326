import { type Properties, type PropertyEntry, createProperties } from '../../map/properties.js';
import type { Point } from '../../maths/rect.js';
import { check, colour, flag, number, text, uncheckedList } from '../input/fields.js';
import { resolveReference } from '../input/paths.js';
import type { Place } from '../input/place.js';
import type { Definitions } from './project.js';
import { checkTileRect, placeOf, schemas } from './schema.js';
import { type Typed, typedClass, typedColour, typedJson, typedList, typedNumber, typedText } from './typed-values.js';

export interface FieldContext {
  readonly definitions: Definitions;
  /** The grid in whose cells points are given. */
  readonly grid: { readonly size: number; readonly offset: Point };
}

/** Reads the fields of a level or an entity. One that is null is left out. */
export function readFields(entries: readonly unknown[], owner: Place, context: FieldContext): Properties {
  return createProperties(
    entries.flatMap((entry): PropertyEntry[] => {
      const place = placeOf(entry, 'field', owner);
      const { __identifier: name, __type: type, __value: value } = check(schemas.field, entry, place);
      const itemType = /^Array<(.*)>$/.exec(type)?.[1];
      const read = (item: unknown): Typed | undefined => readValue(itemType ?? type, item, place, context);
      const typed = itemType ? typedList(check(uncheckedList, value ?? [], place).map(read)) : read(value);
      return typed ? [[name, ...typed]] : [];
    }),
  );
}

function readValue(type: string, value: unknown, place: Place, context: FieldContext): Typed | undefined {
  if (value === null || value === undefined) return undefined;
  const enumName = /^(?:Local|Extern)Enum\.(.*)$/.exec(type)?.[1];
  if (enumName) return [check(text, value, place), { kind: 'string', custom: enumName }];
  switch (type) {
    case 'Int':
      return [check(number, value, place), { kind: 'int' }];
    case 'Float':
      return [check(number, value, place), { kind: 'float' }];
    case 'Bool':
      return [check(flag, value, place), { kind: 'bool' }];
    case 'Color': {
      const checked = check(colour, value, place);
      return checked ? typedColour(checked) : undefined;
    }
    case 'FilePath':
      return typedFile(check(text, value, place), context.definitions);
    case 'Point':
      return readPoint(value, place, context);
    case 'Tile':
      return readTileRect(value, place, context.definitions);
    case 'EntityRef': {
      const iids = Object.entries(check(schemas.reference, value, place));
      return typedClass(Object.fromEntries(iids.map(([name, iid]) => [name, typedText(iid)])), type);
    }
    default:
      return typedJson(value, place);
  }
}

function typedFile(path: string, { place }: Definitions): Typed | undefined {
  return path ? [path, { kind: 'file', url: resolveReference(path, place) }] : undefined;
}

/** The cells of an entity layer need not be the map's, so a point also has the pixel at its cell's centre. */
function readPoint(value: unknown, place: Place, { grid }: FieldContext): Typed {
  const { cx, cy } = check(schemas.point, value, place);
  const x = grid.offset.x + (cx + 0.5) * grid.size;
  const y = grid.offset.y + (cy + 0.5) * grid.size;
  return typedClass({ x: typedNumber(x), y: typedNumber(y), cx: typedNumber(cx), cy: typedNumber(cy) }, 'Point');
}

export function readTileRect(value: unknown, place: Place, definitions: Definitions): Typed {
  const { tilesetUid, x, y, w, h } = checkTileRect(value, place);
  const image = typedFile(definitions.tilesets.get(tilesetUid)?.relPath ?? '', definitions);
  return typedClass(
    { image, x: typedNumber(x), y: typedNumber(y), width: typedNumber(w), height: typedNumber(h) },
    'Tile',
  );
}
