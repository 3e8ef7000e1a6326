// Runs before each file of tests. Files share a process or a page, so what one has faked is put back for the next.
import { afterAll, vi } from 'vitest';
// oxlint-disable-next-line import/no-unassigned-import -- It adds a tester once, and this file runs many times.
import './equal-arrays.js';

afterAll(() => {
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
  vi.unstubAllEnvs();
  vi.useRealTimers();
});
