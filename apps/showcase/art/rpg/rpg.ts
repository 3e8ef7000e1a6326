import type { Picture } from '../drawing/picture.js';
import { peopleSheet } from '../sprites/people.js';
import { treasureSheet } from '../sprites/treasures.js';
import { CELL } from '../tiles/tile.js';
import { layOutCrypt } from './crypt.js';
import { LEVELS, LEVEL_SIZE, layOutLevel, riverTiles } from './isle.js';
import { Tilesets, describeLevel } from './level.js';
import { slimeSheet } from './things.js';

/** The maps and pictures of the example RPG, by file name. */
export function drawRpg(): Map<string, Picture | string> {
  const tilesets = new Tilesets();
  const files = new Map<string, Picture | string>();
  for (const tile of riverTiles()) tilesets.add(tile);
  for (const [index, name] of LEVELS.entries()) files.set(`${name}.tmj`, describeLevel(layOutLevel(index), tilesets));
  files.set('crypt.tmj', describeLevel(layOutCrypt(), tilesets, { ambient: '#ff7c7ca8' }));

  const side = LEVEL_SIZE * CELL;
  const maps = LEVELS.map((name, index) => ({
    fileName: `${name}.tmj`,
    x: index * side,
    y: 0,
    width: side,
    height: side,
  }));
  files.set('isle.world', `${JSON.stringify({ type: 'world', maps }, undefined, 2)}\n`);
  for (const tileset of tilesets.all) {
    files.set(`${tileset.name}.tsx`, tileset.toTsx()).set(`${tileset.name}.png`, tileset.toPicture());
  }
  return files.set('people.png', peopleSheet()).set('treasures.png', treasureSheet()).set('slime.png', slimeSheet());
}
