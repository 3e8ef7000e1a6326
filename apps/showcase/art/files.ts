import type { Picture } from './drawing/picture.js';
import { layOutIsland } from './island/island.js';
import { heroSheet } from './sprites/hero.js';
import { describeMap } from './tiled/map.js';
import { describeWilds } from './wilds/wilds.js';

export const PUBLIC_FOLDER = new URL('../public/', import.meta.url);

/** Everything in the public folder, by file name. */
export function drawFiles(): Map<string, Picture | string> {
  const { tmx, tilesets } = describeMap(layOutIsland());
  const files = new Map<string, Picture | string>().set('island.tmx', tmx).set('hero.png', heroSheet());
  const wilds = describeWilds();
  files.set('wilds.tmj', wilds.tmj);
  for (const tileset of [...tilesets, ...wilds.tilesets]) {
    files.set(`${tileset.name}.tsx`, tileset.toTsx()).set(`${tileset.name}.png`, tileset.toPicture());
  }
  return files;
}
