import { expect, it } from 'vitest';
import { PINNED_HASH, hashOfLongRun } from '../../../../tests/support/pinned-run.js';

it('gives the pinned hash for a long mixed run in a browser', async () => {
  expect(await hashOfLongRun()).toBe(PINNED_HASH);
});
