// What pop-up costs, in Chromium, on a painted town of 64² cells of 16 px from the tests' own art. Frames are compared
// with the same view given `popUp: false`.
//
// A first run is mostly code that V8 has not yet optimised, and its time is spread over all the steps.

import { join } from 'node:path';
import { type Lab, PICTURES, runnerOf } from '../lab.js';
import { times } from '../perspective/race.js';
import { type Row, type Suite, atMost, fastestOf, round, upTo } from '../report.js';
import type { CrossingTimes, EditTimes, PopUpTimes, TownOptions, WalkTimes } from './trials.js';

const TOWN = { cells: 64, popUp: true };
const VIEWS = ['diorama', 'isometric', 'mode7', 'raycast', 'voxel'] as const;
const [MOST_MS, MOST_RATIO, MOST_DRAWS] = [100, 1.5, 50];

export const popUp: Suite = { load, crossing, edit, frame };

async function* load(lab: Lab): AsyncIterable<Row> {
  const trial = () => lab.withPage((page) => runnerOf(page, 'pop-up')<PopUpTimes>('timePopUp', TOWN));
  const { firstMs, warmMs, faces, cutOuts } = (await fastestOf({ trial }, (result) => result.firstMs)).trial;
  const made = `${faces} faces and ${cutOuts} cut-outs`;
  yield upTo('A town of 64² cells, in a fresh page', firstMs, MOST_MS, ' ms', made);
  yield upTo('The same once the code is warm', warmMs, MOST_MS, ' ms', made);
}

async function* crossing(lab: Lab): AsyncIterable<Row> {
  for (const view of ['diorama', 'mode7'] as const) {
    // Only the main thread is timed, so few pixels will do.
    const scene = { view, cells: 512, resolution: 1 / 8 };
    const { on, off } = await onAndOff<CrossingTimes>(lab, scene, 'cross', ({ longestMs }) => longestMs);
    const describe = ({ longestMs, usualMs, firstMs }: CrossingTimes) =>
      `${round(longestMs)} ms (usually ${round(usualMs)} ms, and ${round(firstMs)} ms at first)`;
    yield {
      work: `Main thread's longest frame across 512² cells, ${view}`,
      figures: `${describe(on)}; without pop-up ${describe(off)}`,
    };
  }
}

async function* edit(lab: Lab): AsyncIterable<Row> {
  const scene = { ...TOWN, view: 'diorama' } as const;
  const { on, off } = await onAndOff<EditTimes>(lab, scene, 'edit', ({ edited }) => edited.mainMs);
  yield { work: 'A frame with an edit and one without, diorama', figures: times(on.edited, on.still) };
  yield { work: 'The same without pop-up', figures: times(off.edited, off.still) };
}

async function* frame(lab: Lab): AsyncIterable<Row> {
  for (const view of VIEWS) {
    const { on, off } = await onAndOff<WalkTimes>(lab, { ...TOWN, view }, 'walk', ({ ms }) => ms);
    yield atMost(`A frame in ${view}, against one without pop-up`, on.ms / off.ms, MOST_RATIO, times(on, off));
    yield upTo(`Draws in ${view}`, on.draws, MOST_DRAWS, '', `${off.draws} without pop-up`);
  }
}

/** Runs a trial in fresh pages, with pop-up and without, and keeps their last frames to look at. */
function onAndOff<Result>(
  lab: Lab,
  scene: Omit<TownOptions, 'popUp'>,
  trial: string,
  timeOf: (result: Result) => number,
): Promise<Record<'on' | 'off', Result>> {
  const visit = (isOn: boolean) => () =>
    lab.withPage(async (page) => {
      const run = runnerOf(page, 'pop-up');
      await run('start', { ...scene, popUp: isOn });
      const result = await run<Result>(trial);
      if ((await run<boolean>('seesHouse')) !== isOn) {
        throw new Error(`In ${scene.view}, a house ${isOn ? 'lies with' : 'stands without'} pop-up.`);
      }
      await page.screenshot({ path: join(PICTURES, `pop-up-${trial}-${scene.view}-${isOn ? 'on' : 'off'}.png`) });
      return result;
    });
  return fastestOf({ on: visit(true), off: visit(false) }, timeOf);
}
