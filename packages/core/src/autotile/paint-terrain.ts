import { record, refuse, whole } from '../checks/arguments.js';
import { TileprismError } from '../checks/error.js';
import { ANYWHERE, CELL_LIMIT } from '../map/cell-chunks.js';
import { type CellRect, intersect } from '../map/cell-rect.js';
import { streamOf } from '../map/map-stream.js';
import { type TileLayer, mapOfLayer } from '../map/tile-layer.js';
import { type TileMap, editableOf } from '../map/tile-map.js';
import { CellWriter } from './cell-writer.js';
import { paintIntGrid } from './ldtk/paint-int-grid.js';
import { type TerrainOptions, checkOptions } from './options.js';
import { type Stroke, type TerrainName, grown } from './stroke.js';
import { paintWang } from './wang/paint-wang.js';

const MOST_CELLS = 4097 * 4097;
const MOST_NAMES = 0xffff;

/**
 * Lays a terrain in a cell and mends the borders round it, as Tiled's terrain brush and LDtk's auto-layers do. The same
 * calls on the same map always give the same tiles.
 *
 * A call's cost depends on the cells near it, and not on the size of the map.
 *
 * In Tiled, corner, edge and mixed sets work on every kind of grid. Tiles are chosen by their probabilities, and
 * flipped or rotated as the tileset allows. Between two colours that no tile joins, it lays those that lead from one to
 * the other. By default it paints all the corners and sides of the cell, so the border lies in the cells round it.
 *
 * In LDtk, every auto-layer that the IntGrid feeds gets the tiles that the editor would draw, random choices included.
 * Optional rule groups, biomes and manual tiles that suppress auto tiles all count as they were when the level was
 * saved. Rules see only their own level. Tiles that you have set by hand on an auto-layer are replaced when you paint
 * near them.
 *
 * @param layer On a Tiled map, any tile layer. On an LDtk level, an IntGrid layer or an auto-layer that one feeds.
 * @param name A Wang colour or an IntGrid value. `null` erases.
 * @returns `false` if the Wang set lacks a tile that the borders need, so that a seam is left.
 * @throws {TileprismError} If the terrain is unknown, the cell is off the map, or the cells that it needs are in a
 * streamed level that is not loaded. Nothing is painted then.
 * @example
 * paintTerrain(map.layer('Ground'), 12, 7, 'Water');
 */
export function paintTerrain(
  layer: TileLayer,
  column: number,
  row: number,
  name: TerrainName,
  options: TerrainOptions = {},
): boolean {
  const map = checkLayer(layer);
  const within = paintableOf(map, checkOptions(options));
  whole('column', column, within.column, within.column + within.columns - 1);
  whole('row', row, within.row, within.row + within.rows - 1);
  const stream = streamOf(map);
  if (stream && (options.part ?? 'cell') === 'cell' && !stream.levelAt(column, row)) {
    throw new TileprismError('invalid-argument', `Column ${column}, row ${row} is in none of the world's levels.`);
  }
  const stroke = { area: { column, row, columns: 1, rows: 1 }, names: [checkName(name)], cells: Uint16Array.of(1) };
  return paint(map, layer, stroke, options);
}

/**
 * Paints a rectangle of cells at once, which is much faster than a `paintTerrain` for each. Of two cells that
 * share a corner or a side, the later in the rows decides it.
 *
 * @param cells Those off the map are skipped. The rest may number 4,097 × 4,097.
 * @param terrain One for all the cells, or a function that gives each cell's, with `undefined` to leave it.
 * @returns `false` if the Wang set lacks a tile that the borders need, so that a seam is left.
 * @example
 * fillTerrain(ground, map.bounds, (column, row) => (map.elevationAt(column, row) < 4 ? 'Sand' : 'Grass'));
 */
export function fillTerrain(
  layer: TileLayer,
  cells: CellRect,
  terrain: TerrainName | ((column: number, row: number) => TerrainName | undefined),
  options: TerrainOptions = {},
): boolean {
  const map = checkLayer(layer);
  const area = intersect(checkCells(cells), paintableOf(map, checkOptions(options)));
  if (area.columns * area.rows > MOST_CELLS) {
    throw new TileprismError('limit-exceeded', 'fillTerrain takes up to 4,097 × 4,097 cells. Fill them in parts.');
  }
  if (typeof terrain !== 'function') checkName(terrain);
  return paint(map, layer, strokeOf(area, typeof terrain === 'function' ? terrain : () => terrain), options);
}

function paint(map: TileMap, layer: TileLayer, stroke: Stroke, options: TerrainOptions): boolean {
  if (stroke.names.length === 0) return true;
  const writer = new CellWriter();
  let isSeamless = true;
  if (layer.uid === undefined) isSeamless = paintWang(map, layer, stroke, options, writer);
  else paintIntGrid(map, layer, stroke, options, writer);
  writer.finish();
  return isSeamless;
}

function strokeOf(area: CellRect, terrainAt: (column: number, row: number) => TerrainName | undefined): Stroke {
  const numbers = new Map<TerrainName, number>();
  const cells = new Uint16Array(area.columns * area.rows);
  for (let index = 0; index < cells.length; index++) {
    const given = terrainAt(area.column + (index % area.columns), area.row + Math.floor(index / area.columns));
    if (given === undefined) continue;
    const name = checkName(given);
    if (!numbers.has(name)) numbers.set(name, whole('The number of terrains', numbers.size + 1, 1, MOST_NAMES));
    cells[index] = numbers.get(name)!;
  }
  return { area, names: [...numbers.keys()], cells };
}

/** A cell just off the map has a side or a corner on it. */
function paintableOf(map: TileMap, { part = 'cell' }: TerrainOptions): CellRect {
  return part === 'cell' ? editableOf(map) : intersect(grown(editableOf(map), 1), ANYWHERE);
}

function checkLayer(layer: TileLayer): TileMap {
  return mapOfLayer(layer) ?? refuse('layer', 'a tile layer of a map, as map.layer(name) returns it', layer);
}

function checkName(name: TerrainName): TerrainName {
  if (name === null || name === 0) return null;
  if (typeof name === 'string' || Number.isInteger(name)) return name;
  return refuse('A terrain', 'a name, a whole number, or null to erase', name);
}

function checkCells(cells: CellRect): CellRect {
  return {
    column: whole('cells.column', record('cells', cells).column, -2 * CELL_LIMIT, 2 * CELL_LIMIT),
    row: whole('cells.row', cells.row, -2 * CELL_LIMIT, 2 * CELL_LIMIT),
    columns: whole('cells.columns', cells.columns, 0, 4 * CELL_LIMIT),
    rows: whole('cells.rows', cells.rows, 0, 4 * CELL_LIMIT),
  };
}
