import { TileprismError } from '../../checks/error.js';
import type { IntGrid } from '../../map/auto-rules.js';
import { type LoadedLevel, streamOf } from '../../map/map-stream.js';
import type { TileLayer } from '../../map/tile-layer.js';
import type { TileMap } from '../../map/tile-map.js';
import { checkPresent } from '../absent-levels.js';
import { type Stroke, forEachPainted } from '../stroke.js';

/** One level's IntGrid, and where its cells, layers and tiles are on a map. */
export interface LevelSite extends LoadedLevel {
  readonly map: TileMap;
  readonly intGrid: IntGrid;
  readonly values: TileLayer;
}

/** The levels that a stroke paints: the map itself, or those of a streamed world. */
export function sitesOf(map: TileMap, layer: TileLayer, stroke: Stroke): LevelSite[] {
  const stream = streamOf(map);
  if (stream) forEachPainted(stroke, (column, row) => checkPresent(stream, column, row));
  return (stream?.loadedIn(stroke.area) ?? [asLevel(map)]).map((level) => {
    const intGrid = level.editorSettings?.intGrids?.find(({ uid, autoLayers }) =>
      [uid, ...autoLayers.map((each) => each.uid)].includes(layer.uid!),
    );
    const values = intGrid && level.layerOf(intGrid.uid, 'IntGrid');
    if (values) return { ...level, map, intGrid, values };
    const problem = `The layer "${layer.name}" is neither an IntGrid layer nor an auto-layer that one feeds.`;
    throw new TileprismError('invalid-argument', `${problem} Use layer.set for its tiles.`);
  });
}

/** Reads the IntGrid's value in one of its own cells. Any other tile counts as 0. */
export function valueReader({ map, intGrid, values, cells, idOn }: LevelSite): (column: number, row: number) => number {
  const stream = streamOf(map);
  const plain = (id: number): number => stream?.plainId(id) ?? id;
  const byId = new Map(intGrid.values.map(({ value }) => [plain(idOn(values, intGrid.firstId + value - 1)), value]));
  const span = intGrid.grid.cellSize / intGrid.levelGrid.cellSize;
  return (column, row) => byId.get(plain(values.get(cells.column + column * span, cells.row + row * span))) ?? 0;
}

function asLevel({ editorSettings, bounds, tileLayers }: TileMap): LoadedLevel {
  return {
    editorSettings,
    cells: bounds,
    idOn: (_layer, id) => id,
    layerOf: (uid, className) => tileLayers.find((each) => each.uid === uid && each.class === className),
  };
}
