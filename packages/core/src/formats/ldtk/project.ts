import type { Level } from '../../map/level.js';
import { check } from '../input/fields.js';
import { checkLimit } from '../input/limits.js';
import type { ParsedFile } from '../input/parse-file.js';
import { type Place, quote } from '../input/place.js';
import { readFields } from './field-values.js';
import { type Checked, placeOf, schemas } from './schema.js';

/** The pixels that the editor leaves between the levels of a linear layout. */
const LINEAR_GAP = 48;
const TOO_OLD = /^0\.[0-6](?!\d)/;

/** What all the levels of a project share. Each map is by `uid`, in the order of the file. */
export interface Definitions {
  /** Of the editor that saved it. */
  readonly version: string;
  readonly defaultGridSize: number;
  readonly layers: ReadonlyMap<number, Checked<'layerDefinition'>>;
  readonly entities: ReadonlyMap<number, Checked<'entityDefinition'>>;
  readonly tilesets: ReadonlyMap<number, Checked<'tileset'>>;
  readonly enums: ReadonlyMap<number, Checked<'enumDefinition'>>;
  /** The project's file. Paths start from it, even those written in a level's own file. */
  readonly place: Place;
}

export interface LevelEntry {
  readonly level: Level;
  readonly source: Checked<'level'>;
  readonly place: Place;
}

export interface Project {
  readonly definitions: Definitions;
  /** Those of all worlds. */
  readonly levels: readonly LevelEntry[];
}

/**
 * Reads a project as far as its levels' layers, and so needs no other file.
 * @param gap The pixels between the levels of a linear layout.
 */
export function readProject(file: ParsedFile, gap = LINEAR_GAP): Project {
  const { root, place } = file;
  const version = checkKind(file);
  const project = check(schemas.project, root, place);
  const { layers, entities, tilesets, enums, externalEnums } = project.defs;
  checkLimit('layers', layers.length, place);
  checkLimit('tilesets', tilesets.length, place);
  const definitions = {
    version,
    defaultGridSize: project.defaultGridSize,
    layers: byUid(layers, (entry) => check(schemas.layerDefinition, entry, placeOf(entry, 'layer', place))),
    entities: byUid(entities, (entry) => check(schemas.entityDefinition, entry, placeOf(entry, 'entity', place))),
    tilesets: byUid(tilesets, (entry) => check(schemas.tileset, entry, placeOf(entry, 'tileset', place))),
    enums: byUid([...enums, ...externalEnums], (entry) =>
      check(schemas.enumDefinition, entry, placeOf(entry, 'enum', place)),
    ),
    place,
  };
  // A project of one world is that world itself.
  const worlds = project.worlds.map((entry) => check(schemas.world, entry, placeOf(entry, 'world', place)));
  return { definitions, levels: [project, ...worlds].flatMap((world) => readWorld(world, definitions, gap)) };
}

/** Returns the version of the editor that saved it. */
function checkKind({ root, place }: ParsedFile): string {
  if ('layerInstances' in root || 'uniqueIdentifer' in root) {
    const problem = 'this is one level of an LDtk project, without the tilesets and layer definitions that it needs.';
    const name = 'identifier' in root ? quote(root['identifier']) : 'its name';
    throw place.error('invalid-file', `${problem} Load the .ldtk file, with { level: ${name} }.`);
  }
  const { jsonVersion } = check(schemas.version, root, place);
  if (TOO_OLD.test(jsonVersion)) {
    throw place.error('unsupported', `version ${quote(jsonVersion)} is too old. Save the project again in LDtk 1.x.`);
  }
  return jsonVersion;
}

function byUid<Definition extends { uid: number }>(
  entries: readonly unknown[],
  read: (entry: unknown) => Definition,
): Map<number, Definition> {
  return new Map(entries.map(read).map((definition) => [definition.uid, definition]));
}

function readWorld(world: Checked<'world'>, definitions: Definitions, gap: number): LevelEntry[] {
  const grid = { size: definitions.defaultGridSize, offset: { x: 0, y: 0 } };
  const next = { x: 0, y: 0 };
  return world.levels.map((entry) => {
    const place = placeOf(entry, 'level', definitions.place);
    const source = check(schemas.level, entry, place);
    // Linear layouts store no positions.
    const position = world.worldLayout.startsWith('Linear') ? { ...next } : { x: source.worldX, y: source.worldY };
    if (world.worldLayout === 'LinearVertical') next.y += source.pxHei + gap;
    else next.x += source.pxWid + gap;

    const level: Level = {
      name: source.identifier,
      id: source.iid ?? String(source.uid),
      world: world.identifier,
      ...position,
      width: source.pxWid,
      height: source.pxHei,
      depth: source.worldDepth,
      properties: readFields(source.fieldInstances, place, { definitions, grid }),
    };
    return { level, source, place };
  });
}
