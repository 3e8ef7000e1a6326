import type { Files } from '../files/files.js';
import { check } from '../input/fields.js';
import type { Fields } from '../input/parse-file.js';
import type { Loading } from '../map-reading/loading.js';
import { peek } from './document.js';
import { type ClassSource, PropertyReader } from './properties.js';
import { schemas } from './schema.js';

/** A reader of properties that knows the classes of the caller's project, if there is one. */
export async function propertyReaderFor({ project, files, warnings }: Loading): Promise<PropertyReader> {
  return new PropertyReader(warnings, project === undefined ? undefined : await fetchClasses(project, files));
}

/** The classes, by name, of a `.tiled-project` file or of the list that Tiled's Custom Types Editor exports. */
async function fetchClasses(url: string, files: Files): Promise<Map<string, ClassSource>> {
  const { syntax, root, place } = await files.parse(url, undefined, 'propertyTypes');
  if (syntax !== 'json' || !isProject(root)) {
    throw place.error('invalid-file', 'a Tiled project, or its exported types, expected. Check the `project` option.');
  }
  const types = check(schemas.project, root, place).propertyTypes.map((entry) => {
    const typePlace = place.at('class', peek(entry, 'name'));
    return { ...check(schemas.customType, entry, typePlace), place: typePlace };
  });
  return new Map(types.filter(({ type }) => type === 'class').map((type) => [type.name, type]));
}

/** Any JSON list arrives as `propertyTypes`, and one of another kind must not be quoted in a refusal. */
function isProject({ propertyTypes: types, folders }: Fields): boolean {
  if (folders !== undefined) return true;
  return Array.isArray(types) && (types.length === 0 || types.some(isCustomType));
}

function isCustomType(entry: unknown): boolean {
  return ['class', 'enum'].some((kind) => peek(entry, 'type') === kind);
}
