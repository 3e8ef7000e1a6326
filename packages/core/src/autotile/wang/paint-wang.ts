import { refuse } from '../../checks/arguments.js';
import { containsCell, intersect } from '../../map/cell-rect.js';
import { mix } from '../../map/checksum.js';
import { packCell } from '../../map/flips.js';
import { streamOf } from '../../map/map-stream.js';
import type { TileLayer } from '../../map/tile-layer.js';
import { type TileMap, editableOf } from '../../map/tile-map.js';
import { checkPresent } from '../absent-levels.js';
import type { CellWriter } from '../cell-writer.js';
import type { TerrainOptions } from '../options.js';
import { type Stroke, forEachPainted, grown } from '../stroke.js';
import { type SetBrush, brushesFor } from './brushes.js';
import { BINDING, type Pattern } from './palette.js';
import { type Surface, WangCanvas } from './wang-canvas.js';

/** The weight of a painted position in a stroke of several colours, which the set may have no tiles to join. */
const PAINTED = 8;

/** Returns whether it left no seam. */
export function paintWang(
  map: TileMap,
  layer: TileLayer,
  stroke: Stroke,
  options: TerrainOptions,
  writer: CellWriter,
): boolean {
  // All tiles are chosen before any is laid, since `choose` may throw.
  const plans = brushesFor(map, layer, stroke, options).map((brush) => plan(map, layer, stroke, brush, options));
  for (const { edits } of plans) {
    for (let at = 0; at < edits.length; at += 3) writer.set(layer, edits[at]!, edits[at + 1]!, edits[at + 2]!);
  }
  return plans.every(({ isSeamless }) => isSeamless);
}

/** The edits are a column, a row and a tile with its flips, for one cell after another. */
function plan(
  map: TileMap,
  layer: TileLayer,
  stroke: Stroke,
  { palette, dabs }: SetBrush,
  options: TerrainOptions,
): { edits: number[]; isSeamless: boolean } {
  const stream = streamOf(map);
  const { seed = 0, part = 'cell' } = options;
  const editable = editableOf(map);
  const surface: Surface = {
    has: (column, row) => (stream ? !!stream.levelAt(column, row) : containsCell(editable, column, row)),
    patternAt(column, row) {
      if (!stream) return palette.patternOf(layer.get(column, row), layer.flipsAt(column, row));
      checkPresent(stream, column, row);
      const ofLevel = stream.layerFor(layer, column, row);
      return palette.patternOf(stream.plainId(ofLevel.get(column, row)), ofLevel.flipsAt(column, row));
    },
    pick: (patterns, column, row) =>
      patterns[
        pickIndex(
          patterns.map(({ chance }) => chance || 1),
          ~seed,
          column,
          row,
        )
      ]!,
  };
  // The cells that share a position with the stroke, a ring for each transition, and one for a tile that the set lacks.
  const reach = (palette.transitions.longest + 2) * (map.grid.stagger ? 2 : 1);
  const weight = stroke.names.length === 1 ? BINDING : PAINTED;
  const solved = (insists: boolean): WangCanvas => {
    const attempt = new WangCanvas(palette, intersect(grown(stroke.area, reach), editable), surface, insists);
    forEachPainted(stroke, (column, row, nameIndex) => {
      const dab = dabs[nameIndex];
      if (dab) for (const position of dab.positions) attempt.wish(column, row, position, dab.colour, weight);
    });
    attempt.solve();
    return attempt;
  };
  let canvas = solved(false);
  if (!canvas.isSeamless && weight === BINDING) {
    // Some seams go if the neighbours choose again. Others only move, as where three colours meet in a set of pairs.
    const second = solved(true);
    if (second.isSeamless) canvas = second;
  }

  const { area, cells } = stroke;
  const isPainted = (column: number, row: number): boolean =>
    containsCell(area, column, row) && !!dabs[cells[(row - area.row) * area.columns + column - area.column]! - 1];
  const edits: number[] = [];
  canvas.forEachChosen((column, row, pattern) => {
    const before = surface.patternAt(column, row);
    const isOwn = isPainted(column, row);
    if (pattern !== palette.blank) {
      // Beside the stroke, a tile that still fits stays, as its author may have chosen it.
      if (isOwn || pattern !== before) edits.push(column, row, tileFor(pattern, column, row, options));
    } else if (isOwn && part === 'cell') edits.push(column, row, 0);
    else if (before && before !== pattern) edits.push(column, row, tileFor(pattern, column, row, options));
  });
  return { edits, isSeamless: canvas.isSeamless };
}

/** A tile with its flips, or 0 if the pattern has none. */
function tileFor(
  { tiles, chances }: Pattern,
  column: number,
  row: number,
  { seed = 0, choose }: TerrainOptions,
): number {
  if (tiles.length === 0) return 0;
  const tile = choose ? choose([...tiles], column, row) : tiles[pickIndex(chances, seed, column, row)]!;
  if (choose && !tiles.includes(tile)) refuse('What choose returns', 'one of the tiles that it is given', tile);
  return packCell(tile.id, tile.flips);
}

/** A weighted random choice that depends on nothing but the seed and the cell. */
function pickIndex(chances: readonly number[], seed: number, column: number, row: number): number {
  const share = (mix(mix(mix(seed ^ 0x9e3779b9) + column) + row) >>> 0) / 2 ** 32;
  let left = share * chances.reduce((sum, chance) => sum + chance, 0);
  let index = 0;
  while (index < chances.length - 1 && (left -= chances[index]!) >= 0) index++;
  return index;
}
