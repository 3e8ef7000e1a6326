// What a game does differently on a streamed map. It imports only types of the streaming code.

import { refuse } from '../checks/arguments.js';
import { TileprismError } from '../checks/error.js';
import type { Level } from '../map/level.js';
import { streamOf } from '../map/map-stream.js';
import type { TileMap } from '../map/tile-map.js';
import type { StreamedMap } from '../streaming/streamed-map.js';
import type { Entrance } from './entrance.js';

export function isStreamed(map: TileMap): map is StreamedMap {
  return streamOf(map) !== undefined;
}

/** Resolves when the part of a map that holds an entrance is in. */
export async function loadEntrance(map: TileMap, entrance: Entrance | undefined): Promise<void> {
  if (!isStreamed(map)) return;
  if (typeof entrance === 'object' && !('level' in entrance)) return map.loadAround(entrance);
  const { x, y, width, height } = levelOf(map, entrance);
  await map.loadAround({ x: x + width / 2, y: y + height / 2 }, 0);
}

/** The level that an entrance names, or else the one that `streamMap` opened with. */
export function levelOf(map: TileMap, entrance: Exclude<Entrance, { x: number }> | undefined): Level {
  if (!isStreamed(map)) return refuse('at.level', 'left out, as the map is not from streamMap', entrance);
  if (typeof entrance !== 'object') return map.start;
  const level = map.levels.find(({ name, id }) => name === entrance.level || id === entrance.level);
  if (level) return level;
  throw new TileprismError('not-found', `${map.url} has no level named ${JSON.stringify(entrance.level)}.`);
}
