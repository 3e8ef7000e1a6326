import type { Layer, TileLayer, TileMap } from '@tileprism/core';

/** Which part of a picture a tile belongs to: under the actors, sorted among them, or over them. */
export type TileRole = 'ground' | 'standing' | 'overhead';

/** Whether a layer scrolls at a pace of its own, and so has no fixed place in the world. */
export function hasParallax(layer: Layer): boolean {
  const { x, y } = layer.effective.parallax;
  return x !== 1 || y !== 1;
}

/** Whether a map's art is drawn from an angle, and so shows its own height. */
export function hasSlantedArt({ grid: { orientation } }: TileMap): boolean {
  return orientation === 'isometric' || orientation === 'staggered';
}

/** A tile's role where blocks are built by the view, or are not shown as such. */
export function roleOf(map: TileMap, layer: TileLayer, id: number): TileRole {
  const { form } = map.traitsOfTile(layer, id);
  if ((form === 'upright' || form === 'panel' || form === 'door') && !hasParallax(layer)) return 'standing';
  return form === 'ceiling' ? 'overhead' : 'ground';
}

/** A tile's role in the editor's picture, where the tiles of a block stand if the art is slanted. */
export function editorRoleOf(map: TileMap, layer: TileLayer, id: number, column: number, row: number): TileRole {
  const role = roleOf(map, layer, id);
  if (role !== 'ground' || !hasSlantedArt(map) || hasParallax(layer)) return role;
  const onBlock = layer !== map.tileLayers[0] && map.traitsAt(column, row).form === 'block';
  return onBlock || map.traitsOfTile(layer, id).form === 'block' ? 'standing' : 'ground';
}
