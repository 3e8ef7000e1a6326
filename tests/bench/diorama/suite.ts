// A default diorama, with its shadows and effects: beside three.js, and by what carries over to a graphics card.
//
// A hero walks along a street of the `pop-up` suite's town, here of 128² cells, among 40 villagers. The view is
// `diorama()` with no options, at 1280 × 720. A time is the mean of 60 frames of the second lap.
//
// three.js has the same camera, and the faces and cut-outs that `loadPopUp` gives, merged in frustum-culled chunks with
// one atlas. Its ground is one quad with one baked texture. Its shadow map just holds what is seen, and is drawn again
// in each frame, as ours is. All pictures have eight bits a channel and no multisampling. It runs in two ways. The
// target is against its stock material and passes. The other way has our methods as shaders written for this scene, and
// shows what is left when the technique is the same.
//
// | Part              | Ours                        | three.js, stock                      | three.js, own shaders |
// | ----------------- | --------------------------- | ------------------------------------ | --------------------- |
// | Ground and faces  | Shaded by their facing      | MeshLambertMaterial                  | Lit at the vertices   |
// | Shadows           | 4 filtered reads            | PCFShadowMap: 5 filtered reads       | The same              |
// | Sprites           | Cast and take shadows       | Only cast them                       | The same              |
// | Art               | Crisp, with blended mipmaps | The nearest texel                    | The same              |
// | Depth of field    | 9 reads at half size        | BokehShader: 41 reads at full size   | 9 reads at half size  |
// | Bloom             | One blur                    | UnrealBloomPass                      | One blur              |
// | Grading, vignette | In the one last pass        | LUTPass, VignetteShader              | In the one last pass  |
//
// In all three, shadows have a texel to a pixel of ground, and bloom is at a sixth of the size. BokehShader reads the
// scene's depth texture. Only ours has ambient occlusion, moving water, wind, fog and animated tiles, and keeps the
// hero sharp and in sight.
//
// Before a time counts, the picture must show a door, a roof, a tree, the hero, the shadows of a house and a tree,
// graded colours, a sharp middle, a blurred distance, a glow and a vignette.
//
// The other parts measure as `play/suites.ts` does, in that town and on the showcase's Island. Each figure is the worse
// of day and night, but garbage is weighed only by day. The main thread is timed after 1,200 frames of play, as it
// takes about four times as long after the race's 80. On the Island a third of it is submitting draws, and a tenth each
// is shadows, light, sprites and faces. A morph goes from the diorama to one of the other five views, or back. It
// compiles what it needs in its first frame, which still shows the old view, so those shaders are counted apart.
import { cp, mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Page } from 'playwright';
import type { GlCounts } from '../../support/gl-counts.js';
import { difference } from '../frames.js';
import { type Lab, PICTURES, type Runner, runnerOf } from '../lab.js';
import { times } from '../perspective/race.js';
import { VIEWS } from '../play/scene.js';
import { FRAMES_BEFORE_TIMING, ISLAND, weigh } from '../play/suites.js';
import { type Row, type Suite, atLeast, fastestOf, median, round, upTo } from '../report.js';
import type { Contender, WalkResult } from './race.js';
import type { MorphCounts, SceneOptions } from './trials.js';

const SCENES: Record<string, SceneOptions> = {
  'Town by day': { map: 'town' },
  'Town by night': { map: 'town', night: true },
  'Island by day': { map: 'island' },
  'Island by night': { map: 'island', night: true },
};
const [LEAST_RATIO, MOST_MAIN_MS, MOST_DRAWS] = [1.5, 2, 80];
/** In levels of 255: how far three.js's picture may be from ours, on average. */
const MOST_DIFFERENCE = 10;

export const diorama: Suite = { frame, thread, counts, morphs, garbage };

async function* frame(lab: Lab): AsyncIterable<Row> {
  const walk = (contender: Contender) => () =>
    lab.withPage(async (page) => {
      try {
        return await page.evaluate<WalkResult>(`runTrial('diorama race', ${JSON.stringify({ contender })})`);
      } finally {
        await page.screenshot({ path: join(PICTURES, `diorama-${contender}.png`) });
      }
    });
  const trials = { ours: walk('tileprism'), stock: walk('three'), tuned: walk('three-shaders') };
  const { ours, stock, tuned } = await fastestOf(trials, ({ ms }) => ms);
  const differences = [stock, tuned].map(
    ({ colours }) =>
      colours.reduce((sum, colour, at) => sum + difference(colour, ours.colours[at]!), 0) / colours.length,
  );
  const levels = `${differences.map(round).join(' and ')} levels`;
  if (Math.max(...differences) > MOST_DIFFERENCE) throw new Error(`three.js's pictures differ from ours by ${levels}.`);

  yield atLeast("A frame, against three.js's stock passes", stock.ms / ours.ms, LEAST_RATIO, times(ours, stock));
  yield {
    work: 'The same against shaders like ours',
    figures: `${round(tuned.ms / ours.ms)} × (${times(ours, tuned)})`,
  };
  const list = (figure: keyof GlCounts) => [ours, stock, tuned].map((result) => result.counts[figure]).join(', ');
  yield { work: 'Draw calls of ours, stock and those shaders', figures: list('draws') };
  yield { work: 'Their changes of target', figures: list('targetChanges') };
  yield { work: "How far three.js's pictures are from ours", figures: levels };
}

async function* thread(lab: Lab): AsyncIterable<Row> {
  for (const [name, scene] of Object.entries(SCENES)) {
    const trial = () =>
      visit(lab, name, scene, async (run) => {
        await run('play', { frames: FRAMES_BEFORE_TIMING });
        return run<number[]>('time');
      });
    const samples = (await fastestOf({ trial }, median)).trial;
    yield upTo(
      `${name}, main thread`,
      median(samples),
      MOST_MAIN_MS,
      ' ms',
      `longest ${round(Math.max(...samples))} ms`,
    );
  }
}

async function* counts(lab: Lab): AsyncIterable<Row> {
  for (const [name, scene] of Object.entries(SCENES)) {
    const [first, ...later] = await visit(lab, name, scene, (run) => run<GlCounts[]>('count'));
    const [draws, changes] = [later.map((one) => one.draws), later.map((one) => one.targetChanges)];
    const compiled = later.reduce((sum, one) => sum + one.shadersCompiled, 0);
    yield upTo(`${name}, most draw calls`, Math.max(...draws), MOST_DRAWS, '', `median ${median(draws)}`);
    yield { work: `${name}, most changes of target`, figures: `${Math.max(...changes)} (median ${median(changes)})` };
    yield upTo(`${name}, shaders compiled later`, compiled, 0, '', `first frame ${first!.shadersCompiled}`);
  }
}

/** Each morph has a page of its own, as one that went before would have compiled its shaders. */
async function* morphs(lab: Lab): AsyncIterable<Row> {
  for (const [name, scene] of Object.entries(SCENES)) {
    for (const other of VIEWS) {
      const both: MorphCounts[] = [];
      for (const [from, to] of [
        ['diorama', other],
        [other, 'diorama'],
      ] as const) {
        const trial = (run: Runner) => run<MorphCounts>('countMorph', { to });
        both.push(await visit(lab, `${name} ${from} to ${to}`, { ...scene, view: from }, trial));
      }
      const ahead = `${both.map((one) => one.ahead).join(' and ')} before it moves`;
      yield upTo(
        `${name}, shaders compiled in a morph to and from ${other}`,
        both[0]!.later + both[1]!.later,
        0,
        '',
        ahead,
      );
    }
  }
}

async function* garbage(lab: Lab): AsyncIterable<Row> {
  for (const [name, scene] of Object.entries(SCENES)) {
    if (!scene.night)
      yield { work: name, figures: `${round((await visit(lab, name, scene, weigh)) / 1000)} kB a frame` };
  }
}

/** Measures a scene in a fresh page, checks its last picture, and keeps that to look at. */
async function visit<Result>(
  lab: Lab,
  name: string,
  scene: SceneOptions,
  measure: (run: Runner, page: Page) => Promise<Result>,
): Promise<Result> {
  if (scene.map === 'island') await cp(ISLAND, join(lab.siteFolder, 'island'), { recursive: true });
  return lab.withPage(async (page) => {
    const run = runnerOf(page, 'diorama');
    await run('start', scene);
    const result = await measure(run, page);
    const picture = await run<string>('check');
    await mkdir(PICTURES, { recursive: true });
    await writeFile(
      join(PICTURES, `diorama-${name.toLowerCase().replaceAll(' ', '-')}.png`),
      picture.split(',')[1]!,
      'base64',
    );
    return result;
  });
}
