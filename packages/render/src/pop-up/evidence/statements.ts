// What an author has said, which pop-up never overrules.

import type { Layer, MapObject, TileLayer, TileMap } from '@tileprism/core';
import { isShapeStated } from '@tileprism/core/internal';
import { perLayer } from '../../layers/per-layer.js';

const known = /* @__PURE__ */ perLayer(() => new Map<number, boolean>());

/** Whether the author has given a layer's tile a shape of its own. */
export function hasStatedShape(map: TileMap, layer: TileLayer, id: number): boolean {
  const byId = known(map, layer);
  let isStated = byId.get(id);
  if (isStated === undefined) byId.set(id, (isStated = isShapeStated(map, { layer, tile: map.tile(id) })));
  return isStated;
}

export function objectHasStatedShape(map: TileMap, layer: Layer, object: MapObject): boolean {
  const tile = object.shape.kind === 'tile' ? map.tile(object.shape.id) : undefined;
  return isShapeStated(map, { layer, tile, object });
}
