// Which storey's light a surface takes.

import { HAS_HEIGHT, HAS_LIGHTING } from '@tileprism/core/internal';
import { ANY_LEVEL } from '../layers/storeys.js';
import type { Sprite } from '../sprites/sprite.js';
import type { Frame } from './frame.js';

/** A wall has the light of the ground this share of a cell in front of it, and not that of its other side. */
export const LIGHT_OFFSET = 1 / 8;
/** In world pixels: how far to one side of a floor a point is put, so that it is clearly on that side. */
export const ASIDE = 0.25;

const point = new (class {
  x = 0;
  y = 0;
  z = 0;
})();

export function levelOfSprite({ map, storeys, camera }: Frame, { x, y, base, actor }: Sprite): number {
  if (!HAS_HEIGHT || !HAS_LIGHTING) return 0;
  const { cellWidth, cellHeight } = map.grid;
  point.x = x;
  point.y = y;
  point.z = ASIDE + (actor ? actor.z : map.elevationAt(Math.floor(x / cellWidth), Math.floor(y / cellHeight)) + base);
  const level = storeys.levelAt(point);
  // The editor's picture has the light of storeys only near them.
  return level === ANY_LEVEL && camera.flattens ? 0 : level;
}
