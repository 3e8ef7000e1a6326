import type { TileMap } from '@tileprism/core';
import { popUpCorrectionsOf } from '@tileprism/core/internal';
import type { Frame } from '../../scene/frame.js';

const stated = /* @__PURE__ */ new WeakMap<TileMap, boolean>();

/** Whether the whole map is the inside of a building or a cave: as pop-up finds it, or else as the game has stated. */
export function isRoom({ map, popped, scene }: Frame): boolean {
  if (scene && popped) return scene.isRoom;
  return stated.get(map) ?? stated.set(map, popUpCorrectionsOf(map).indoors === true).get(map)!;
}

/** Whether the frame shows a world from the side, so that north is up. */
export function isSeenFromSide({ world, popped, scene }: Frame): boolean {
  return !scene && (world.gravity !== 0 || popped?.isSideOn === true);
}
