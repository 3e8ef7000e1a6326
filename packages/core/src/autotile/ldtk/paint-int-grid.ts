import { TileprismError } from '../../checks/error.js';
import { allCellsOf, arrangeTiles, collides, fillFootprints } from '../../formats/ldtk/tile-cells.js';
import { placeTile } from '../../formats/ldtk/tile-pictures.js';
import type { AutoLayer, LayerGrid } from '../../map/auto-rules.js';
import { type CellRect, NO_CELLS, containsCell, enclose, intersect } from '../../map/cell-rect.js';
import type { StackedTile } from '../../map/stack.js';
import { type CellPatch, type TileLayer, cellKey } from '../../map/tile-layer.js';
import type { TileMap } from '../../map/tile-map.js';
import type { Tile } from '../../map/tileset.js';
import type { CellWriter } from '../cell-writer.js';
import type { TerrainOptions } from '../options.js';
import { type Stroke, type TerrainName, forEachPainted, grown } from '../stroke.js';
import { refuseName } from '../unknown-terrain.js';
import { type LevelSite, sitesOf, valueReader } from './level-site.js';
import { reachOf } from './reach.js';
import { runRules } from './run-rules.js';
import { ValueWindow } from './value-window.js';

export function paintIntGrid(
  map: TileMap,
  layer: TileLayer,
  stroke: Stroke,
  options: TerrainOptions,
  writer: CellWriter,
): void {
  const [option] = Object.entries(options).find(([, value]) => value !== undefined && value !== 'cell') ?? [];
  if (option)
    throw new TileprismError('invalid-argument', `The option ${option} is for Wang sets, not for LDtk's layers.`);
  const plans = sitesOf(map, layer, stroke).map((site) => ({
    site,
    ids: stroke.names.map((name) => idOfValue(site, name, layer)),
  }));
  for (const { site, ids } of plans) {
    const painted = paintValues(site, stroke, ids, writer);
    if (painted.columns > 0) for (const autoLayer of site.intGrid.autoLayers) redraw(site, autoLayer, painted, writer);
  }
}

function idOfValue(site: LevelSite, name: TerrainName, layer: TileLayer): number {
  if (name === null) return 0;
  const { values, firstId } = site.intGrid;
  const found = values.find((each) => each.name === name || each.value === name);
  if (found) return site.idOn(site.values, firstId + found.value - 1);
  const known = values.map((each) => each.name || each.value);
  return refuseName(`The layer "${layer.name}" has no IntGrid value`, name, known);
}

/** Returns the IntGrid's own cells that it painted. One of those may span several of the map's. */
function paintValues(site: LevelSite, stroke: Stroke, ids: readonly number[], writer: CellWriter): CellRect {
  const { intGrid, cells: origin, values } = site;
  const { grid, levelGrid } = intGrid;
  const [level, ownCells] = [allCellsOf(levelGrid), allCellsOf(grid)];
  let painted = NO_CELLS;
  forEachPainted(stroke, (column, row, nameIndex) => {
    const cell = { column: column - origin.column, row: row - origin.row, columns: 1, rows: 1 };
    const own = intersect(regridded(cell, levelGrid, grid), ownCells);
    if (!containsCell(level, cell.column, cell.row) || own.columns === 0) return;
    painted = enclose(painted, own);
    forEachCell(intersect(regridded(own, grid, levelGrid), level), (across, down) =>
      writer.set(values, origin.column + across, origin.row + down, ids[nameIndex]!),
    );
  });
  return painted;
}

/** Runs a layer's rules round some cells of its IntGrid, and lays the tiles that those cells can have changed. */
function redraw(site: LevelSite, autoLayer: AutoLayer, painted: CellRect, writer: CellWriter): void {
  const { map, intGrid } = site;
  const { levelGrid } = intGrid;
  const { uid, grid, layout, footprintTraits } = autoLayer;
  const layer = site.layerOf(uid, 'AutoLayer');
  if (!layer) return;
  const { radius, across, down } = reachOf(autoLayer);
  const level = allCellsOf(levelGrid);
  const area = intersect(regridded(grown(painted, radius + across, radius + down), grid, levelGrid), level);
  // Whether a tile is stacked depends on all that lies under its picture, which may stick out of the area.
  const around = grown(regridded(area, levelGrid, grid), across, down);
  const sources = intersect(around, allCellsOf(grid));

  const values = new ValueWindow(intGrid, grown(sources, radius), valueReader(site));
  const tileOf = (id: number): Tile => map.tile(site.idOn(layer, id))!;
  const tiles = runRules(autoLayer, sources, values, tileOf).flatMap((tile) => placeTile(tile, layout) ?? []);

  const arranged = arrangeTiles(tiles, levelGrid, intersect(regridded(around, grid, levelGrid), level));
  lay(site, layer, area, arranged.patch, arranged.stacked, writer);
  const hidden = site.layerOf(uid, 'Footprints');
  if (hidden && footprintTraits) {
    const colliding = tiles.filter(({ tile }) => collides(tile, footprintTraits));
    const footprints = fillFootprints(colliding, levelGrid, area);
    lay(site, hidden, area, footprints, [], writer);
  }
}

function lay(
  { cells: origin }: LevelSite,
  layer: TileLayer,
  area: CellRect,
  patch: CellPatch,
  stacked: readonly StackedTile[],
  writer: CellWriter,
): void {
  const stacks = new Map<number, StackedTile[]>();
  for (const tile of stacked) {
    const key = cellKey(tile.column, tile.row);
    const moved = { ...tile, column: origin.column + tile.column, row: origin.row + tile.row };
    if (!stacks.get(key)?.push(moved)) stacks.set(key, [moved]);
  }
  forEachCell(area, (column, row) => {
    const stack = stacks.get(cellKey(column, row));
    const cell = patch.cells[(row - patch.row) * patch.columns + column - patch.column]!;
    if (stack) writer.stack(layer, stack);
    else writer.set(layer, origin.column + column, origin.row + row, cell);
  });
}

/** The cells of one grid that overlap a rectangle of another's. */
function regridded({ column, row, columns, rows }: CellRect, from: LayerGrid, to: LayerGrid): CellRect {
  const first = (start: number): number => Math.floor((start * from.cellSize) / to.cellSize);
  const count = (start: number, length: number): number =>
    Math.ceil(((start + length) * from.cellSize) / to.cellSize) - first(start);
  return { column: first(column), row: first(row), columns: count(column, columns), rows: count(row, rows) };
}

function forEachCell({ column, row, columns, rows }: CellRect, visit: (column: number, row: number) => void): void {
  for (let down = row; down < row + rows; down++) {
    for (let across = column; across < column + columns; across++) visit(across, down);
  }
}
