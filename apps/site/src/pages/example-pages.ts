import { GENERATED, writeInto } from '../folders.js';
import { type Entry, readContents } from '../manual/contents.js';
import { readPage } from '../manual/pages.js';
import { type Program, programOf } from '../manual/programs.js';
import { withoutLinks } from './links.js';
import { frontMatter, liveBlock } from './markup.js';

interface Example extends Entry {
  readonly summary: string;
  readonly program: Program;
}

const SETTINGS = { aside: false, search: false, pageClass: 'examples' };

/** Writes a page for each program, wide enough to have it beside its source, and an index of those. */
export function writeExamplePages(): void {
  const parts = readContents().map(({ title, entries }) => ({ title, examples: entries.flatMap(exampleOf) }));
  const all = parts.flatMap(({ examples }) => examples);
  for (const [index, example] of all.entries()) {
    writeInto(GENERATED, `examples/${example.name}.md`, pageOf(example, all[(index + 1) % all.length]!));
  }

  const sections = parts
    .filter(({ examples }) => examples.length > 0)
    .map(({ title, examples }) => `## ${title}\n\n<div class="cards">\n\n${examples.map(cardOf).join('\n')}\n</div>`);
  const introduction = '# Examples\n\nEach is a complete program from the manual, and runs here beside its source.';
  writeInto(GENERATED, 'examples/index.md', frontMatter(SETTINGS) + [introduction, ...sections].join('\n\n'));
}

function exampleOf(entry: Entry): Example[] {
  const page = readPage(entry.name);
  const program = programOf(page);
  return program ? [{ ...entry, summary: withoutLinks(page.summary), program }] : [];
}

function cardOf({ name, label, summary, program }: Example): string {
  const badge =
    program.kind === 'page' ? '<Badge type="tip" text="Play" />' : '<Badge type="info" text="Runs in Node" />';
  return `- [${label}](${name}.md) ${badge}\n\n  ${summary}\n`;
}

function pageOf({ name, label, summary, program }: Example, next: Example): string {
  const links = `[Read the manual's page](../docs/${name}.md) · [All examples](index.md) · [Next: ${next.label}](${next.name}.md)`;
  return frontMatter(SETTINGS) + [`# ${label}`, summary, liveBlock(program), links].join('\n\n');
}
