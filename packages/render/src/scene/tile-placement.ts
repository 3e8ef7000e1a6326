import { type CellRect, Flip, type Rect, type TileLayer, type TileMap } from '@tileprism/core';

/** Which part of a picture a tile belongs to: under the actors, sorted among them, or over them. */
export type TileRole = 'ground' | 'standing' | 'overhead';

/** A tile's role where blocks are built by the view, or are not shown as such. */
export function roleOf(map: TileMap, layer: TileLayer, id: number): TileRole {
  const { form } = map.traitsOfTile(layer, id);
  if (form === 'upright') return 'standing';
  return form === 'ceiling' ? 'overhead' : 'ground';
}

/** A tile's role in the editor's picture. Isometric art shows its own height, so a block's tiles stand. */
export function editorRoleOf(map: TileMap, layer: TileLayer, id: number, column: number, row: number): TileRole {
  const role = roleOf(map, layer, id);
  if (role !== 'ground' || map.grid.orientation === 'orthogonal') return role;
  const onBlock = layer !== map.tileLayers[0] && map.traitsAt(column, row).form === 'block';
  return onBlock || map.traitsOfTile(layer, id).form === 'block' ? 'standing' : 'ground';
}

/** Where a tile's picture lies in the editor, from the bottom-left corner of its cell's box. */
export function placeTile(map: TileMap, id: number, flips: number): Rect {
  const tile = map.tile(id);
  const { width, height } = tile?.art ?? { width: map.tileWidth, height: map.tileHeight };
  const { x, y } = tile?.tileset.offset ?? { x: 0, y: 0 };
  return flips & Flip.diagonal
    ? { x, y: y - width, width: height, height: width }
    : { x, y: y - height, width, height };
}

export interface PlacedTile extends Rect {
  readonly column: number;
  readonly row: number;
  readonly id: number;
  readonly flips: number;
}

/** A layer's tiles in the order in which the editor draws them, each with its place in the editor's picture. */
export function tilesInDrawOrder(map: TileMap, layer: TileLayer, cells: CellRect): PlacedTile[] {
  const { grid, renderOrder } = map;
  const tiles: PlacedTile[] = [];
  layer.forEachTile(cells, (column, row, id, flips) => {
    const { x, y, width, height } = placeTile(map, id, flips);
    const left = x + grid.cellToEditorX(column, row);
    tiles.push({ column, row, id, flips, x: left, y: y + grid.cellToEditorY(column, row), width, height });
  });
  if (grid.orientation === 'isometric') {
    return tiles.toSorted((a, b) => a.column + a.row - b.column - b.row || a.column - b.column);
  }
  const across = renderOrder.startsWith('right') ? 1 : -1;
  const down = renderOrder.endsWith('down') ? 1 : -1;
  return tiles.toSorted((a, b) => (a.row - b.row) * down || (a.column - b.column) * across);
}
