import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { writeInto } from '../folders.js';
import { findDeadLinks } from './dead-links.js';

function deadLinksOf(html: string): string[] {
  const folder = mkdtempSync(join(tmpdir(), 'tileprism-links-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeInto(folder, 'index.html', '<h2 id="play">Play</h2>');
  writeInto(folder, 'llms.txt', '');
  writeInto(folder, 'docs/page.html', `<h1 id="top">Top</h1>${html}`);
  return findDeadLinks(folder);
}

test.each(['#top', '../', '../?scene=caves', '../index.html#play', './../llms.txt', 'https://example.com/'])(
  'a link to %s is alive',
  (address) => expect(deadLinksOf(`<a class="link" href="${address}">`)).toEqual([]),
);

test.each([
  ['a missing page', 'a href', 'other.html'],
  ['a missing heading', 'a href', '../index.html#top'],
  ['a folder with no index', 'a href', './'],
  ["a path from the host's root", 'a href', '/page.html'],
  ['a path out of the site', 'a href', '../..'],
  ['a missing picture', 'img src', 'map.png'],
  ['a script on another host', 'script src', 'https://example.com/a.js'],
])('%s is reported with its page', (_, tag, address) => {
  expect(deadLinksOf(`<${tag}="${address}">`)).toEqual([`docs/page.html: ${address}`]);
});
