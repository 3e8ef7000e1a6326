// `levels` is the walk of the `streaming` suite, with a lit view that is drawn at 1/16 of 1280 × 720. Its time is the
// main thread's, with putting a level in but without reading its file.

import { type Lab, runnerOf } from '../lab.js';
import { type Row, type Suite, atMost, round, upTo } from '../report.js';
import { heapOf } from '../views/visit.js';
import type { MoveTimes, ViewName, WalkTimes } from './trials.js';

const VIEWS = ['flat', 'diorama'] as const;
/** "The same", with room for noise and for the few hundred bytes that each level of a world takes. */
const MOST_RATIO = 1.15;
/** As for other ordinary work against its plain counterpart. */
const MOST_COST = 5;

/** Views of maps that change as the game runs. */
export const changes: Suite = { object, levels };

async function* object(lab: Lab): AsyncIterable<Row> {
  for (const view of VIEWS) {
    for (const isSolid of [false, true]) {
      const { moving, still } = await lab.withPage((page) =>
        runnerOf(page, 'changes')<MoveTimes>('moveObject', { view, isSolid }),
      );
      const work = `A frame in ${view} in which ${isSolid ? 'a solid lamp' : 'a picture'} among 5,000 objects moves`;
      const figures = `${round(moving.mainMs)} ms of the main thread, and ${round(still.mainMs)} ms if none does`;
      yield atMost(work, moving.mainMs / still.mainMs, MOST_COST, figures);
    }
  }
}

async function* levels(lab: Lab): AsyncIterable<Row> {
  for (const view of VIEWS) {
    const [few, many] = [await walk(lab, view, 10), await walk(lab, view, 1000)];
    const compare = (work: string, figure: 'meanMs' | 'megabytes', unit: string): Row =>
      atMost(work, many[figure] / few[figure], MOST_RATIO, `${round(many[figure])} and ${round(few[figure])} ${unit}`);
    yield compare(`A frame in ${view}, across 1,000 levels against 10`, 'meanMs', 'ms');
    yield compare('The heap afterwards', 'megabytes', 'MB');
    yield { work: 'The longest frame', figures: `${round(many.longestMs)} ms, and usually ${round(many.usualMs)} ms` };
    yield upTo("Frames without the hero's level", many.gaps + few.gaps, 0, '', 'at four cells a frame');
  }
}

function walk(lab: Lab, view: ViewName, count: number): Promise<WalkTimes & { megabytes: number }> {
  return lab.withPage(async (page) => {
    const times = await runnerOf(page, 'changes')<WalkTimes>('walk', { view, levels: count });
    return { ...times, megabytes: (await heapOf(page)) / 1e6 };
  });
}
