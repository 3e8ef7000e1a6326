// Runs one trial in Node and prints its result as JSON.
import { costOfCliff, listCliffs } from './cliffs/trials.js';
import { bump } from './motion/bump.js';
import { weighGarbage } from './motion/garbage.js';
import type { SceneOptions } from './motion/scene.js';
import { tileprism } from './motion/tileprism.js';
import { timeMoves, timeTicks } from './motion/trials.js';
import { timeSight } from './sight/trials.js';
import { walkAcross } from './streaming/trials.js';
import { weighMap } from './views/weigh-map.js';

type BumpOptions = SceneOptions & { cell: number; distance: number };

const TRIALS: Record<string, (options: never) => unknown> = {
  'moves of tileprism': (options) => timeMoves(tileprism, options),
  'moves of bump': (options: BumpOptions) => timeMoves(bump(options.cell), options),
  'ticks of tileprism': (options) => timeTicks(tileprism, options),
  'ticks of bump': (options: BumpOptions) => timeTicks(bump(options.cell), options),
  'garbage of tileprism': (options) => weighGarbage(tileprism, options),
  'fields of view': timeSight,
  'heap of a map': weighMap,
  'walk across levels': walkAcross,
  'list of cliffs': listCliffs,
  'cost of a cliff': costOfCliff,
};

const [name, options] = process.argv.slice(2);
console.log(JSON.stringify(await TRIALS[name!]!(JSON.parse(options!) as never)));
