import type { Layer, LayerGroup } from '../../map/layer-group.js';
import type { TileMap } from '../../map/tile-map.js';
import type { Ids } from './ids.js';

/** What all the parts of one save share. */
export interface Saving {
  readonly map: TileMap;
  /** Where the file will be, if that is known. */
  readonly url: string | undefined;
  readonly embedTilesets: boolean;
  readonly spreadStacks: boolean;
  readonly writeTraits: boolean;
  readonly omitted: ReadonlySet<Layer | LayerGroup>;
  readonly layerIds: Ids;
  readonly objectIds: Ids;
}
