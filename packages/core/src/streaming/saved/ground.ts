// Puts edited cells and heights into words that do not depend on what is loaded, and back.

import { type CellRect, containsCell } from '../../map/cell-rect.js';
import { flipsOf, idOf, packCell } from '../../map/flips.js';
import type { Cell } from '../../map/grid.js';
import type { StackedTile } from '../../map/stack.js';
import { withoutUnstated } from '../../map/stated-traits.js';
import { type TileLayer, cellKey, fillCell } from '../../map/tile-layer.js';
import { type Loss, counted } from '../../world/snapshot/model/report.js';
import type { CellContent, LevelContent, WorldParts } from '../level-content.js';
import { type EditedCell, type GroundEdits, contentAt, isSame } from '../world-cells.js';
import type { SavedCells, SavedGround, SavedTileUse } from './model.js';
import { findLayer, nameOfLayer } from './names.js';

export function saveGround({ cells, heights }: GroundEdits, parts: WorldParts): SavedGround {
  return {
    edits: parts.map.tileLayers.flatMap((layer) =>
      cells.has(layer) ? saveCells(layer, cells.get(layer)!, parts) : [],
    ),
    heights: runsOf(heights, ({ z }) => z).map(({ values, ...start }) => ({ ...start, heights: values })),
  };
}

/**
 * What the map has no place for goes into `lost`.
 * @param content With `area`, the level that the edits are to.
 */
export function readGround(
  saved: SavedGround,
  content: LevelContent | undefined,
  area: CellRect,
  parts: WorldParts,
  lost: Loss[],
): GroundEdits {
  const cells = new Map<TileLayer, EditedCell[]>();
  for (const edits of saved.edits) {
    const found = findLayer(edits.layer, content, parts);
    const layer = found?.kind === 'tiles' ? found : undefined;
    const ids = [0, ...edits.tiles.map((use) => layer && findTile(use, layer, parts))];
    const stacks = new Map<string, StackedTile[]>();
    for (const tile of edits.stacked) {
      const key = `${tile.column} ${tile.row}`;
      stacks.set(key, [...(stacks.get(key) ?? []), tile]);
    }
    const [kept, gone]: [EditedCell[], Cell[]] = [[], []];
    for (const { column, row, value } of edits.runs.flatMap((run) => cellsOf(run, run.cells))) {
      const id = ids[idOf(value)];
      const stack = (stacks.get(`${column} ${row}`) ?? []).map((tile) => ({ ...tile, id: ids[tile.id] ?? 0 }));
      const fits = layer && id !== undefined && stack.every((tile) => tile.id > 0) && containsCell(area, column, row);
      if (fits) kept.push({ column, row, cell: packCell(id, flipsOf(value)), stack });
      else gone.push({ column, row });
    }
    if (layer) cells.set(layer, (cells.get(layer) ?? []).concat(kept));
    if (gone.length === 0) continue;
    const name = typeof edits.layer === 'number' ? (found?.name ?? '') : edits.layer.name;
    const reason = layer ? 'the world no longer has the tile, or the level the place' : 'no level has that layer now';
    const message = `Lost ${counted(gone, 'edited cell')} of the layer "${name}": ${reason}.`;
    lost.push({ kind: 'tiles', layer: name, cells: gone, message });
  }
  const heights = saved.heights.flatMap((run) => cellsOf(run, run.heights));
  const outside = heights.filter(({ column, row }) => !containsCell(area, column, row));
  if (outside.length > 0) {
    const message = `Lost ${counted(outside, 'edited height')}: the level no longer reaches so far.`;
    lost.push({ kind: 'heights', cells: outside.map(({ column, row }) => ({ column, row })), message });
  }
  const inside = heights.filter(({ column, row }) => containsCell(area, column, row));
  return { cells, heights: inside.map(({ column, row, value }) => ({ column, row, z: value })) };
}

/** Turns some edits into others. A cell that is right already is not touched, and one with no edit left gets its first. */
export function writeCells(
  before: GroundEdits['cells'],
  after: GroundEdits['cells'],
  firstAt: (layer: TileLayer, column: number, row: number) => CellContent,
): void {
  for (const layer of new Set([...before.keys(), ...after.keys()])) {
    const wanted = new Map(after.get(layer)?.map((edit) => [cellKey(edit.column, edit.row), edit]));
    const undone = before.get(layer)?.filter(({ column, row }) => !wanted.has(cellKey(column, row))) ?? [];
    const firsts = undone.map(({ column, row }) => ({ column, row, ...firstAt(layer, column, row) }));
    for (const edit of [...firsts, ...wanted.values()]) {
      const { column, row, cell, stack } = edit;
      if (!isSame(contentAt(layer, column, row), edit))
        fillCell(layer, column, row, cell, stack.length > 0 ? stack : undefined);
    }
  }
}

function saveCells(layer: TileLayer, edits: readonly EditedCell[], parts: WorldParts): SavedCells {
  const numbers = new Map([[0, 0]]);
  const numberOf = (id: number): number => numbers.get(id) ?? numbers.set(id, numbers.size).get(id)!;
  const runs = runsOf(edits, ({ cell }) => packCell(numberOf(idOf(cell)), flipsOf(cell)));
  const stacked = edits.flatMap(({ stack }) =>
    stack.map((tile) => ({ ...tile, id: numberOf(tile.id), offset: { x: tile.offset.x + 0, y: tile.offset.y + 0 } })),
  );
  return {
    layer: nameOfLayer(layer, parts),
    tiles: [...numbers.keys()].slice(1).map((id) => ({
      tile: parts.tiles.nameOf(id) ?? id,
      guessed: withoutUnstated(parts.meanings.guessed({ layer, tile: parts.map.tile(id) })),
    })),
    runs: runs.map(({ values, ...start }) => ({ ...start, cells: values })),
    stacked,
  };
}

function findTile({ tile, guessed }: SavedTileUse, layer: TileLayer, parts: WorldParts): number | undefined {
  if (typeof tile === 'number') return tile;
  const { map, tiles, meanings } = parts;
  const id = tiles.find(tile, true);
  if (id === undefined) return undefined;
  const { corrected } = meanings.judge({ layer, tile: map.tile(id) });
  return meanings.idFor(layer, id, { guessed, corrected }, tiles);
}

function runsOf<Edit extends Cell>(
  edits: readonly Edit[],
  valueOf: (edit: Edit) => number,
): (Cell & { values: number[] })[] {
  const runs: (Cell & { values: number[] })[] = [];
  for (const edit of edits) {
    const last = runs.at(-1);
    if (last?.row === edit.row && last.column + last.values.length === edit.column) last.values.push(valueOf(edit));
    else runs.push({ column: edit.column, row: edit.row, values: [valueOf(edit)] });
  }
  return runs;
}

function cellsOf({ column, row }: Cell, values: readonly number[]): (Cell & { value: number })[] {
  return values.map((value, index) => ({ column: column + index, row, value }));
}
