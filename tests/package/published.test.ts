// What `npm run release` would publish: it packs each package as `npm run tarballs` does.
import { basename, dirname } from 'node:path';
import { describe, expect, test } from 'vitest';
import root from '../../package.json' with { type: 'json' };
import { PACKAGES } from '../../scripts/packages.js';
import { tarballOf } from './distributions.js';
import { run } from './shell.js';

/** The paths in a manifest's field, but for those that only this repository resolves. */
function pathsIn(field: unknown): string[] {
  if (typeof field === 'string') return [field.replace('./', '')];
  return Object.entries(field ?? {}).flatMap(([key, value]) => (key === '@tileprism/source' ? [] : pathsIn(value)));
}

describe.each(PACKAGES)('the tarball of %s', async (name) => {
  const tar = (mode: string, ...files: string[]) =>
    run(dirname(tarballOf(name)), ['tar', mode, basename(tarballOf(name)), ...files]);
  const files = (await tar('-tzf'))
    .trim()
    .replaceAll(/^package\//gm, '')
    .split(/\r?\n/);
  const manifest = JSON.parse(await tar('-xzOf', 'package/package.json'));

  test('holds its build, its README and the licence, and no tests', () => {
    expect(files.filter((file) => !file.startsWith('dist/')).toSorted()).toEqual([
      'LICENSE',
      'README.md',
      'package.json',
    ]);
    expect(files.filter((file) => /\.test\.|node_modules/.test(file))).toEqual([]);
  });

  test('holds every file that its manifest names', () => {
    const named = pathsIn([manifest.exports, manifest.imports, manifest.bin, manifest.unpkg]);
    expect(named).not.toEqual([]);
    expect(files).toEqual(expect.arrayContaining(named));
  });

  test('is public, and asks for this version of the other packages', () => {
    expect(manifest.private).toBeUndefined();
    const ours = Object.entries<string>({ ...manifest.dependencies, ...manifest.peerDependencies });
    const ranges = ours.flatMap(([other, range]) => (other.startsWith('@tileprism/') ? range : []));
    expect(ranges.filter((range) => range.replace('^', '') !== root.version)).toEqual([]);
  });
});
