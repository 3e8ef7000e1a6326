import type { Page } from 'playwright';

/** The bytes that a page allocates during `work`, by V8's sampling of allocations, those already collected included. */
export async function bytesAllocated(page: Page, work: () => Promise<unknown>): Promise<number> {
  const session = await page.context().newCDPSession(page);
  await session.send('HeapProfiler.startSampling', {
    samplingInterval: 128,
    includeObjectsCollectedByMajorGC: true,
    includeObjectsCollectedByMinorGC: true,
  });
  await work();
  const { profile } = await session.send('HeapProfiler.stopSampling');
  const bytesUnder = ({ selfSize, children }: typeof profile.head): number =>
    children.reduce((sum, child) => sum + bytesUnder(child), selfSize);
  return bytesUnder(profile.head);
}
