import { CELL_LIMIT, CHUNK_SIZE, chunkKey } from '../../map/cell-chunks.js';
import type { CellRect } from '../../map/cell-rect.js';
import { check } from '../input/fields.js';
import { checkLimit, formatCount } from '../input/limits.js';
import type { Place } from '../input/place.js';
import type { CellData } from './cell-data.js';
import { peek } from './document.js';
import { type Checked, schemas } from './schema.js';

/** A rectangle of cells, not decoded yet. */
export interface EncodedPatch extends CellData {
  readonly rect: CellRect;
  readonly place: Place;
}

export interface LayerNode {
  readonly layer: Checked<'layer'>;
  readonly place: Place;
  readonly patches: readonly EncodedPatch[];
  readonly children: readonly LayerNode[];
}

/** Checks all the layers and their sizes, so that a map over the limits is refused before any cell is decoded. */
export function checkLayerTree(map: Checked<'map'>, file: Place): LayerNode[] {
  let layerCount = 0;
  let cellCount = 0;

  function checkLevel(entries: readonly unknown[], depth: number): LayerNode[] {
    checkLimit('nesting', depth, file);
    checkLimit('layers', (layerCount += entries.length), file);
    return entries.map((entry) => {
      const place = file.at('layer', peek(entry, 'name'));
      const layer = check(schemas.layer, entry, place);
      const patches = layer.type === 'tilelayer' ? patchesOf(check(schemas.cells, entry, place), map, place) : [];
      checkLimit('totalCells', (cellCount += cellsTakenBy(patches, place)), place);
      return { layer, place, patches, children: layer.type === 'group' ? checkLevel(layer.layers, depth + 1) : [] };
    });
  }
  return checkLevel(map.layers, 0);
}

/** Every layer and group, each group before what it holds. */
export function allNodes(tree: readonly LayerNode[]): LayerNode[] {
  return tree.flatMap((node) => [node, ...allNodes(node.children)]);
}

function patchesOf(cells: Checked<'cells'>, map: Checked<'map'>, place: Place): EncodedPatch[] {
  const { x, y, width, height, encoding, compression, data, chunks } = cells;
  if (chunks) {
    return chunks
      .filter((chunk) => !isBlank(chunk.data))
      .map((chunk) => ({
        rect: { column: x + chunk.x, row: y + chunk.y, columns: chunk.width, rows: chunk.height },
        place: place.at(`chunk at (${chunk.x}, ${chunk.y})`),
        encoding,
        compression,
        data: chunk.data,
      }));
  }
  if (isBlank(data)) return [];
  const rect = { column: x, row: y, columns: width ?? map.width, rows: height ?? map.height };
  return [{ rect, place, encoding, compression, data }];
}

/** Scripts write no cells at all for an empty layer or chunk. */
function isBlank(data: unknown): boolean {
  if (data === undefined || data === null) return true;
  return typeof data === 'string' ? data.trim() === '' : Array.isArray(data) && data.length === 0;
}

/** Cells are stored in square chunks, so thin or scattered patches take more of them than they hold. */
function cellsTakenBy(patches: readonly EncodedPatch[], layer: Place): number {
  const chunks = new Set<number>();
  let cells = 0;
  for (const { rect, place } of patches) {
    checkLimit('layerCells', (cells += rect.columns * rect.rows), layer);
    checkReach(rect, place);
    if (rect.columns === 0 || rect.rows === 0) continue;
    for (let row = rect.row & -CHUNK_SIZE; row < rect.row + rect.rows; row += CHUNK_SIZE) {
      for (let column = rect.column & -CHUNK_SIZE; column < rect.column + rect.columns; column += CHUNK_SIZE) {
        chunks.add(chunkKey(column, row));
      }
    }
    checkLimit('totalCells', chunks.size * CHUNK_SIZE ** 2, layer);
  }
  return Math.max(cells, chunks.size * CHUNK_SIZE ** 2);
}

/** Refuses cells that lie too far from the origin to be stored. */
export function checkReach({ column, row, columns, rows }: CellRect, place: Place): void {
  if (Math.min(column, row) >= -CELL_LIMIT && Math.max(column + columns, row + rows) <= CELL_LIMIT) return;
  const problem = `over the limit of ${formatCount(CELL_LIMIT)} cells from the origin.`;
  throw place.error('limit-exceeded', `${problem} Move the tiles closer to it, or split the map.`);
}
