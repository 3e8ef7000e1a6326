import type { LevelLister, MapReader } from './loading.js';
import type { ParsedFile } from './parse-file.js';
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
  if (syntax === 'json' && !('layers' in root) && (root.type === 'world' || 'maps' in root || 'patterns' in root)) {
    const { readWorldMap, listWorldMaps } = await import('./tiled/world.js');
    return { read: readWorldMap, list: listWorldMaps };
  }
  return { read: readTiledMap, list: listTiledMap };
}
