// Builds and packs the packages once, for all the tests of this folder.
import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { TestProject } from 'vitest/node';
import { REPOSITORY, run } from './shell.js';

declare module 'vitest' {
  interface ProvidedContext {
    /** A folder outside the repository, which is removed after the run. */
    scratch: string;
    /** The folder that `npm run tarballs` would have filled. */
    tarballs: string;
  }
}

export default async function setUp(project: TestProject): Promise<() => void> {
  const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'tileprism-package-')));
  // People's folders have spaces in their names.
  const tarballs = join(scratch, 'our tarballs');
  await run(REPOSITORY, [process.execPath, 'scripts/tarballs.js', tarballs]);
  project.provide('scratch', scratch);
  project.provide('tarballs', tarballs);
  return () => rmSync(scratch, { recursive: true, force: true });
}
