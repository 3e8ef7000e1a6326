import type { Rect, TileMap } from '@tileprism/core';
import { tilePlacement } from '@tileprism/core/internal';

/** By a map's list of tilesets, which is replaced when it changes. */
const places = new WeakMap<TileMap['tilesets'], Map<number, Rect>>();

/**
 * What a layer's tile covers, from the bottom-left corner of its cell's box in the editor. A turned picture fills a
 * rectangle of whole pixels.
 */
export function placeTile(map: TileMap, id: number, flips: number): Rect {
  let known = places.get(map.tilesets);
  if (!known) places.set(map.tilesets, (known = new Map()));
  let place = known.get(id * 16 + flips);
  if (!place) known.set(id * 16 + flips, (place = measure(map, id, flips)));
  return place;
}

function measure(map: TileMap, id: number, flips: number): Rect {
  const place = tilePlacement(map, id, flips);
  const { turn } = place;
  if (turn === 0) return place;
  const [cos, sin] = [Math.abs(Math.cos(turn)), Math.abs(Math.sin(turn))];
  const growthX = (place.width * cos + place.height * sin - place.width) / 2;
  const growthY = (place.width * sin + place.height * cos - place.height) / 2;
  const x = Math.floor(place.x - growthX);
  const y = Math.floor(place.y - growthY);
  const width = Math.ceil(place.x + place.width + growthX) - x;
  return { x, y, width, height: Math.ceil(place.y + place.height + growthY) - y };
}
