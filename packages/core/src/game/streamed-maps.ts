// What a game does differently on a streamed map. It imports only types of the streaming code.

import { refuse } from '../checks/arguments.js';
import { TileprismError } from '../checks/error.js';
import type { Level } from '../map/level.js';
import { streamOf } from '../map/map-stream.js';
import type { TileMap } from '../map/tile-map.js';
import type { Point } from '../maths/rect.js';
import type { SavedWorld } from '../streaming/saved/model.js';
import type { StreamedMap } from '../streaming/streamed-map.js';
import type { Snapshot } from '../world/snapshot/model/format.js';
import type { Entrance } from './entrance.js';

export function isStreamed(map: TileMap): map is StreamedMap {
  return streamOf(map) !== undefined;
}

/** Resolves when the level that holds an entrance is in. */
export async function loadEntrance(map: TileMap, entrance: Entrance | undefined): Promise<void> {
  if (!isStreamed(map)) return;
  if (typeof entrance === 'object' && !('level' in entrance)) {
    await map.loadAround(entrance, 0);
    return loadSurroundings(map, entrance);
  }
  const { x, y, width, height } = levelOf(map, entrance);
  await map.loadAround({ x: x + width / 2, y: y + height / 2 }, 0);
}

/** Loads the levels near a point. One that fails is no error here, as the map reports it and tries again. */
export async function loadSurroundings(map: TileMap, point: Point): Promise<void> {
  if (!isStreamed(map)) return;
  const failures = new Set<unknown>();
  const stop = map.on('error', ({ error }) => failures.add(error));
  try {
    await map.loadAround(point);
  } catch (error) {
    if (!failures.has(error)) throw error;
  } finally {
    stop();
  }
}

/** Has a snapshot offer every object to `populate`, even those that a listener added in the game's `load` has heard of. */
export function makeObjectsNew({ map }: Snapshot): void {
  // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- It has just been taken of a streamed map.
  for (const { visit } of (map.world as SavedWorld).levels) delete visit?.objects;
}

/** The level that an entrance names, or else the one that `streamMap` opened with. */
export function levelOf(map: TileMap, entrance: Exclude<Entrance, { x: number }> | undefined): Level {
  if (!isStreamed(map)) return refuse('at.level', 'left out, as the map is not from streamMap', entrance);
  if (typeof entrance !== 'object') return map.start;
  const level = map.levels.find(({ name, id }) => name === entrance.level || id === entrance.level);
  if (level) return level;
  throw new TileprismError('not-found', `${map.url} has no level named ${JSON.stringify(entrance.level)}.`);
}
