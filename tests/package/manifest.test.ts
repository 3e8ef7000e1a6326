import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { OPTIONAL_PACKAGES, PACKAGES } from '../../scripts/packages.js';
import { REPOSITORY } from './shell.js';

const manifestOf = (folder: string) => JSON.parse(readFileSync(join(REPOSITORY, folder, 'package.json'), 'utf8'));

const root = manifestOf('.');
const names = PACKAGES.filter((name) => !OPTIONAL_PACKAGES.includes(name));
const packages = names.map((name) => manifestOf(`packages/${name}`));

const outsideRanges = (manifests: (typeof root)[], field: string) =>
  new Set(
    manifests
      .flatMap((manifest) => Object.entries<string>(manifest[field] ?? {}))
      .filter(([name]) => !name.startsWith('@tileprism/'))
      .map(([name, range]) => `${name}@${range}`),
  );

test.each(['dependencies', 'peerDependencies'])(
  "the root package's %s are those of the packages it carries",
  (field) => {
    expect(outsideRanges([root], field)).toEqual(outsideRanges(packages, field));
  },
);

test("the root package's private imports are core's, pointing at its own copy", () => {
  const expected = JSON.stringify(manifestOf('packages/core').imports, (key, value) =>
    key === '@tileprism/source' ? undefined : value,
  );
  expect(JSON.stringify(root.imports)).toBe(expected.replaceAll('./dist/', './dist/core/'));
});

test('the root package exports every package that it carries', () => {
  const entries = names.flatMap((name, index) =>
    Object.entries<{ types: string; default: string }>(packages[index].exports).map(([path, entry]) => {
      const [types, script] = [entry.types, entry.default].map((file) => file.replace('./dist/', `./dist/${name}/`));
      return [`./${name}${path.slice(1)}`, { types, default: script }];
    }),
  );
  expect(root.exports).toEqual(Object.fromEntries(entries));
});

test('all packages have one version', () => {
  expect(new Set(PACKAGES.map((name) => manifestOf(`packages/${name}`).version))).toEqual(new Set([root.version]));
});

test('the root manifest has no range that only pnpm understands', () => {
  expect(JSON.stringify(root)).not.toMatch(/"(workspace|catalog):/);
});

test('the lockfile names no registry, so it installs from any', () => {
  expect(readFileSync(join(REPOSITORY, 'pnpm-lock.yaml'), 'utf8')).not.toMatch(/tarball:|registry\W+https?:/);
});

test("the root package's command is create's", () => {
  const { bin } = manifestOf('packages/create');
  expect(JSON.stringify(root.bin)).toBe(JSON.stringify(bin).replace('./dist/', './dist/create/'));
});

test('a new game asks for the versions of Pixi, TypeScript and Vite that are tested here', () => {
  const game = JSON.parse(readFileSync(join(REPOSITORY, 'packages/create/templates/shared/_package.json'), 'utf8'));
  const { typescript, vite } = root.devDependencies;
  expect(game.dependencies).toEqual({ 'pixi.js': root.peerDependencies['pixi.js'] });
  expect(game.devDependencies).toEqual({ typescript: `^${typescript}`, vite: `^${vite}` });
});
