// Fits a checked snapshot to the world's file as it is now.

import { TileprismError } from '../../checks/error.js';
import type { CellRect } from '../../map/cell-rect.js';
import type { Cell } from '../../map/grid.js';
import type { Point, Rect } from '../../maths/rect.js';
import type { SavedActor, SavedTouch, Snapshot } from '../../world/snapshot/model/format.js';
import type { Loss } from '../../world/snapshot/model/report.js';
import { namesDiffer } from '../../world/snapshot/update/identity.js';
import { shiftState } from '../../world/snapshot/update/shift-state.js';
import { type LevelSlot, hasChangedSince } from '../level-slot.js';
import type { Levels } from '../levels.js';
import { type LevelMove, LevelMoves, moveOf, moved } from './level-moves.js';
import type { LevelState, SavedGround, SavedWorld } from './model.js';

export interface Fitted {
  readonly states: ReadonlyMap<LevelSlot, LevelState>;
  /** The cells of the levels that were known to overhang their places. */
  readonly reaches: ReadonlyMap<LevelSlot, CellRect>;
  /** Whether a level has moved or gone, or one that is in has changed. */
  readonly hasChanged: boolean;
  readonly moves: LevelMoves;
  readonly lost: readonly Loss[];
}

/** Finds each saved level, and moves what was saved in it as far as it has moved. It changes its arguments. */
export function fitLevels(saved: SavedWorld, snapshot: Snapshot, levels: Levels): Fitted {
  const { grid } = levels.parts.map;
  const ids = new Set(saved.levels.map(({ id }) => id));
  const states = new Map<LevelSlot, LevelState>();
  const reaches = new Map<LevelSlot, CellRect>();
  const each: LevelMove[] = [];
  const lost: Loss[] = [];
  let hasChanged = false;
  for (const level of saved.levels) {
    const { id, area, cells, ...state } = level;
    // A Tiled map is known by its path, so one that has been renamed is found by its place.
    const isRenamed = ({ level: other }: LevelSlot): boolean => !ids.has(other.id) && isSameArea(other, area);
    const slot = levels.withId(id) ?? levels.index.all.find(isRenamed);
    hasChanged ||= !slot || !isSameArea(slot.level, area) || hasChangedSince(slot, state.visit);
    const move = moveOf(level, each.length, slot, grid);
    each.push(move);
    if (slot) {
      const removed = state.removed.map((iid) =>
        iid.startsWith(`${id}#`) ? slot.level.id + iid.slice(id.length) : iid,
      );
      if (cells && isSameArea(slot.level, area)) reaches.set(slot, cells);
      states.set(slot, { ...state, ...shiftGround(state, move.shift!.cells), removed });
    } else if (state.edits.length + state.heights.length > 0) {
      lost.push({ kind: 'tiles', message: `Lost the edits to the level "${id}": the world no longer has it.` });
    }
  }

  const moves = new LevelMoves(each, levels.index, grid);
  if (moves.hasAny) shiftRest(saved, snapshot, moves);
  return { states, reaches, hasChanged, moves, lost };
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

function shiftGround({ edits, heights }: SavedGround, by: Cell): SavedGround {
  if (by.column === 0 && by.row === 0) return { edits, heights };
  const move = <Placed extends Cell>(placed: Placed): Placed => moved(placed, by);
  return {
    edits: edits.map((cells) => ({ ...cells, runs: cells.runs.map(move), stacked: cells.stacked.map(move) })),
    heights: heights.map(move),
  };
}

/** Moves actors, doors and the game's own things with the levels that they are in. */
function shiftRest(saved: SavedWorld, snapshot: Snapshot, moves: LevelMoves): void {
  const move = <Placed extends Cell>(placed: Placed): Placed => moved(placed, moves.atCell(placed).cells);
  const touchesByActor = new Map<number, SavedTouch[]>();
  for (const touch of snapshot.touches) {
    if (!touchesByActor.get(touch.actor)?.push(touch)) touchesByActor.set(touch.actor, [touch]);
  }
  for (const actor of [...snapshot.actors, ...snapshot.removedActors]) {
    const { cells, pixels } = moves.atPoint(middleOf(actor));
    const touches = touchesByActor.get(actor.id) ?? [];
    shiftState({ ...snapshot, actors: [actor], removedActors: [], touches, doors: [] }, cells, pixels);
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
    const shift = moves.atPoint({ x, y }).pixels;
    object.fields = { ...object.fields, x: x + shift.x, y: y + shift.y };
  }
}

export function middleOf({ x, y, width, height }: Pick<SavedActor, keyof Rect>): Point {
  return { x: x + width / 2, y: y + height / 2 };
}

function isSameArea(a: Rect, b: Rect): boolean {
  return a.x === b.x && a.y === b.y && a.width === b.width && a.height === b.height;
}
