import { cpSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { readCatalogue } from '../api/catalogue.js';
import { DIST, GENERATED, REPOSITORY, writeInto } from '../folders.js';
import { type Entry, readContents } from '../manual/contents.js';
import { DOCS, readPage } from '../manual/pages.js';
import { replaceLinks, withoutLinks } from '../pages/links.js';

/** Adds the site's Markdown, for language models: each page, an index in `llms.txt`, and the manual in `llms-full.txt`. */
export function writePlainText(): void {
  cpSync(DOCS, join(DIST, 'docs'), { recursive: true });
  cpSync(join(GENERATED, 'api'), join(DIST, 'api'), { recursive: true });
  for (const file of ['README.md', 'CHANGELOG.md']) cpSync(join(REPOSITORY, file), join(DIST, file));

  const { description }: { description: string } = JSON.parse(readFileSync(join(REPOSITORY, 'package.json'), 'utf8'));
  const head = `# Tileprism\n\n> ${description}\n`;
  writeInto(DIST, 'llms.txt', [head, ...indexSections()].join('\n'));
  writeInto(DIST, 'llms-full.txt', [head, ...pagesInOrder()].join('\n'));
}

function indexSections(): string[] {
  return [
    ...readContents().map(({ title, entries }) => section(title, entries.map(itemOf))),
    section(
      'API reference',
      readCatalogue().map(({ name, path, description }) => `- [${name}](${path}): ${description}`),
    ),
    section('Optional', [
      '- [The whole manual](llms-full.txt): Every page above, in one file.',
      '- [README](README.md): How to install it.',
      '- [Changelog](CHANGELOG.md): What changed, and how to upgrade.',
    ]),
  ];
}

function section(title: string, items: string[]): string {
  return `## ${title}\n\n${items.join('\n')}\n`;
}

function itemOf({ name, label }: Entry): string {
  const { summary, title } = readPage(name);
  return `- [${label}](docs/${name}.md): ${withoutLinks(summary) || title}`;
}

function pagesInOrder(): string[] {
  const pages = readContents().flatMap(({ entries }) => entries.map(({ name }) => readPage(name).markdown));
  return pages.map((page) =>
    replaceLinks(page, ({ label, path, anchor, isImage }) =>
      isImage ? label : `[${label}](${posix.join('docs', path)}${anchor})`,
    ),
  );
}
