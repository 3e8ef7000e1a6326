import { cpSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { inject } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };
import { OPTIONAL_PACKAGES } from '../../scripts/packages.js';
import { REPOSITORY, run } from './shell.js';

/** What to give `npm install`: first for core alone, then for the rest. */
export interface Distribution {
  core: string[];
  others: string[];
  plugin: string[];
}

/** The packages as a registry would hold them. */
export function fromTarballs(): Distribution {
  return {
    core: [tarballOf('core')],
    others: [tarballOf('render'), tarballOf('controls')],
    plugin: [tarballOf('vite-plugin')],
  };
}

/** The path of a package's tarball, by the package's folder. */
export function tarballOf(name: string): string {
  const stem = name === 'create' ? 'create-tileprism' : `tileprism-${name}`;
  return join(
    inject('tarballs'),
    OPTIONAL_PACKAGES.includes(name) ? 'optional' : '',
    `${stem}-${manifest.version}.tgz`,
  );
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
