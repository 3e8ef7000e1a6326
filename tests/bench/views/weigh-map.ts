import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { type TileMap, loadMap } from '@tileprism/core';

const kept: TileMap[] = [];

/** The megabytes of heap and array buffers that are still in use at the moment when `loadMap` resolves. */
export async function weighMap({ path }: { path: string }): Promise<number> {
  setFlagsFromString('--expose-gc');
  const collect: () => void = runInNewContext('gc');
  const bytesInUse = (): number => {
    // Array buffers are freed one collection after their owners.
    for (let turn = 0; turn < 2; turn++) collect();
    const { heapUsed, external } = process.memoryUsage();
    return heapUsed + external;
  };
  const before = bytesInUse();
  kept.push(await loadMap(path));
  return (bytesInUse() - before) / 1e6;
}
