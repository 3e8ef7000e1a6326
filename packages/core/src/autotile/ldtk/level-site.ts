import { TileprismError } from '../../checks/error.js';
import type { IntGrid } from '../../map/auto-rules.js';
import type { Cell } from '../../map/grid.js';
import type { TileLayer } from '../../map/tile-layer.js';
import type { TileMap } from '../../map/tile-map.js';
import type { Tile } from '../../map/tileset.js';
import type { Stroke } from '../stroke.js';

/** One level's IntGrid, and where its cells, layers and tiles are on a map. */
export interface LevelSite {
  readonly intGrid: IntGrid;
  /** The map's cell at the level's top-left. */
  readonly origin: Cell;
  readonly values: TileLayer;
  /** `undefined` if the map has no such layer. */
  readonly layerOf: (uid: number, kind: string) => TileLayer | undefined;
  /** The map's tile for an id in the level. */
  readonly tileOf: (id: number) => Tile;
  /** The id in the level of one of the map's tiles. */
  readonly plainId: (id: number) => number;
}

/** The levels that a stroke paints. */
export function sitesOf(map: TileMap, layer: TileLayer, _stroke: Stroke): LevelSite[] {
  const layerOf = (uid: number, kind: string): TileLayer | undefined =>
    map.tileLayers.find((each) => each.uid === uid && each.class === kind);
  const intGrid = map.editorSettings?.intGrids?.find(({ uid, autoLayers }) =>
    [uid, ...autoLayers.map((each) => each.uid)].includes(layer.uid!),
  );
  const values = intGrid && layerOf(intGrid.uid, 'IntGrid');
  if (!values) {
    const problem = `The layer "${layer.name}" is neither an IntGrid layer nor an auto-layer that one feeds.`;
    throw new TileprismError('invalid-argument', `${problem} Use layer.set for its tiles.`);
  }
  return [
    { intGrid, origin: { column: 0, row: 0 }, values, layerOf, tileOf: (id) => map.tile(id)!, plainId: (id) => id },
  ];
}
