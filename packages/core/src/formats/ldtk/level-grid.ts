import type { LayerGrid } from '../../map/auto-rules.js';
import { CELL_LIMIT, CHUNK_SIZE } from '../../map/cell-chunks.js';
import type { Level } from '../../map/level.js';
import { checkLimit, formatCount } from '../input/limits.js';
import type { Place } from '../input/place.js';
import { type LayerSource, tileEntriesOf } from './layer-source.js';
import type { Definitions } from './project.js';

/** The one grid of a map, on which all of a level's layers are laid. */
export type LevelGrid = LayerGrid;

/** Chooses the grid, and refuses a level that is over the limits on it before any cell is read. */
export function chooseGrid(
  level: Level,
  layers: readonly LayerSource[],
  definitions: Definitions,
  place: Place,
): LevelGrid {
  const cellSize = cellSizeOf(layers) ?? definitions.defaultGridSize;
  // Moving a level's left or top edge by part of a cell shifts its layers, which may then need one more cell.
  const shifts = layers.filter(({ type }) => type === 'IntGrid').map(({ instance }) => instance);
  const columns = Math.ceil((level.width - Math.min(0, ...shifts.map(({ pxOffsetX }) => pxOffsetX))) / cellSize);
  const rows = Math.ceil((level.height - Math.min(0, ...shifts.map(({ pxOffsetY }) => pxOffsetY))) / cellSize);

  checkLimit('layerCells', columns * rows, place);
  if (Math.max(columns, rows) > CELL_LIMIT) {
    throw place.error('limit-exceeded', `over the limit of ${formatCount(CELL_LIMIT)} cells a side. Split the level.`);
  }
  const grid = { cellSize, columns, rows };
  let cells = 0;
  for (const layer of layers) checkLimit('totalCells', (cells += cellsTakenBy(layer, grid, definitions)), layer.place);
  return grid;
}

/** Tiles can be drawn off the grid but values cannot, so IntGrid layers decide where there are any. */
function cellSizeOf(layers: readonly LayerSource[]): number | undefined {
  const sizesOf = (...types: LayerSource['type'][]): number[] =>
    layers.filter(({ type }) => types.includes(type)).map(({ gridSize }) => gridSize);
  const ofValues = sizesOf('IntGrid');
  if (ofValues.length > 0) return ofValues.reduce(greatestCommonDivisor);
  const ofTiles = sizesOf('Tiles', 'AutoLayer');
  return ofTiles.length > 0 ? Math.min(...ofTiles) : undefined;
}

function greatestCommonDivisor(a: number, b: number): number {
  return b === 0 ? a : greatestCommonDivisor(b, a % b);
}

/** Counts the map layers that it may become, or the cells that its tiles cover if that is more. */
function cellsTakenBy(layer: LayerSource, { cellSize, columns, rows }: LevelGrid, { tilesets }: Definitions): number {
  if (layer.type === 'Entities') return 0;
  const area = Math.ceil(columns / CHUNK_SIZE) * Math.ceil(rows / CHUNK_SIZE) * CHUNK_SIZE ** 2;
  const tiles = tileEntriesOf(layer).length;
  const copies = 1 + (tiles > 0 ? Number(layer.type === 'IntGrid') + Number(layer.gridSize > cellSize) : 0);
  const tileSize = Math.max(layer.gridSize, tilesets.get(layer.tilesetUid ?? -1)?.tileGridSize ?? 0);
  const span = Math.ceil(tileSize / cellSize);
  return Math.max(copies * area, tiles * Math.min(span, columns) * Math.min(span, rows));
}
