import { existsSync } from 'node:fs';
import { join, posix } from 'node:path';
import { expect, test } from 'vitest';
import { anchorOf } from '../../apps/site/src/manual/anchor.js';
import { PAGES, REPOSITORY, textOf } from './pages.js';

const prose = (page: string) => textOf(page).replaceAll(/^```.*?^```/gms, '');

function anchorsOf(page: string): string[] {
  return Array.from(prose(page).matchAll(/^#+ (.*)/gm), ([, heading]) => anchorOf(heading));
}

function linksOf(page: string): { path: string; anchor?: string }[] {
  return Array.from(prose(page).matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]*))?\)/g), ([, path, anchor]) => ({
    path: path ? posix.join(posix.dirname(page), path) : page,
    anchor,
  }));
}

test.each([...PAGES, 'CHANGELOG.md'])('every link of %s leads to a file, and to a heading that it has', (page) => {
  const broken = linksOf(page).filter(
    ({ path, anchor }) => !existsSync(join(REPOSITORY, path)) || (anchor && !anchorsOf(path).includes(anchor)),
  );
  expect(broken).toEqual([]);
});
