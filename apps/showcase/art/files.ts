import { drawCaves } from './caves/caves.js';
import { coinSheet } from './caves/things.js';
import { drawFair } from './crowd/fair.js';
import type { Picture } from './drawing/picture.js';
import { layOutIsland } from './island/island.js';
import { describeMap } from './island/map.js';
import { drawRpg } from './rpg/rpg.js';
import { horizon } from './sprites/horizon.js';
import { heroFiles, peopleSheet } from './sprites/people.js';
import { treasureSheet } from './sprites/treasures.js';
import { drawPlatformer } from './starters/platformer.js';
import { drawTopDown } from './starters/top-down.js';
import { drawVillage } from './village/village.js';
import { describeWilds } from './wilds/wilds.js';

export const ASSETS_FOLDER = new URL('../assets/', import.meta.url);
const TEMPLATES = new URL('../../../packages/create/templates/', import.meta.url);

/** Each folder of art, and what draws all its files, by name. */
export const FOLDERS = [
  { name: 'the showcase', folder: ASSETS_FOLDER, draw: drawShowcase },
  { name: 'the RPG', folder: new URL('../../rpg/public/', import.meta.url), draw: drawRpg },
  { name: 'the top-down starter', folder: new URL('top-down/assets/', TEMPLATES), draw: drawTopDown },
  { name: 'the platformer starter', folder: new URL('platformer/assets/', TEMPLATES), draw: drawPlatformer },
  {
    name: 'both starters',
    folder: new URL('shared/assets/', TEMPLATES),
    draw: () => new Map([['coin.png', coinSheet()]]),
  },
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
