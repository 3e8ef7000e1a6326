// Fog of war in a snapshot: each team's viewers, and what it has explored of the present map.

import { notNegative, refuse, whole } from '../../checks/arguments.js';
import { ANYWHERE, CELL_LIMIT, CHUNK_SIZE } from '../../map/cell-chunks.js';
import { containsCell, intersect } from '../../map/cell-rect.js';
import { CellSet, type Chunk, forEachBit } from '../../map/cell-set.js';
import { eachOf, list, text } from './checks.js';
import type { SavedActor, SavedFog, SavedSquare } from './model/format.js';
import type { WorldParts } from './model/parts.js';
import type { Restoration } from './write.js';

const SQUARE_CELLS = CHUNK_SIZE * CHUNK_SIZE;

export function saveFogs({ fogs, map, actorList }: WorldParts): SavedFog[] {
  return [...fogs.byTeam.keys()].toSorted().flatMap((team) => {
    const memory = fogs.of(team);
    const viewers = Array.from(memory.radii, ([actor, radius]) => ({
      actor,
      radius: radius < Infinity ? radius : null,
    }))
      .filter(({ actor }) => actorList.find(actor))
      .toSorted((a, b) => a.actor - b.actor);
    const explored = memory.exploredOn(map).chunks().map(saveSquare);
    return viewers.length + explored.length > 0 ? { team, viewers, explored } : [];
  });
}

function saveSquare({ column, row, words }: Chunk): SavedSquare {
  const runs: number[] = [];
  let start = 0;
  const endRun = (end: number): void => {
    runs.push(end - start);
    start = end;
  };
  for (let down = 0; down < CHUNK_SIZE; down++) {
    const before = (words[down]! << 1) | (down > 0 ? words[down - 1]! >>> 31 : 0);
    forEachBit(words[down]! ^ before, down * CHUNK_SIZE, 0, endRun);
  }
  return { column, row, runs };
}

export function readFogs(fogs: SavedFog[], actors: readonly SavedActor[]): SavedFog[] {
  const ids = new Set(list('fogs', fogs).length > 0 ? actors.map(({ id }) => id) : []);
  return eachOf('fogs', fogs, ({ team, viewers, explored }) => ({
    team: text('team', team),
    viewers: eachOf('viewers', viewers, ({ actor, radius }) => ({
      actor: ids.has(actor) ? actor : refuse('actor', 'the id of an actor in the snapshot', actor),
      radius: radius === null ? radius : notNegative('radius', radius),
    })),
    explored: eachOf('explored', explored, readSquare),
  }));
}

function readSquare({ column, row, runs }: SavedSquare): SavedSquare {
  let left = SQUARE_CELLS;
  for (const run of list('runs', runs)) left -= whole('runs', run, 0, left);
  return {
    column: whole('column', column, -CELL_LIMIT, CELL_LIMIT),
    row: whole('row', row, -CELL_LIMIT, CELL_LIMIT),
    runs: [...runs],
  };
}

/**
 * @param isOwn Whether this world took the snapshot. Otherwise a team that it does not name keeps its viewers, so that
 * a game that has gained fog since it was saved is not left in the dark.
 */
export function writeFogs({ snapshot, shift, findCell }: Restoration, { fogs, map }: WorldParts, isOwn: boolean): void {
  const across = findCell ? 0 : Math.round(shift.x / map.grid.cellWidth);
  const down = findCell ? 0 : Math.round(shift.y / map.grid.cellHeight);
  for (const memory of fogs.byTeam.values()) {
    memory.explored.delete(map);
    memory.hasNewViewers = true;
    if (isOwn) memory.radii.clear();
  }
  for (const { team, viewers, explored } of snapshot.fogs ?? []) {
    const memory = fogs.of(team);
    const cells = new CellSet();
    for (const { column, row, runs } of explored) addSquare(cells, column + across, row + down, runs);
    memory.explored.set(map, findCell ? foundAgain(cells, findCell) : cells);
    memory.radii.clear();
    for (const { actor, radius } of viewers) memory.radii.set(actor, radius ?? Infinity);
  }
}

function foundAgain(saved: CellSet, findCell: NonNullable<Restoration['findCell']>): CellSet {
  const cells = new CellSet();
  saved.forEach((column, row) => {
    const cell = findCell(column, row);
    if (cell && containsCell(ANYWHERE, cell.column, cell.row)) cells.add(cell.column, cell.row);
  });
  return cells;
}

function addSquare(cells: CellSet, column: number, row: number, runs: readonly number[]): void {
  for (let index = 0, at = 0; index < runs.length; index += 2) {
    at += runs[index]!;
    for (const end = at + (runs[index + 1] ?? SQUARE_CELLS - at); at < end;) {
      const across = at % CHUNK_SIZE;
      const columns = Math.min(end - at, CHUNK_SIZE - across);
      cells.addRect(
        intersect({ column: column + across, row: row + (at - across) / CHUNK_SIZE, columns, rows: 1 }, ANYWHERE),
      );
      at += columns;
    }
  }
}
