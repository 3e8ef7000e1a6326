import { type CellRect, containsCell, enclose, intersect, isSameRect } from '../../../map/cell-rect.js';
import { flipsOf, idOf, packCell } from '../../../map/flips.js';
import type { Cell } from '../../../map/grid.js';
import type { HeightRun } from '../../../map/height-edits.js';
import type { CellRun } from '../../../map/layer-edits.js';
import type { MapObject } from '../../../map/object-layer.js';
import { createProperties } from '../../../map/properties.js';
import { type TileMap, editableOf } from '../../../map/tile-map.js';
import type { Point, Rect } from '../../../maths/rect.js';
import type { SavedEdits, SavedLayer, SavedMap, SavedObject, SavedStyle, Snapshot } from '../model/format.js';
import type { ChangePlan } from '../model/plan.js';
import { type Loss, counted, lossOfDoors } from '../model/report.js';
import { ObjectCarrier, labelOf } from './carry-objects.js';
import type { MapUpdate } from './find-update.js';
import { profileOf } from './profile.js';
import { shiftState } from './shift-state.js';

const NO_LAYER = 'the map no longer has that layer';
const OUTSIDE = 'the map no longer reaches so far';

/** A snapshot whose layers, tiles and places are those of the present map. */
export interface CarriedOver {
  readonly snapshot: Snapshot;
  readonly plan: ChangePlan;
  readonly mapChanged: boolean;
  /** In world pixels. */
  readonly shift: Point;
  /** Where the saved map lies on the present one, in world pixels. */
  readonly savedArea: Rect;
  readonly lost: readonly Loss[];
  readonly newObjects: readonly MapObject[];
  /** The object that a contact or a touch names by this index. */
  readonly objectAt: (index: number) => MapObject | undefined;
}

/** Rewrites a checked snapshot, in place, for the present map. Without `update` there is nothing to rewrite. */
export function carryOver(
  snapshot: Snapshot,
  map: TileMap,
  update: MapUpdate | undefined,
  plan: ChangePlan,
): CarriedOver {
  const { grid } = map;
  const saved = snapshot.map;
  const cells = update?.shift ?? { column: 0, row: 0 };
  const shift = { x: cells.column * grid.cellWidth, y: cells.row * grid.cellHeight };
  const lost = [...plan.lost];
  const carrier = new ObjectCarrier(saved, map, update);
  const objects = new Map(
    saved.objects?.map((object) => {
      const found = object.edit === undefined ? carrier.find(object) : plan.objectOfEdit[object.edit];
      if (!found && update && object.edit === undefined) lost.push(lossOfObject(object));
      return [object.index, found ?? standInFor(object)];
    }),
  );
  if (update) {
    if (shift.x !== 0 || shift.y !== 0) shiftState(snapshot, cells, shift);
    snapshot.map = carryMapOver(saved, map, withAddedLayers(update, saved, map), lost);
    // A wrapping world would take a cell beyond the edge for one on the other side.
    const outside = snapshot.doors?.filter(({ column, row }) => !containsCell(snapshot.map.bounds, column, row)) ?? [];
    if (outside.length > 0) lost.push(lossOfDoors(outside));
    snapshot.doors = snapshot.doors?.filter((door) => !outside.includes(door));
  }
  const savedArea = grid.cellsToWorld(moved(saved.bounds, cells));
  const objectAt = (index: number): MapObject | undefined => objects.get(index) ?? carrier.at(index);
  const newObjects = [...(update?.newObjects ?? [])];
  return { snapshot, plan, mapChanged: update !== undefined, shift, savedArea, lost, newObjects, objectAt };
}

/** The layers that the game had added follow the map's own, then as now. */
function withAddedLayers(update: MapUpdate, { changes }: SavedMap, map: TileMap): MapUpdate {
  const { length } = profileOf(map).layers;
  return { ...update, layers: [...update.layers, ...(changes?.addedLayers ?? []).map((_, index) => length + index)] };
}

function carryMapOver(saved: SavedMap, map: TileMap, update: MapUpdate, lost: Loss[]): SavedMap {
  const profile = profileOf(map);
  const editable = editableOf(map);
  const edits = carryEditsOver(saved, map, update, lost);
  const outside: Cell[] = [];
  const heights = (saved.heights ?? []).flatMap((run) =>
    splitRun(moved(run, update.shift), run.heights, (z, cell) => {
      if (containsCell(editable, cell.column, cell.row)) return z;
      return void outside.push(cell);
    }).map(({ values, ...start }): HeightRun => ({ ...start, heights: values })),
  );
  if (outside.length > 0) {
    lost.push({ kind: 'heights', cells: outside, message: `Lost ${counted(outside, 'edited height')}: ${OUTSIDE}.` });
  }
  const styles = (saved.styles ?? []).flatMap((style): SavedStyle | [] => {
    const layer = update.layers[style.layer];
    if (layer !== undefined) return { ...style, layer };
    const { name } = saved.profile.layers[style.layer]!;
    lost.push({ kind: 'style', layer: name, message: `Lost the style of the layer "${name}": ${NO_LAYER}.` });
    return [];
  });
  const areas = [
    ...(isSameRect(saved.bounds, saved.profile.bounds) ? [] : [moved(saved.bounds, update.shift)]),
    ...edits.flatMap(({ runs }) =>
      runs.map(({ column, row, cells }) => ({ column, row, columns: cells.length, rows: 1 })),
    ),
    ...heights.map(({ column, row, heights: { length } }) => ({ column, row, columns: length, rows: 1 })),
  ];
  const bounds = areas.reduce<CellRect>((all, area) => enclose(all, intersect(area, editable)), profile.bounds);
  return { checksum: saved.checksum, profile, bounds, edits, heights, styles };
}

function carryEditsOver(saved: SavedMap, map: TileMap, update: MapUpdate, lost: Loss[]): SavedEdits[] {
  const { tileIds, shift } = update;
  const editable = editableOf(map);
  const added = saved.changes?.addedLayers ?? [];
  const savedLayers = [...saved.profile.layers, ...added];
  const savedIndexes = indexesOfTileLayers(savedLayers);
  const presentIndexes = indexesOfTileLayers([...profileOf(map).layers, ...added]);
  const names = new Map(saved.tiles?.map(({ id, name }) => [id, name]));
  const ids = new Map<number, number | undefined>([[0, 0]]);

  return saved.edits.flatMap((edits) => {
    const index = savedIndexes[edits.layer]!;
    const layer = presentIndexes.indexOf(update.layers[index] ?? -1);
    const lostByReason = new Map<string, Cell[]>();
    const lose = (cell: Cell, reason: string): undefined => {
      if (!lostByReason.get(reason)?.push(cell)) lostByReason.set(reason, [cell]);
    };
    const carryCell = (value: number, cell: Cell): number | undefined => {
      const id = idOf(value);
      if (layer < 0) return lose(cell, NO_LAYER);
      if (!containsCell(editable, cell.column, cell.row)) return lose(cell, OUTSIDE);
      if (!ids.has(id)) ids.set(id, tileIds.presentId(id, names.get(id)));
      const present = ids.get(id);
      if (present !== undefined) return packCell(present, flipsOf(value));
      return lose(cell, `the map no longer has the tile, which was of the tileset "${tileIds.tilesetNameOf(id)}"`);
    };
    const runs = edits.runs.flatMap((run) => carryRun(moved(run, shift), carryCell));
    const { name } = savedLayers[index]!;
    for (const [reason, cells] of lostByReason) {
      const message = `Lost ${counted(cells, 'edited cell')} of the layer "${name}": ${reason}.`;
      lost.push({ kind: 'tiles', layer: name, cells, message });
    }
    return runs.length > 0 ? { layer, runs } : [];
  });
}

/** A stack is lost whole with any of its tiles. */
function carryRun(run: CellRun, carryCell: (value: number, cell: Cell) => number | undefined): CellRun[] {
  const stack: CellRun['stack'] = run.stack && [];
  for (const tile of run.stack ?? []) {
    const id = carryCell(tile.id, { column: run.column, row: run.row });
    if (id === undefined) return [];
    stack!.push({ ...tile, id });
  }
  return splitRun(run, run.cells, carryCell).map(({ values, ...start }) => ({
    ...start,
    cells: values,
    ...(stack && { stack }),
  }));
}

/** Converts each value in a run of cells, and splits the run wherever a value cannot be converted. */
function splitRun(
  { column, row }: Cell,
  values: readonly number[],
  convert: (value: number, cell: Cell) => number | undefined,
): (Cell & { values: number[] })[] {
  const runs: (Cell & { values: number[] })[] = [];
  for (const [index, value] of values.entries()) {
    const cell = { column: column + index, row };
    const converted = convert(value, cell);
    if (converted === undefined) continue;
    const last = runs.at(-1);
    if (last && last.column + last.values.length === cell.column) last.values.push(converted);
    else runs.push({ ...cell, values: [converted] });
  }
  return runs;
}

function moved<Placed extends Cell>(placed: Placed, shift: Cell): Placed {
  return { ...placed, column: placed.column + shift.column, row: placed.row + shift.row };
}

function indexesOfTileLayers(layers: readonly Pick<SavedLayer, 'kind'>[]): number[] {
  return [...layers.keys()].filter((index) => layers[index]!.kind === 'tiles');
}

function lossOfObject(object: SavedObject): Loss {
  return {
    kind: 'object',
    message: `Lost the object ${labelOf(object)}, which an actor was touching: the map no longer has it.`,
  };
}

/** What listeners are given when the touch with a removed object ends. */
function standInFor({ id, iid, name, class: className, x, y, width, height }: SavedObject): MapObject {
  const rest = { rotation: 0, visible: false, opacity: 1, properties: createProperties(), traits: {} };
  return { id, iid, name, class: className, x, y, width, height, ...rest, shape: { kind: 'rectangle' } };
}
