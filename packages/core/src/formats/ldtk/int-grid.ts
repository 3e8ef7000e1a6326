import type { CellPatch } from '../../map/tile-layer.js';
import { check } from '../input/fields.js';
import { checkLimit, formatCount } from '../input/limits.js';
import { quote } from '../input/place.js';
import type { Warnings } from '../input/warnings.js';
import type { LayerSource } from './layer-source.js';
import type { LevelGrid } from './level-grid.js';
import { schemas } from './schema.js';
import type { SheetTileset } from './tileset.js';

const CURE = 'Save the project again in LDtk.';

/** An IntGrid layer's values as tile ids. On a grid coarser than the map's, a value fills several cells. */
export function readIntGrid(layer: LayerSource, tileset: SheetTileset, grid: LevelGrid, warnings: Warnings): CellPatch {
  const { columns, rows } = grid;
  const span = layer.gridSize / grid.cellSize;
  const ownColumns = layer.instance['__cWid'];
  const cells = new Uint32Array(columns * rows);
  let stray: number | undefined;

  forEachValue(layer, (value, index) => {
    const id = tileset.firstId + value - 1;
    if (!tileset.listedIds.has(id)) {
      stray ??= value;
      return;
    }
    const left = (index % ownColumns) * span;
    const top = Math.floor(index / ownColumns) * span;
    const right = Math.min(left + span, columns);
    for (let row = top; row < Math.min(top + span, rows); row++) {
      for (let column = left; column < right; column++) cells[row * columns + column] = id;
    }
  });
  if (stray !== undefined) {
    const problem = `cells with a value that the layer does not define, such as the value ${stray}, are left empty.`;
    warnings.add(`values of ${layer.definition.uid}`, layer.place, `${problem} Add the value in LDtk.`);
  }
  return { column: 0, row: 0, columns, rows, cells };
}

/** Visits the cells that are not empty. */
function forEachValue({ instance, place }: LayerSource, visit: (value: number, index: number) => void): void {
  const expected = instance['__cWid'] * instance['__cHei'];
  checkLimit('layerCells', expected, place);
  const { intGridCsv, intGrid } = instance;

  // Before 0.8 only the filled cells were listed, with values that counted from 0.
  if (!intGridCsv && intGrid) {
    const entries = intGrid.map((entry) => check(schemas.oldIntGridCell, entry, place));
    for (const [index, value] of new Map(entries.map(({ coordId, v }) => [coordId, v + 1]))) {
      if (value > 0 && index < expected) visit(value, index);
    }
    return;
  }

  const values = intGridCsv ?? [];
  if (values.length !== expected) {
    const problem = `${formatCount(expected)} cells expected, ${formatCount(values.length)} found.`;
    throw place.error('invalid-file', `${problem} ${CURE}`);
  }
  for (let index = 0; index < values.length; index++) {
    const value = values[index];
    if (typeof value !== 'number' || !Number.isInteger(value)) {
      throw place.error(
        'invalid-file',
        `cell ${formatCount(index)} must be a whole number, not ${quote(value)}. ${CURE}`,
      );
    }
    if (value > 0) visit(value, index);
  }
}
