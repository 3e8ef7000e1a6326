// What carries over to a graphics card, in each view, while the camera follows a hero who walks and turns.
//
// The hero walks a lap and turns twice round. The scenes are the maps of the other suites, and the showcase's Island at
// 1920 × 1080 with its villagers, lamps and animated tiles. Counts are the most of any frame after the first, by day or
// night, and a multi-draw is one call. Times are medians. Garbage is V8's sampling of allocations after a minute of
// play, and includes the 1 kB that Pixi allocates for an empty frame.
//
// On the Island the time is spread over sprites, culling and light, except in raycast, whose rays run far under the
// keep's high skyline. Much of the extra garbage is Pixi's, as it binds targets, switches blending and syncs uniforms.
import { cp, mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Page } from 'playwright';
import type { GlCounts } from '../../support/gl-counts.js';
import { bytesPerFrame } from '../garbage.js';
import { type Lab, PICTURES, type Runner, runnerOf } from '../lab.js';
import { type Row, type Suite, fastestOf, median, round, upTo } from '../report.js';
import { writeMap } from '../views/files.js';
import { type PlayOptions, VIEWS, type ViewName } from './scene.js';

export const ISLAND = join(import.meta.dirname, '../../../apps/showcase/assets');
const DIAMONDS = { cells: 512, native: true };
/** A minute of play. Until V8 has optimised a function, each fraction that it works out is garbage. */
const FRAMES_BEFORE_WEIGHING = 3600;
export const FRAMES_BEFORE_TIMING = 1200;

export const counts = forEachView(async function* (lab, view) {
  const own = ownMapOf(view);
  const scenes: Record<string, PlayOptions> = {
    'Island by day': { view, map: 'island' },
    'Island by night': { view, map: 'island', night: true },
    'Own map': own,
    ...(view === 'flat' && { 'Own map at zoom 1/8': { ...own, zoom: 1 / 8 } }),
    ...(view === 'isometric' && { 'Native isometric map': { view, map: DIAMONDS } }),
  };
  for (const [name, scene] of Object.entries(scenes)) {
    const [first, ...later] = await visit(lab, name, scene, (run) => run<GlCounts[]>('count'));
    const all = (figure: keyof GlCounts): number[] => later.map((frame) => frame[figure]);
    const most = (work: string, figure: keyof GlCounts, limit: number): Row => {
      const details = `median ${median(all(figure))}, first frame ${first![figure]}`;
      return upTo(`${name}, ${work}`, Math.max(...all(figure)), limit, '', details);
    };
    yield most('most draw calls', 'draws', 50);
    yield most('most changes of target', 'targetChanges', 4);
    const compiled = all('shadersCompiled').reduce((sum, count) => sum + count);
    yield upTo(`${name}, shaders compiled later`, compiled, 0, '', `first frame ${first!.shadersCompiled}`);
  }
});

export const thread = forEachView(async function* (lab, view) {
  const own = ownMapOf(view);
  for (const [name, scene, limit] of [
    ['Own map', own, 1],
    ['Own map with 1,000 actors', { ...own, actors: 1000 }, 2],
    ['Island', { view, map: 'island' }, 1],
  ] as const) {
    const trial = () =>
      visit(lab, name, scene, async (run) => {
        await run('play', { frames: FRAMES_BEFORE_TIMING });
        return run<number[]>('time');
      });
    const times = (await fastestOf({ trial }, median)).trial.toSorted((a, b) => a - b);
    const slow = times[Math.floor(0.95 * times.length)]!;
    yield upTo(`${name}, main thread`, median(times), limit, ' ms', `95th percentile ${round(slow)} ms`);
  }
});

export const garbage = forEachView(async function* (lab, view) {
  const empty = await lab.withPage(async (page) => {
    const run = runnerOf(page, 'play');
    await run('start');
    return weigh(run, page);
  });
  yield { work: 'An empty Pixi frame', figures: `${round(empty / 1000)} kB` };
  const scenes: Record<string, PlayOptions> = {
    'Own map with 1,000 actors': { ...ownMapOf(view), actors: 1000 },
    Island: { view, map: 'island' },
  };
  for (const [name, scene] of Object.entries(scenes)) {
    const kilobytes = (await visit(lab, name, scene, weigh)) / 1000;
    yield { work: name, figures: `${round(kilobytes)} kB a frame`, target: { text: '< 2 kB', met: kilobytes < 2 } };
  }
});

export async function weigh(run: Runner, page: Page): Promise<number> {
  await run('play', { frames: FRAMES_BEFORE_WEIGHING });
  return bytesPerFrame(page, () => run('play', { frames: 1 }));
}

function forEachView(rows: (lab: Lab, view: ViewName) => AsyncIterable<Row>): Suite {
  return Object.fromEntries(VIEWS.map((view) => [view, (lab: Lab) => rows(lab, view)]));
}

function ownMapOf(view: ViewName): PlayOptions {
  return { view, map: view === 'voxel' ? { cells: 1024, layers: 1 } : { cells: 1024 } };
}

/** Measures a scene in a fresh page, checks its last picture, and keeps that to look at. */
async function visit<Result>(
  lab: Lab,
  name: string,
  scene: PlayOptions,
  measure: (run: Runner, page: Page) => Promise<Result>,
): Promise<Result> {
  if (scene.map === 'island') await cp(ISLAND, join(lab.siteFolder, 'island'), { recursive: true });
  else await writeMap(lab.siteFolder, scene.map);
  return lab.withPage(async (page) => {
    const run = runnerOf(page, 'play');
    await run('start', { scene });
    const result = await measure(run, page);
    const picture = await run<string>('check');
    await mkdir(PICTURES, { recursive: true });
    const file = `${scene.view}-${name.toLowerCase().replaceAll(/\W+/g, '-')}.png`;
    await writeFile(join(PICTURES, file), picture.split(',')[1]!, 'base64');
    return result;
  });
}
