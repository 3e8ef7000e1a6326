import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readContents } from '../../apps/site/src/manual/contents.js';
import { DOCS, pageNames, readPage } from '../../apps/site/src/manual/pages.js';
import { needsProgram, programOf } from '../../apps/site/src/manual/programs.js';
import { textOf } from './pages.js';

test('docs has at most 22,000 words, code and tables included', () => {
  const files = readdirSync(DOCS, { withFileTypes: true }).filter((entry) => entry.isFile());
  const words = files.flatMap(({ name }) => textOf(`docs/${name}`).match(/\S+/g) ?? []);
  expect(words.length).toBeLessThanOrEqual(22_000);
});

test('docs/index.md lists every other page once', () => {
  const listed = readContents().flatMap(({ entries }) => entries.map(({ name }) => name));
  expect(['index', ...listed].toSorted()).toEqual(pageNames().toSorted());
});

test('every page opens with a program', () => {
  expect(pageNames().filter((name) => needsProgram(name) && !programOf(readPage(name)))).toEqual([]);
});
