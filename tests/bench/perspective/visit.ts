import { join } from 'node:path';
import type { Page } from 'playwright';
import type { FrameTimes } from '../frames.js';
import { bytesAllocated } from '../garbage.js';
import type { Lab } from '../lab.js';
import type { BrushResult } from '../terrain/brush.js';
import { FRAMES, type TourOptions } from './tour.js';

const PICTURES = join(import.meta.dirname, '../pictures');
/** The compiler takes this many laps to settle. */
const WARM_LAPS = 3;

export function timeTour(lab: Lab, options: TourOptions): Promise<FrameTimes> {
  return visit(lab, options, 'time');
}

export function timeStroke(lab: Lab, options: TourOptions): Promise<BrushResult> {
  return visit(lab, options, 'brush');
}

/** Runs a trial in a fresh page, and keeps its last frame to look at. */
function visit<Result>(lab: Lab, options: TourOptions, trial: string): Promise<Result> {
  return lab.withPage(async (page) => {
    await run(page, 'start', options);
    const result = await run<Result>(page, trial);
    await page.screenshot({ path: join(PICTURES, `${[trial, ...Object.values(options)].join('-')}.png`) });
    return result;
  });
}

/** The bytes that a steady frame allocates. */
export function weighGarbage(lab: Lab, options: TourOptions): Promise<number> {
  return lab.withPage(async (page) => {
    await run(page, 'start', options);
    await run(page, 'travel', { laps: WARM_LAPS });
    return (await bytesAllocated(page, () => run(page, 'travel'))) / FRAMES;
  });
}

function run<Result>(page: Page, trial: string, values = {}): Promise<Result> {
  return page.evaluate(`runTrial('tour', ${JSON.stringify({ trial, ...values })})`);
}
