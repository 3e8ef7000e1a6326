// How snapshots reach a streamed map, which saves its own state level by level.

import { TileprismError } from '../../checks/error.js';
import type { Space } from '../space.js';
import type { MapProfile, SavedMap, SavedObject } from './model/format.js';
import type { WorldParts } from './model/parts.js';
import type { MapMatch } from './update/identity.js';
import type { Restoration } from './write.js';

export interface StreamedSnapshots {
  /** @param objects Those that contacts and touches name. */
  saveMap(parts: WorldParts, objects: SavedObject[]): SavedMap;
  /** A checked copy. */
  readProfile(saved: MapProfile): MapProfile;
  /** Checks `SavedMap.world`, and fits the rest of the snapshot to the levels as they are now. */
  fit(restoration: Restoration, world: unknown, match: MapMatch, parts: WorldParts): Restoration;
}

/** Of each world that is on a streamed map. */
export const streamedSnapshots = /* @__PURE__ */ new WeakMap<Space, StreamedSnapshots>();

/** Refuses a snapshot of a streamed map for a world on a plain one, and the other way round. */
export function streamedFor({ world }: SavedMap, { space }: WorldParts): StreamedSnapshots | undefined {
  const streamed = streamedSnapshots.get(space);
  if ((world === undefined) === (streamed === undefined)) return streamed;
  const loader = streamed ? 'loadMap' : 'streamMap';
  throw new TileprismError('invalid-argument', `The snapshot was taken on another map, which came from ${loader}.`);
}
