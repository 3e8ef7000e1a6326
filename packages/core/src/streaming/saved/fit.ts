// Fits a checked snapshot to the world's file as it is now.

import { TileprismError } from '../../checks/error.js';
import type { CellRect } from '../../map/cell-rect.js';
import type { Cell } from '../../map/grid.js';
import type { Point, Rect } from '../../maths/rect.js';
import type { SavedActor, Snapshot } from '../../world/snapshot/model/format.js';
import type { Loss } from '../../world/snapshot/model/report.js';
import { namesDiffer } from '../../world/snapshot/update/identity.js';
import { shiftState } from '../../world/snapshot/update/shift-state.js';
import { type LevelSlot, hasChangedSince, originOf } from '../level-slot.js';
import type { Levels } from '../levels.js';
import type { LevelState, SavedGround, SavedLevel, SavedWorld } from './model.js';

const STILL: Point = { x: 0, y: 0 };

export interface Fitted {
  readonly states: ReadonlyMap<LevelSlot, LevelState>;
  /** The cells of the levels that were known to overhang their places. */
  readonly reaches: ReadonlyMap<LevelSlot, CellRect>;
  /** Whether a level has moved or gone, or one that is in has changed. */
  readonly hasChanged: boolean;
  /** How far the saved levels have moved, if all have moved alike. */
  readonly shift: Point;
  readonly lost: readonly Loss[];
}

/** Finds each saved level, and moves what was saved in it as far as it has moved. It changes its arguments. */
export function fitLevels(saved: SavedWorld, snapshot: Snapshot, levels: Levels): Fitted {
  const ids = new Set(saved.levels.map(({ id }) => id));
  const states = new Map<LevelSlot, LevelState>();
  const reaches = new Map<LevelSlot, CellRect>();
  const shifts = new Map<SavedLevel, Point>();
  const lost: Loss[] = [];
  let hasChanged = false;
  for (const level of saved.levels) {
    const { id, area, cells, ...state } = level;
    // A Tiled map is known by its path, so one that has been renamed is found by its place.
    const isRenamed = ({ level: other }: LevelSlot): boolean => !ids.has(other.id) && isSameArea(other, area);
    const slot = levels.withId(id) ?? levels.index.all.find(isRenamed);
    hasChanged ||= !slot || !isSameArea(slot.level, area) || hasChangedSince(slot, state.visit);
    if (slot) {
      const shift = { x: shiftAlong('x', 'width', area, slot.level), y: shiftAlong('y', 'height', area, slot.level) };
      const removed = state.removed.map((iid) =>
        iid.startsWith(`${id}#`) ? slot.level.id + iid.slice(id.length) : iid,
      );
      shifts.set(level, shift);
      if (cells && isSameArea(slot.level, area)) reaches.set(slot, cells);
      states.set(slot, { ...state, ...shiftGround(state, cellsOf(shift, area, levels)), removed });
    } else if (state.edits.length + state.heights.length > 0) {
      lost.push({ kind: 'tiles', message: `Lost the edits to the level "${id}": the world no longer has it.` });
    }
  }

  const [first = STILL] = shifts.values();
  const shift = [...shifts.values()].every(({ x, y }) => x === first.x && y === first.y) ? first : STILL;
  if ([...shifts.values()].some(({ x, y }) => x !== 0 || y !== 0)) {
    const shiftAt = (point: Point): Point =>
      shifts.get(saved.levels.findLast(({ area }) => holds(area, point))!) ?? shift;
    shiftRest(saved, snapshot, shiftAt, levels);
  }
  return { states, reaches, hasChanged, shift, lost };
}

/** Throws unless a snapshot is of this world, or of an earlier version of it. */
export function refuseAnotherWorld(saved: SavedWorld, present: Identity, levels: Levels, takesAny: boolean): void {
  const refuse = (reason: string): never => {
    throw new TileprismError(
      'invalid-argument',
      `The snapshot was taken on another map than ${levels.parts.map.url}: ${reason}`,
    );
  };
  if (saved.grid !== present.grid) refuse(`that had cells of ${saved.grid}, and this has ${present.grid}.`);
  if (takesAny) return;
  const cure = "If this is a later version of that world, open it with { match: 'any' }.";
  if (saved.depth !== present.depth)
    refuse(`that had the levels of depth ${saved.depth}. Choose one with the level option.`);
  const known = saved.levels.filter(({ id }) => levels.withId(id));
  if (known.length === 0 && saved.levels.length > 0) refuse(`it has none of the saved levels. ${cure}`);
  // LDtk's ids are unique, but two Tiled worlds may well have maps of the same names.
  const arePaths = known.some(({ id }) => id.includes('.'));
  if (arePaths && namesDiffer(`${saved.world}.world`, `${present.world}.world`))
    refuse(`that was the world "${saved.world}". ${cure}`);
}

export type Identity = Pick<SavedWorld, 'world' | 'depth' | 'grid'>;

/** A level that has been resized keeps its content where it was, unless neither of its sides has stayed. */
function shiftAlong(start: 'x' | 'y', length: 'width' | 'height', then: Rect, now: Rect): number {
  return then[start] + then[length] === now[start] + now[length] ? 0 : now[start] - then[start];
}

/** How far the cells of a level at `from` move. */
function cellsOf(shift: Point, from: Point, { parts }: Levels): Cell {
  const [then, now] = [from, { x: from.x + shift.x, y: from.y + shift.y }].map((point) =>
    originOf(point, parts.map.grid),
  );
  return { column: now!.column - then!.column, row: now!.row - then!.row };
}

function shiftGround({ edits, heights }: SavedGround, by: Cell): SavedGround {
  if (by.column === 0 && by.row === 0) return { edits, heights };
  const move = <Placed extends Cell>(placed: Placed): Placed => moved(placed, by);
  return {
    edits: edits.map((cells) => ({ ...cells, runs: cells.runs.map(move), stacked: cells.stacked.map(move) })),
    heights: heights.map(move),
  };
}

/** Moves actors, doors and the game's own things with the levels that they are in. */
function shiftRest(saved: SavedWorld, snapshot: Snapshot, shiftAt: (point: Point) => Point, levels: Levels): void {
  const { grid } = levels.parts.map;
  const cellShiftAt = ({ column, row }: Cell): Cell => cellsOf(shiftAt(grid.cellToWorld(column, row)), STILL, levels);
  const move = <Placed extends Cell>(placed: Placed): Placed => moved(placed, cellShiftAt(placed));
  for (const actor of [...snapshot.actors, ...snapshot.removedActors]) {
    const shift = shiftAt(middleOf(actor));
    const touches = snapshot.touches.filter((touch) => touch.actor === actor.id);
    shiftState(
      { ...snapshot, actors: [actor], removedActors: [], touches, doors: [] },
      cellsOf(shift, STILL, levels),
      shift,
    );
  }
  snapshot.doors = snapshot.doors?.map(move);
  for (const cells of [...saved.between.edits, ...saved.added.edits]) {
    // A run may cross from one level into the next.
    const single = cells.runs.flatMap(({ column, row, cells: values }) =>
      values.map((value, index) => ({ column: column + index, row, cells: [value] })),
    );
    Object.assign(cells, { runs: single.map(move), stacked: cells.stacked.map(move) });
  }
  saved.between.heights = saved.between.heights.map(move);
  for (const object of saved.added.objects) {
    const { x = 0, y = 0 } = object.fields;
    const shift = shiftAt({ x, y });
    object.fields = { ...object.fields, x: x + shift.x, y: y + shift.y };
  }
}

function moved<Placed extends Cell>(placed: Placed, by: Cell): Placed {
  return { ...placed, column: placed.column + by.column, row: placed.row + by.row };
}

export function middleOf({ x, y, width, height }: Pick<SavedActor, keyof Rect>): Point {
  return { x: x + width / 2, y: y + height / 2 };
}

function holds(area: Rect, { x, y }: Point): boolean {
  return x >= area.x && y >= area.y && x < area.x + area.width && y < area.y + area.height;
}

function isSameArea(a: Rect, b: Rect): boolean {
  return a.x === b.x && a.y === b.y && a.width === b.width && a.height === b.height;
}
