import { drawCaves } from './caves/caves.js';
import { drawFair } from './crowd/fair.js';
import type { Picture } from './drawing/picture.js';
import { layOutIsland } from './island/island.js';
import { describeMap } from './island/map.js';
import { drawRpg } from './rpg/rpg.js';
import { horizon } from './sprites/horizon.js';
import { heroFiles, peopleSheet } from './sprites/people.js';
import { treasureSheet } from './sprites/treasures.js';
import { drawVillage } from './village/village.js';
import { describeWilds } from './wilds/wilds.js';

export const ASSETS_FOLDER = new URL('../assets/', import.meta.url);

/** Each folder of art, and what draws all its files, by name. */
export const FOLDERS = [
  { name: 'the showcase', folder: ASSETS_FOLDER, draw: drawShowcase },
  { name: 'the RPG', folder: new URL('../../rpg/public/', import.meta.url), draw: drawRpg },
];

function drawShowcase(): Map<string, Picture | string> {
  const { tmx, tilesets } = describeMap(layOutIsland());
  const files = new Map<string, Picture | string>().set('island.tmx', tmx);
  files.set('people.png', peopleSheet()).set('treasures.png', treasureSheet()).set('horizon.png', horizon());
  const wilds = describeWilds();
  files.set('wilds.tmj', wilds.tmj);
  for (const tileset of [...tilesets, ...wilds.tilesets]) {
    files.set(`${tileset.name}.tsx`, tileset.toTsx()).set(`${tileset.name}.png`, tileset.toPicture());
  }
  return new Map([...files, ...heroFiles(), ...drawCaves(), ...drawFair(), ...drawVillage()]);
}
