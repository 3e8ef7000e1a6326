import { join } from 'node:path';
import { inject } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };
import { OPTIONAL_PACKAGES } from '../../scripts/packages.js';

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

export function fromGit(): Distribution {
  // The root depends on @pixi/tilemap, whose peer npm would otherwise fetch.
  return { core: [inject('gitUrl'), '--omit=peer'], others: [], plugin: [] };
}
