import { checkPoint, finite, flag, oneOf, refuse, share, whole } from '../../checks/arguments.js';
import { CELL_LIMIT } from '../../map/cell-chunks.js';
import { type CellRect, enclose, isSameRect } from '../../map/cell-rect.js';
import { checkElevation, isElevation } from '../../map/elevation.js';
import { MAX_TILE_ID, packCell } from '../../map/flips.js';
import type { Cell } from '../../map/grid.js';
import type { HeightRun } from '../../map/height-edits.js';
import type { CellRun } from '../../map/layer-edits.js';
import { BLEND_MODES, type LayerStyle, checkTint } from '../../map/layer.js';
import type { SavedDoor } from '../door.js';
import { amount } from '../magnitudes.js';
import { count, eachOf, list, text, within } from './checks.js';
import type { MapProfile, SavedMap, SavedObject, SavedStyle } from './model/format.js';
import { readObjectName } from './saved-object.js';

/** A checked copy of the changes to the map of this profile. `changes` is left for `planChanges` to check. */
export function readMap(saved: SavedMap, profile: MapProfile): SavedMap {
  const bounds = within('bounds', saved.bounds, readRect);
  const { bounds: first, infinite } = profile;
  const { changes } = saved;
  const added =
    changes === undefined
      ? []
      : within('changes', changes, ({ addedLayers }) => eachOf('addedLayers', addedLayers, ({ kind }) => ({ kind })));
  const layers = [...profile.layers, ...added];
  // Only an infinite map grows, and none is ever smaller than it was loaded.
  if (!isSameRect(bounds, first) && !(infinite && isSameRect(enclose(first, bounds), bounds))) {
    const size = `${first.columns} × ${first.rows} cells from column ${first.column}, row ${first.row}`;
    refuse('bounds', `${infinite ? 'a rectangle round ' : ''}the map's ${size}`, bounds);
  }
  const tileLayers = layers.filter(({ kind }) => kind === 'tiles');
  let before = -1;
  const edits = eachOf('edits', saved.edits, ({ layer, runs }) => ({
    layer: (before = whole('layer', layer, before + 1, tileLayers.length - 1)),
    runs: eachOf('runs', runs, (run) => readRun(run, bounds)),
  }));
  const { heights = [], styles = [], objects = [], tiles = [] } = saved;
  return {
    checksum: saved.checksum,
    profile,
    bounds,
    edits,
    changes,
    heights: eachOf('heights', heights, (run) => readHeights(run, bounds)),
    styles: eachOf('styles', styles, (style) => readStyle(style, layers.length)),
    objects: eachOf('objects', objects, readObject),
    tiles: eachOf('tiles', tiles, ({ id, name }) => ({ id: count('id', id, 1), name: text('name', name) })),
  };
}

/** A checked copy of a door's state. */
export function readDoor(saved: SavedDoor, bounds: CellRect): SavedDoor {
  return {
    ...readStart(saved, 1, bounds),
    openness: share('openness', saved.openness),
    previousOpenness: share('previousOpenness', saved.previousOpenness),
    isOpen: flag('isOpen', saved.isOpen),
    opens: flag('opens', saved.opens),
    seconds: amount('seconds', saved.seconds),
  };
}

export function readRect({ column, row, columns, rows }: CellRect): CellRect {
  return {
    column: whole('column', column, -CELL_LIMIT, CELL_LIMIT - 1),
    row: whole('row', row, -CELL_LIMIT, CELL_LIMIT - 1),
    columns: whole('columns', columns, 0, CELL_LIMIT - column),
    rows: whole('rows', rows, 0, CELL_LIMIT - row),
  };
}

function readStyle(saved: SavedStyle, layerCount: number): SavedStyle {
  return { layer: whole('layer', saved.layer, 0, layerCount - 1), ...readStyleChanges(saved) };
}

export function readStyleChanges({ visible, opacity, tint, blendMode }: Partial<LayerStyle>): Partial<LayerStyle> {
  return {
    ...(visible !== undefined && { visible: flag('visible', visible) }),
    ...(opacity !== undefined && { opacity: share('opacity', opacity) }),
    ...(tint !== undefined && { tint: { ...checkTint(tint) } }),
    ...(blendMode !== undefined && { blendMode: oneOf('blendMode', blendMode, BLEND_MODES) }),
  };
}

function readObject(saved: SavedObject): SavedObject {
  return { ...readObjectName(saved), edit: saved.edit === undefined ? undefined : count('edit', saved.edit) };
}

export function readRun(run: CellRun, bounds: CellRect): CellRun {
  const { cells } = run;
  const { length } = list('cells', cells);
  const wrong = cells.findIndex((cell) => typeof cell !== 'number' || cell !== cell >>> 0);
  if (wrong >= 0) whole(`cells[${wrong}]`, cells[wrong]!, 0, 2 ** 32 - 1);
  const { column, row } = readStart(run, length, bounds);
  return { column, row, cells: cells.slice(), ...(run.stack !== undefined && { stack: readStack(run.stack, cells) }) };
}

function readStack(saved: NonNullable<CellRun['stack']>, cells: readonly number[]): CellRun['stack'] {
  const stack = eachOf('stack', saved, ({ id, flips, offset, opacity, order }) => ({
    id: whole('id', id, 1, MAX_TILE_ID),
    flips: whole('flips', flips, 0, 15),
    offset: checkPoint('offset', offset),
    opacity: share('opacity', opacity),
    order: finite('order', order),
  }));
  const top = stack.at(-1);
  const isOfCell = top && cells.length === 1 && cells[0] === packCell(top.id, top.flips);
  return isOfCell ? stack : refuse('stack', 'a list of tiles that ends with the one cell of its run', saved);
}

export function readHeights(run: HeightRun, bounds: CellRect): HeightRun {
  const heights = list('heights', run.heights);
  const wrong = heights.findIndex((height) => !isElevation(height));
  if (wrong >= 0) checkElevation(`heights[${wrong}]`, heights[wrong]!);
  const { column, row } = readStart(run, heights.length, bounds);
  return { column, row, heights: heights.slice() };
}

/** The first of `length` cells in a row, all within the bounds. */
function readStart({ column, row }: Cell, length: number, bounds: CellRect): Cell {
  return {
    column: whole('column', column, bounds.column, bounds.column + bounds.columns - length),
    row: whole('row', row, bounds.row, bounds.row + bounds.rows - 1),
  };
}
