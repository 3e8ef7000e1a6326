import { cpSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { PNPM } from '../../scripts/commands.js';
import { REPOSITORY, run } from './shell.js';

/** What to give `npm install`: first for core alone, then for the rest. */
export interface Distribution {
  core: string[];
  others: string[];
  plugin: string[];
}

export async function buildPackages(): Promise<void> {
  await run(REPOSITORY, [...PNPM, '--filter', './packages/*', 'build']);
}

/** The packages as a registry would hold them. */
export async function packTarballs(folder: string): Promise<Distribution> {
  await buildPackages();
  const pack = async (name: string) => {
    const tarball = join(folder, `${name}.tgz`);
    await run(join(REPOSITORY, 'packages', name), [...PNPM, 'pack', '--out', tarball]);
    return tarball;
  };
  return {
    core: [await pack('core')],
    others: [await pack('render'), await pack('controls')],
    plugin: [await pack('vite-plugin')],
  };
}

/** A git repository of the working tree's files, so that work is tested before it is committed. */
export async function commitWorkingTree(folder: string): Promise<Distribution> {
  const repository = join(folder, 'repository');
  const listing = await run(REPOSITORY, ['git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard']);
  for (const file of listing.split('\0')) {
    if (file && existsSync(join(REPOSITORY, file))) cpSync(join(REPOSITORY, file), join(repository, file));
  }

  const settings = ['-c', 'user.name=Test', '-c', 'user.email=test@example.com', '-c', 'commit.gpgSign=false'];
  await run(repository, ['git', 'init']);
  await run(repository, ['git', 'add', '.']);
  await run(repository, ['git', ...settings, 'commit', '--quiet', '--message', 'Working tree']);
  // The root depends on @pixi/tilemap, whose peer npm would otherwise fetch.
  return { core: [`git+${pathToFileURL(repository).href}`, '--omit=peer'], others: [], plugin: [] };
}
