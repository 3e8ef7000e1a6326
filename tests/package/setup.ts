// Builds and packs the packages once, for all the tests of this folder.
import { cpSync, existsSync, mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { TestProject } from 'vitest/node';
import { REPOSITORY, run } from './shell.js';

declare module 'vitest' {
  interface ProvidedContext {
    /** A folder outside the repository, which is removed after the run. */
    scratch: string;
    /** The folder that `npm run tarballs` would have filled. */
    tarballs: string;
    gitUrl: string;
  }
}

export default async function setUp(project: TestProject): Promise<() => void> {
  const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'tileprism-package-')));
  // People's folders have spaces in their names.
  const tarballs = join(scratch, 'our tarballs');
  await run(REPOSITORY, [process.execPath, 'scripts/tarballs.js', tarballs]);
  project.provide('scratch', scratch);
  project.provide('tarballs', tarballs);
  project.provide('gitUrl', await commitWorkingTree(join(scratch, 'repository')));
  return () => rmSync(scratch, { recursive: true, force: true });
}

/** The URL of a new git repository of the working tree's files, so that work is tested before it is committed. */
async function commitWorkingTree(repository: string): Promise<string> {
  const listing = await run(REPOSITORY, ['git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard']);
  for (const file of listing.split('\0')) {
    if (file && existsSync(join(REPOSITORY, file))) cpSync(join(REPOSITORY, file), join(repository, file));
  }

  const settings = ['-c', 'user.name=Test', '-c', 'user.email=test@example.com', '-c', 'commit.gpgSign=false'];
  await run(repository, ['git', 'init']);
  await run(repository, ['git', 'add', '.']);
  await run(repository, ['git', ...settings, 'commit', '--quiet', '--message', 'Working tree']);
  return `git+${pathToFileURL(repository).href}`;
}
