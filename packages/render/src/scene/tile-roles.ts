import type { Layer, TileLayer, TileMap } from '@tileprism/core';

/**
 * Which part of a picture a tile belongs to. The editor's picture has tiles on the `ground`, `standing` among the
 * actors and `overhead`. Raised views lay tiles on the `surface`, set them `upright` or hang them as a `ceiling`. Any
 * tile but a mark is `art`.
 */
export type TileRole = 'ground' | 'standing' | 'overhead' | 'surface' | 'upright' | 'ceiling' | 'art';

/** Whether a layer scrolls at a pace of its own, and so has no fixed place in the world. */
export function hasParallax(layer: Layer): boolean {
  const { x, y } = layer.effective.parallax;
  return x !== 1 || y !== 1;
}

/** Whether a map's art is drawn from an angle, and so shows its own height. */
export function hasSlantedArt({ grid: { orientation } }: TileMap): boolean {
  return orientation === 'isometric' || orientation === 'staggered';
}

/** A tile's role in the editor's picture, its role in raised views, and `art`. A mark has none. */
export function rolesOf(map: TileMap, layer: TileLayer, id: number): readonly TileRole[] {
  const { form, overhead, sorted, mark } = map.traitsOfTile(layer, id);
  if (mark) return NO_ROLES;
  const isFixed = !hasParallax(layer);
  const flat = sorted && isFixed ? 1 : overhead ? 2 : 0;
  const raised =
    (form === 'upright' || form === 'panel' || form === 'door') && isFixed ? 1 : form === 'ceiling' ? 2 : 0;
  return ROLES[flat]![raised]!;
}

const NO_ROLES: readonly TileRole[] = [];
/** Every pairing, made once, as roles are asked for cell by cell. */
const ROLES = (['ground', 'standing', 'overhead'] as const).map((flat) =>
  (['surface', 'upright', 'ceiling'] as const).map((raised): readonly TileRole[] => [flat, raised, 'art']),
);

export function hasRole(map: TileMap, layer: TileLayer, id: number, role: TileRole): boolean {
  return rolesOf(map, layer, id).includes(role);
}

/** The same for a tile in a cell. Where the art is slanted, the tiles of a block stand in the editor's picture. */
export function hasRoleAt(
  map: TileMap,
  layer: TileLayer,
  id: number,
  column: number,
  row: number,
  role: TileRole,
): boolean {
  const mayRise = (role === 'ground' || role === 'standing') && hasSlantedArt(map) && !hasParallax(layer);
  if (!mayRise || !hasRole(map, layer, id, 'ground')) return hasRole(map, layer, id, role);
  const onBlock = layer !== map.tileLayers[0] && map.traitsAt(column, row).form === 'block';
  return (onBlock || map.traitsOfTile(layer, id).form === 'block') === (role === 'standing');
}
