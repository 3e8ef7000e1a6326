// The trials that run in Chromium. Each loads only its own contender.
import { timeTicks } from './motion/trials.js';

const TRIALS: Record<string, (options: never) => Promise<unknown>> = {
  view: async (options: { trial: 'start' }) => (await import('./views/trials.js'))[options.trial](options as never),
  tour: async (options: { trial: 'start' }) =>
    (await import('./perspective/trials.js'))[options.trial](options as never),
  light: async (options: { trial: 'start' }) => (await import('./light/trials.js'))[options.trial](options as never),
  play: async (options: { trial: 'start' }) => (await import('./play/trials.js'))[options.trial](options as never),
  'pop-up': async (options: { trial: 'start' }) =>
    (await import('./pop-up/trials.js'))[options.trial](options as never),
  diorama: async (options: { trial: 'start' }) =>
    (await import('./diorama/trials.js'))[options.trial](options as never),
  changes: async (options: { trial: 'walk' }) => (await import('./changes/trials.js'))[options.trial](options as never),
  'diorama race': async (options) => (await import('./diorama/race.js')).timeWalk(options),
  paths: async (options) => (await import('./paths/trials.js')).timePaths(options),
  'sparse map': async (options) => (await import('./views/sparse.js')).timeSparse(options),
  'ticks of tileprism': async (options) => timeTicks((await import('./motion/tileprism.js')).tileprism, options),
  'ticks of phaser': async (options) => timeTicks((await import('./motion/phaser.js')).phaser, options),
  'crowd of tileprism': async (options) =>
    (await import('./actors/trials.js')).timeCrowd((await import('./actors/tileprism.js')).tileprism, options),
  'crowd of pixi': async (options) =>
    (await import('./actors/trials.js')).timeCrowd((await import('./actors/pixi.js')).pixi, options),
};

Object.assign(globalThis, { runTrial: (name: string, options: never) => TRIALS[name]!(options) });
