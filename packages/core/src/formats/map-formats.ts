import { type Fields, type ParsedFile, isFields } from './input/parse-file.js';
import type { LevelLister, MapReader } from './map-reading/loading.js';
import { listTiledMap, readTiledMap } from './tiled/map.js';

export interface MapFormat {
  readonly read: MapReader;
  readonly list: LevelLister;
}

/** Tells a file's format by its content. The code for any but a Tiled map is fetched only now. */
export async function formatOf({ syntax, root }: ParsedFile): Promise<MapFormat> {
  if (syntax === 'json' && ('jsonVersion' in root || '__header__' in root || 'layerInstances' in root)) {
    const { readLdtkLevel, listLdtkLevels } = await import('./ldtk/index.js');
    return { read: readLdtkLevel, list: listLdtkLevels };
  }
  if (syntax === 'json' && !('layers' in root) && isWorld(root)) {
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
