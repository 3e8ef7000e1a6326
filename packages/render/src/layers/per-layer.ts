import type { Layer, TileMap } from '@tileprism/core';

/**
 * Keeps one value for each layer. It is made afresh after a change to the map's layers or tilesets, as the layer may then
 * be in another group, and its ids may name other tiles.
 */
export function perLayer<Kind extends Layer, Value>(
  create: (map: TileMap, layer: Kind) => Value,
): (map: TileMap, layer: Kind) => Value {
  const byLayer = new WeakMap<Kind, Pick<TileMap, 'layers' | 'tilesets'> & { readonly value: Value }>();
  return (map, layer) => {
    const { layers, tilesets } = map;
    let known = byLayer.get(layer);
    if (known?.layers !== layers || known.tilesets !== tilesets)
      byLayer.set(layer, (known = { layers, tilesets, value: create(map, layer) }));
    return known.value;
  };
}

const serials = new WeakMap<Layer, number>();
let count = 0;

/** A number that only this layer has. Unlike its index, it outlasts a change to the list of layers. */
export function serialOf(layer: Layer): number {
  return serials.get(layer) ?? serials.set(layer, count++).get(layer)!;
}
