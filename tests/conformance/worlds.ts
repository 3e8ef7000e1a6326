import { type Level, listLevels, loadMap, streamMap } from '@tileprism/core';
import { differencesFrom } from '../support/level-oracle.js';
import type { Finding } from './manifest.js';

export function isWorld({ map }: { map: string }): boolean {
  return /\.(?:world|ldtk)$/.test(map);
}

/** Streams each world and depth of a file, and compares every level with the same one loaded alone. */
export async function checkStreaming(subject: string, path: string): Promise<Finding> {
  const levels = await listLevels(path);
  const alone = await Promise.all(levels.map((level) => loadMap(path, { level }).catch(() => undefined)));
  const readable = levels.filter((_, index) => alone[index]);
  const isOnFloorOf = (a: Level) => (b: Level) => a.world === b.world && a.depth === b.depth;
  const differences: string[] = [];
  for (const start of readable.filter((level) => readable.find(isOnFloorOf(level)) === level)) {
    const map = await streamMap(path, { level: start });
    // Those that cannot be loaded alone must fail here too, and no others.
    await map.loadAround(start, Infinity).catch(() => undefined);
    for (const level of levels.filter(isOnFloorOf(start))) {
      const own = alone[levels.indexOf(level)];
      const isIn = map.loadedLevels.some(({ id }) => id === level.id);
      if (own && isIn) differences.push(...differencesFrom(own, map));
      else if (own || isIn) differences.push(`${level.name} is ${isIn ? 'in' : `not in. ${map.warnings.join(' ')}`}`);
    }
  }
  const detail =
    differences.length > 0 ? `${differences.length} differences, such as ${differences[0]}` : 'all the same';
  const counted = `${readable.length} of ${levels.length} levels can be read`;
  return { subject, passed: differences.length === 0, detail: `${counted}, ${detail}` };
}
