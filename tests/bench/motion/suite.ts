// Moving and colliding, beside bump-ts and Phaser's Arcade physics.
//
// The map has 256² tiles of 16 px, 20% of them solid. Boxes of 12 px move 2 px a tick and turn round when blocked, and
// a tick includes that steering. Phaser runs as a real game that draws nothing, so that race is in Chromium. bump-ts
// has its default grid of 64 px, and is then run again with the grid that suits each work best.
//
// The larger crowd is held back by memory, not by work: each actor looks at as few neighbours as before, but the grid
// and the neighbours no longer fit the processor's cache.
//
// In `height`, the same crowd is in a world with `gravityZ`. When it jumps, the walls are one cell tall, and each actor
// takes off as soon as it lands. Its garbage comes from the few moves that leave the fast path, whose code runs too
// seldom for V8 to optimise it.

import type { Lab } from '../lab.js';
import { type Row, atLeast, atMost, fastestOf, round } from '../report.js';
import type { SceneOptions } from './scene.js';
import type { TickResult } from './trials.js';

const CROWD = { cells: 256, actors: 10_000 };
/** Ten times the actors on ten times the area. */
const THRONG = { cells: 810, actors: 100_000 };
const BUMP_DEFAULT_CELL = 64;

/** bump-ts is measured with its default grid, and then with the one that suits the work best. */
export async function* motion(lab: Lab): AsyncIterable<Row> {
  for (const distance of [2, 16]) {
    const move = (name: string, cell?: number) => () => lab.inNode<number>(`moves of ${name}`, { distance, cell });
    const trials = { ours: move('tileprism'), usual: move('bump', BUMP_DEFAULT_CELL), tuned: move('bump', 16) };
    const { ours, usual, tuned } = await fastestOf(trials, (ns) => ns);
    const figures = (theirs: number): string => `${round(ours)} and ${round(theirs)} ns`;
    yield atLeast(`A move of ${distance} px, against bump-ts`, usual / ours, 30, figures(usual));
    yield { work: '  with its fastest cell, 16 px', figures: `${round(tuned / ours)} × (${figures(tuned)})` };
  }

  const inNode = (name: string, options: object) => () => lab.inNode<TickResult>(`ticks of ${name}`, options);
  const inPage = (name: string) => () => lab.inBrowser<TickResult>(`ticks of ${name}`, CROWD);
  const { crowd, throng, vast, scattered, page, bump, tunedBump, phaser } = await fastestOf(
    {
      crowd: inNode('tileprism', CROWD),
      throng: inNode('tileprism', THRONG),
      vast: inNode('tileprism', { ...CROWD, cells: 4096, within: CROWD.cells }),
      scattered: inNode('tileprism', { ...CROWD, cells: 4096 }),
      page: inPage('tileprism'),
      bump: inNode('bump', { ...CROWD, cell: BUMP_DEFAULT_CELL }),
      tunedBump: inNode('bump', { ...CROWD, cell: 32 }),
      phaser: inPage('phaser'),
    },
    ({ ms }) => ms,
  );
  yield atLeast('A tick of 10,000 actors, against bump-ts', bump.ms / crowd.ms, 20, both(crowd, bump));
  yield atLeast('  with its fastest cell, 32 px', tunedBump.ms / crowd.ms, 20, both(crowd, tunedBump));
  yield atLeast('In Chromium, against Phaser Arcade', phaser.ms / page.ms, 12, both(page, phaser));
  yield atMost('100,000 actors, against 10,000', throng.ms / crowd.ms, 15, both(throng, crowd));
  yield atMost('The same actors on 4096² cells, against 256²', vast.ms / crowd.ms, 1.5, both(vast, crowd));
  yield atMost('As many scattered all over 4096² cells', scattered.ms / crowd.ms, 1.5, both(scattered, crowd));

  const overlaps = [crowd, throng, vast, scattered, page].reduce((sum, result) => sum + result.overlaps, 0);
  const figures = `${overlaps} (bump-ts ${bump.overlaps}, Phaser ${phaser.overlaps})`;
  yield { work: 'Overlapping pairs', figures, target: { text: '0', met: overlaps === 0 } };
  const paces = `${round(crowd.pace)} (bump-ts ${round(bump.pace)}, Phaser ${round(phaser.pace)})`;
  yield { work: 'Pixels that an actor gains in a tick', figures: paces };

  yield await garbageOf(lab, CROWD);
}

/** The same crowd in a world with height: on its feet, and then all jumping, on to walls and over each other. */
export async function* height(lab: Lab): AsyncIterable<Row> {
  const ticks = (options: object) => () => lab.inNode<TickResult>('ticks of tileprism', { ...CROWD, ...options });
  const trials = { level: ticks({}), walking: ticks({ height: 'walking' }), jumping: ticks({ height: 'jumping' }) };
  const { level, walking, jumping } = await fastestOf(trials, ({ ms }) => ms);
  yield atMost('A tick of 10,000 actors with gravityZ, against none', walking.ms / level.ms, 2, both(walking, level));
  yield atMost('  with all of them jumping', jumping.ms / level.ms, 2, both(jumping, level));
  const overlaps = walking.overlaps + jumping.overlaps;
  yield { work: 'Overlapping pairs', figures: `${overlaps}`, target: { text: '0', met: overlaps === 0 } };
  yield await garbageOf(lab, { ...CROWD, height: 'jumping' });
}

async function garbageOf(lab: Lab, options: SceneOptions): Promise<Row> {
  // The smallest thing that V8 allocates is 12 bytes.
  const bytes = (await lab.inNode<number>('garbage of tileprism', options)) / options.actors;
  return {
    work: 'Bytes allocated per actor and tick',
    figures: bytes.toFixed(3),
    target: { text: 'none', met: bytes < 0.1 },
  };
}

function both(first: TickResult, second: TickResult): string {
  return `${round(first.ms)} and ${round(second.ms)} ms`;
}
