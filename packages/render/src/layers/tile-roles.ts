import type { Layer, TileLayer, TileMap } from '@tileprism/core';
import { geometryOf, storeyOf } from '@tileprism/core/internal';
import { perLayer } from './per-layer.js';

/**
 * Which part of a picture a tile belongs to. The editor's picture has tiles on the `ground`, `standing` among the
 * actors and `overhead`. Raised views lay tiles on the `surface`, set them `upright` or hang them as a `ceiling`. Any
 * tile but a mark is `art`. Each storey has its own roles for the tiles that are not sprites, such as `ground 32`.
 */
export type TileRole = LevelRole | `${LevelRole} ${number}` | 'standing' | 'upright' | 'art';
/** A `floor` is the part of a storey's `surface` that lies on its floor, and not on its blocks. */
type LevelRole = 'ground' | 'overhead' | 'surface' | 'floor' | 'ceiling';

const rolesByBase = new Map<number, Readonly<Record<LevelRole, TileRole>>>();

/** The roles of the tiles that have a base. */
export function rolesAt(base: number): Readonly<Record<LevelRole, TileRole>> {
  return rolesByBase.get(base) ?? nameRoles(base);
}

function nameRoles(base: number): Record<LevelRole, TileRole> {
  const name = (role: LevelRole): TileRole => (base === 0 ? role : `${role} ${base}`);
  const [ground, overhead, surface] = [name('ground'), name('overhead'), name('surface')];
  const roles = { ground, overhead, surface, floor: name('floor'), ceiling: name('ceiling') };
  rolesByBase.set(base, roles);
  return roles;
}

/** Whether a layer scrolls at a pace of its own, and so has no fixed place in the world. */
export function hasParallax(layer: Layer): boolean {
  const { x, y } = layer.effective.parallax;
  return x !== 1 || y !== 1;
}

/** Whether a map's art is drawn from an angle, and so shows its own height. */
export function hasSlantedArt({ grid: { orientation } }: TileMap): boolean {
  return orientation === 'isometric' || orientation === 'staggered';
}

/** Roles are asked for cell by cell. */
const knownRoles = /* @__PURE__ */ perLayer(() => new Map<number, readonly TileRole[]>());

/** A tile's role in the editor's picture, its role in raised views, and `art`. A mark has none. */
export function rolesOf(map: TileMap, layer: TileLayer, id: number): readonly TileRole[] {
  const byId = knownRoles(map, layer);
  let roles = byId.get(id);
  if (!roles) byId.set(id, (roles = findRoles(map, layer, id)));
  return roles;
}

function findRoles(map: TileMap, layer: TileLayer, id: number): TileRole[] {
  const { overhead, sorted, mark } = map.traitsOfTile(layer, id);
  if (mark) return [];
  const { base, hasUpright, panel, ladder, ceilings, floor } = geometryOf(map).structureOfTile(layer, id);
  const isFixed = !hasParallax(layer);
  const roles = rolesAt(isFixed ? base : 0);
  const flat = sorted && isFixed ? 'standing' : overhead ? roles.overhead : roles.ground;
  const stands = (hasUpright || (panel ?? ladder) !== undefined) && isFixed;
  const raised = stands ? 'upright' : ceilings.length > 0 ? roles.ceiling : roles.surface;
  return floor ? [flat, raised, roles.floor, 'art'] : [flat, raised, 'art'];
}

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
  if (!hasSlantedArt(map) || hasParallax(layer)) return hasRole(map, layer, id, role);
  const geometry = geometryOf(map);
  const { base, spans } = geometry.structureOfTile(layer, id);
  const lying = rolesAt(base).ground;
  if ((role !== lying && role !== 'standing') || !hasRole(map, layer, id, lying)) return hasRole(map, layer, id, role);
  const onBlock = layer !== map.tileLayers[0] && storeyOf(geometry.structureAt(column, row), base).spans.length > 0;
  return (onBlock || spans.length > 0) === (role === 'standing');
}
