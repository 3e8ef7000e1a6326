// How a world works with a streamed map. The code behind this is reached only from `streamMap`.

import type { Body } from '../collision/body.js';
import type { TileMap } from '../map/tile-map.js';
import type { ActorList } from './actor-list.js';
import type { Space } from './space.js';

export interface WorldStreaming {
  /** Call before each tick. Levels may leave, and listeners may spawn actors. */
  prepareTick(): void;
  /** Whether a body is in a level that is not in. Such a one does nothing. */
  waits(body: Body): boolean;
  /** The first `count` bodies, less those that wait or would run into such a level. The list is reused. */
  moversAmong(bodies: readonly Body[], count: number): readonly Body[];
  /** Call when the world takes another map. */
  leave(): void;
}

type Join = (space: Space, actorList: ActorList) => WorldStreaming;

export const joinersByMap = /* @__PURE__ */ new WeakMap<TileMap, Join>();

/** `undefined` unless the space's map is streamed. */
export function joinStream(space: Space, actorList: ActorList): WorldStreaming | undefined {
  return joinersByMap.get(space.collisionMap.map)?.(space, actorList);
}
