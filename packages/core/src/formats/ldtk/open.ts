import { standsForPlayer } from '../../guess/start-marker.js';
import { type ParsedFile, isFields } from '../input/parse-file.js';
import { resolveReference } from '../input/paths.js';
import type { OpenLevels } from '../map-reading/loading.js';
import { readEntry } from './index.js';
import { type LevelEntry, readProject } from './project.js';

/** Reads a project's file once, for any number of its levels. Those of a linear layout lie edge to edge. */
export function openLdtkLevels(file: ParsedFile): OpenLevels {
  const { definitions, levels } = readProject(file, 0);
  return {
    levels: levels.map(({ level }) => level),
    levelOfPlayer: Math.max(levels.findIndex(hasPlayer), 0),
    async readLevel(index, loading) {
      const entry = levels[index]!;
      const content = await readEntry(definitions, entry, loading);
      const { layerInstances, externalRelPath } = entry.source;
      if (!layerInstances && externalRelPath) loading.files.forget(resolveReference(externalRelPath, entry.place));
      return content;
    },
  };
}

function hasPlayer({ source }: LevelEntry): boolean {
  return listIn(source, 'layerInstances').some((layer) => listIn(layer, 'entityInstances').some(isPlayer));
}

function isPlayer(entity: unknown): boolean {
  return isFields(entity) && standsForPlayer({ name: String(entity['__identifier']), class: '' });
}

/** A level is checked only when it is read, so it may hold anything until then. */
function listIn(owner: unknown, name: string): readonly unknown[] {
  const list = isFields(owner) ? owner[name] : undefined;
  return Array.isArray(list) ? list : [];
}
