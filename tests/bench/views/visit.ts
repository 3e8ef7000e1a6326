import type { Page } from 'playwright';
import type { FrameTimes } from '../frames.js';
import { type Lab, runnerOf } from '../lab.js';
import type { StageOptions } from './contender.js';

export interface Visit {
  /** The JavaScript heap and its array buffers that the loaded map takes. */
  readonly megabytes: number;
  readonly near: FrameTimes;
  readonly far?: FrameTimes;
  readonly edit?: FrameTimes & { bytes: number };
}

/** Loads a map in a fresh page and scrolls it. A `thorough` visit also zooms out and edits. */
export function visit(lab: Lab, options: StageOptions, thorough = false): Promise<Visit> {
  return lab.withPage(async (page) => {
    const run = runnerOf(page, 'view');
    await run('start', options);
    const before = await heapOf(page);
    await run('load');
    const megabytes = ((await heapOf(page)) - before) / 1e6;
    const near = await run<FrameTimes>('scroll', { zoom: 1 });
    if (!thorough) return { megabytes, near };
    return { megabytes, near, far: await run('scroll', { zoom: 1 / 8 }), edit: await run('edit') };
  });
}

/** The milliseconds from a map's URL to its first finished frame, in a fresh page. */
export function timeLoad(lab: Lab, options: StageOptions): Promise<number> {
  return lab.withPage(async (page) => {
    await runnerOf(page, 'view')('start', options);
    return runnerOf(page, 'view')('load');
  });
}

export async function heapOf(page: Page): Promise<number> {
  const session = await page.context().newCDPSession(page);
  // Array buffers are freed one collection after their owners.
  for (let turn = 0; turn < 2; turn++) await session.send('HeapProfiler.collectGarbage');
  const { usedSize, backingStorageSize } = await session.send('Runtime.getHeapUsage');
  return usedSize + backingStorageSize;
}
