import { readFileSync, readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { REPOSITORY } from '../folders.js';

/** One file of `docs`. */
export interface Page {
  /** The file's name without `.md`. */
  readonly name: string;
  readonly title: string;
  /** The paragraph under the title, in Markdown. */
  readonly summary: string;
  readonly markdown: string;
}

export const DOCS = join(REPOSITORY, 'docs');

export function pageNames(): string[] {
  return readdirSync(DOCS).flatMap((file) => (file.endsWith('.md') ? basename(file, '.md') : []));
}

export function readPage(name: string): Page {
  const markdown = readFileSync(join(DOCS, `${name}.md`), 'utf8');
  const [, title, summary = ''] = /^# (.+)\n+((?:(?!```).+\n)+)?/.exec(markdown) ?? [];
  if (!title) throw new Error(`docs/${name}.md must start with its title, as "# Title".`);
  return { name, title, summary: summary.trim().replaceAll('\n', ' '), markdown };
}
