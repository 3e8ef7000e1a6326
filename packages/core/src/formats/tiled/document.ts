import { type Fields, type ParsedFile, isFields } from '../parse-file.js';
import { quote } from '../place.js';
import { toNumber } from '../scalars.js';
import { mapFromXml, templateFromXml, tilesetFromXml } from './from-xml.js';

const FROM_XML = { map: mapFromXml, tileset: tilesetFromXml, template: templateFromXml };

/** The content of a file in the form that the schemas describe, whichever its syntax. */
export function documentOf(file: ParsedFile, expected: keyof typeof FROM_XML): Fields {
  const found = file.syntax === 'xml' ? file.root.name : kindOfJson(file.root);
  if (found !== expected) {
    const description = found === undefined ? 'other JSON' : quote(found);
    throw file.place.error('invalid-file', `a Tiled ${expected} expected, ${description} found. Check the path.`);
  }
  return file.syntax === 'json' ? file.root : FROM_XML[expected](file.root, file.place);
}

/** Files from before Tiled 1.0 do not state their type. */
function kindOfJson(root: Fields): unknown {
  if ('layers' in root) return 'map';
  if ('object' in root) return 'template';
  return root.type ?? ('tilewidth' in root ? 'tileset' : undefined);
}

/** Before 1.2, JSON kept a tileset's tiles in an object keyed by id, and their properties in another. */
export function withTileList(tileset: unknown): unknown {
  if (!isFields(tileset) || Array.isArray(tileset.tiles)) return tileset;
  const { tiles = {}, tileproperties = {} } = tileset;
  if (!isFields(tiles) || !isFields(tileproperties)) return tileset;
  const list = Object.keys({ ...tiles, ...tileproperties }).map((id) => {
    const tile = tiles[id];
    return {
      ...(isFields(tile) && tile),
      id,
      properties: tileproperties[id],
      propertytypes: peek(tileset.tilepropertytypes, id),
    };
  });
  return { ...tileset, tiles: list };
}

/** A field of something not checked yet, to name it in a refusal. */
export function peek(entry: unknown, name: string): unknown {
  return isFields(entry) && Object.hasOwn(entry, name) ? entry[name] : undefined;
}

/** The `id` of something not checked yet, which reads the same from XML as from JSON. */
export function peekId(entry: unknown): unknown {
  const id = peek(entry, 'id');
  return toNumber(id) ?? id;
}
