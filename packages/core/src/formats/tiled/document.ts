import { type Fields, type ParsedFile, isFields } from '../input/parse-file.js';
import { fileNameOf } from '../input/paths.js';
import { toNumber } from '../input/scalars.js';
import { mapFromXml, templateFromXml, tilesetFromXml } from './from-xml.js';

const FROM_XML = { map: mapFromXml, tileset: tilesetFromXml, template: templateFromXml };

const KINDS = ['map', 'tileset', 'template', 'world'];
/** Other programs also have files with a `<map>` or with "layers". These fields tell Tiled's from those. */
const DEFINING_FIELDS = { map: ['width', 'height', 'tilewidth'], tileset: ['tilewidth'], template: [] };

/**
 * The content of a file in the form that the schemas describe, whichever its syntax. Later checks quote what they
 * refuse, so a file of another kind must be refused here, where nothing of it is quoted.
 */
export function documentOf(file: ParsedFile, expected: keyof typeof FROM_XML): Fields {
  const { syntax, root, place } = file;
  const found = syntax === 'xml' ? root.name : kindOfJson(root, place.url);
  if (found !== expected) {
    const kind = KINDS.find((known) => known === found);
    const description = kind ? `"${kind}"` : `other ${syntax.toUpperCase()}`;
    throw place.error('invalid-file', `a Tiled ${expected} expected, ${description} found. Check the path.`);
  }
  const missing = DEFINING_FIELDS[expected].find((name) => !(name in (syntax === 'xml' ? root.attributes : root)));
  if (missing) {
    throw place.error(
      'invalid-file',
      `"${missing}" is missing. Check the path, or save the ${expected} again in Tiled.`,
    );
  }
  return syntax === 'json' ? root : FROM_XML[expected](root, place);
}

/** Files from before Tiled 1.0 do not state their type, and Tiled takes any `.tj` file for a template. */
function kindOfJson(root: Fields, url: string): unknown {
  if ('layers' in root) return 'map';
  if ('object' in root && /\.tj$/i.test(fileNameOf(url))) return 'template';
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
