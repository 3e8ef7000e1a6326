import { type Fields, type ParsedFile, isFields } from './input/parse-file.js';
import type { LevelLister, MapReader } from './map-reading/loading.js';
import { listTiledMap, readTiledMap } from './tiled/map.js';

export interface MapFormat {
  readonly read: MapReader;
  readonly list: LevelLister;
}

/** Tells a file's format by its content. */
export function kindOf({ syntax, root }: ParsedFile): 'ldtk' | 'world' | 'map' {
  if (syntax !== 'json') return 'map';
  if ('jsonVersion' in root || '__header__' in root || 'layerInstances' in root) return 'ldtk';
  return !('layers' in root) && isWorld(root) ? 'world' : 'map';
}

/** The code for any format but a Tiled map is fetched only now. */
export async function formatOf(file: ParsedFile): Promise<MapFormat> {
  if (kindOf(file) === 'ldtk') {
    const { readLdtkLevel, listLdtkLevels } = await import('./ldtk/index.js');
    return { read: readLdtkLevel, list: listLdtkLevels };
  }
  if (kindOf(file) === 'world') {
    const { readWorldMap, listWorldMaps } = await import('./tiled/world.js');
    return { read: readWorldMap, list: listWorldMaps };
  }
  return { read: readTiledMap, list: listTiledMap };
}

/** A world that was written by hand need not state its type. */
function isWorld({ type, maps, patterns }: Fields): boolean {
  return type === 'world' || listsField(maps, 'fileName') || listsField(patterns, 'regexp');
}

function listsField(list: unknown, field: string): boolean {
  return Array.isArray(list) && list.some((entry) => isFields(entry) && field in entry);
}
