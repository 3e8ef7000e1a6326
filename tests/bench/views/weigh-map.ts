import { type TileMap, loadMap } from '@tileprism/core';
import { liveMegabytes } from '../cliffs/cliff.js';

const kept: TileMap[] = [];

/** The megabytes of heap and array buffers that are still in use at the moment when `loadMap` resolves. */
export async function weighMap({ path }: { path: string }): Promise<number> {
  const before = liveMegabytes();
  kept.push(await loadMap(path));
  return liveMegabytes() - before;
}
