// Runs before each file of tests. Files share a process or a page, so what one has faked is put back for the next.
import { afterAll, vi } from 'vitest';
import './equal-arrays.js';

afterAll(() => {
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
  vi.unstubAllEnvs();
  vi.useRealTimers();
});
