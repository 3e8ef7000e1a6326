import type { TileLayer, TileMap } from '@tileprism/core';
import type { GeometryChange } from '@tileprism/core/internal';

export type TileChange = Extract<GeometryChange, { kind: 'tile' | 'area' }>;
export type ObjectChange = Extract<GeometryChange, { kind: 'object' }>;

/** Whether one cell of a layer has other tiles, or a rectangle of them may. */
export function isOfTiles(change: GeometryChange): change is TileChange {
  return change.kind === 'tile' || change.kind === 'area';
}

/** Whether a solid object has come or gone. One that moves does both. */
export function isOfSolidObject(change: GeometryChange): change is ObjectChange {
  return change.kind === 'object' && change.traits.solid;
}

/** Whether a change alters what is built on its cells: their tiles, their ground or their solid objects. */
export function altersCells(
  change: GeometryChange,
): change is Extract<GeometryChange, { kind: 'tile' | 'area' | 'ground' | 'object' }> {
  return isOfTiles(change) || change.kind === 'ground' || isOfSolidObject(change);
}

/** False once one of some layers has been removed. */
export function areAllIn({ tileLayers }: TileMap, layers: readonly TileLayer[]): boolean {
  return layers.every((layer) => tileLayers.includes(layer));
}
