import { type TileLayer, type TileMap, fillTerrain, listLevels, loadMap, paintTerrain } from '@tileprism/core';
import type { Finding } from './manifest.js';

/** Of the cells along a level's rows, one in so many is painted by itself. */
const SAMPLE_STEP = 29;

export function isLdtk(path: string): boolean {
  return path.endsWith('.ldtk');
}

/**
 * Wipes the auto-layers of each level of an LDtk project, paints its IntGrids with the values that they have, and
 * compares the tiles with those that the editor saved. Erasing single cells and painting them back must then change nothing.
 *
 * @param levels The names of the levels to check. With none, it checks all.
 */
export async function checkAutoLayers(subject: string, file: string, levels: readonly string[]): Promise<Finding[]> {
  const counts = { saved: 0, missing: 0, extra: 0, strayed: 0 };
  for (const level of levels.length > 0 ? levels : await listLevels(file)) {
    const map = await loadMap(file, { level });
    const intGrids = map.tileLayers.filter((layer) => layer.class === 'IntGrid');
    const saved = autoTilesOf(map);
    for (const layer of autoLayersOf(map)) layer.forEachTile(map.bounds, (column, row) => layer.set(column, row, 0));
    for (const layer of intGrids) fillTerrain(layer, map.bounds, (column, row) => valueAt(map, layer, column, row));
    const painted = autoTilesOf(map);
    for (const layer of intGrids) repaintSingleCells(map, layer);
    const repainted = autoTilesOf(map);

    counts.saved += saved.size;
    counts.missing += countMissing(saved, painted);
    counts.extra += countMissing(painted, saved);
    counts.strayed += countMissing(painted, repainted) + countMissing(repainted, painted);
  }
  const { saved, missing, extra, strayed } = counts;
  const detail = `${saved - missing} of ${saved} saved tiles, ${extra} others, ${strayed} changed by single cells`;
  return saved + extra > 0 ? [{ subject: `${subject} (rules)`, passed: missing + extra + strayed === 0, detail }] : [];
}

function repaintSingleCells(map: TileMap, layer: TileLayer): void {
  for (let cell = 0; cell < map.columns * map.rows; cell += SAMPLE_STEP) {
    const [column, row] = [cell % map.columns, Math.floor(cell / map.columns)];
    const value = valueAt(map, layer, column, row);
    paintTerrain(layer, column, row, null);
    paintTerrain(layer, column, row, value);
  }
}

function valueAt(map: TileMap, layer: TileLayer, column: number, row: number): number {
  return Number(map.tile(layer.get(column, row))?.properties['value'] ?? 0);
}

function autoLayersOf(map: TileMap): TileLayer[] {
  return map.tileLayers.filter((layer) => layer.class === 'AutoLayer');
}

/** Each tile as text, with its flips, offset, opacity and place in the order of drawing. */
function autoTilesOf(map: TileMap): Set<string> {
  const tiles = new Set<string>();
  for (const layer of autoLayersOf(map)) {
    layer.forEachTile(map.bounds, (column, row, id, flips) => {
      const stack = layer.stackAt(column, row);
      for (const tile of stack.length > 0 ? stack : [{ column, row, id, flips }]) {
        tiles.add(`${layer.name} ${JSON.stringify(tile)}`);
      }
    });
  }
  return tiles;
}

function countMissing(wanted: ReadonlySet<string>, found: ReadonlySet<string>): number {
  return [...wanted].filter((tile) => !found.has(tile)).length;
}
