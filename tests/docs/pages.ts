import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';

export const REPOSITORY = join(import.meta.dirname, '../..');

const inFolder = (folder: string): string[] => readdirSync(join(REPOSITORY, folder));

/** Every page of the manual, by its path from the repository's root. */
export const PAGES = [
  'README.md',
  ...inFolder('docs').flatMap((name) => (name.endsWith('.md') ? `docs/${name}` : [])),
  ...inFolder('packages').map((name) => `packages/${name}/README.md`),
];

export function textOf(page: string): string {
  return readFileSync(join(REPOSITORY, page), 'utf8');
}

/** A page's blocks of code in one language, each with the line at which it starts. */
export function samplesOf(page: string, language = 'ts'): { code: string; line: number }[] {
  const text = textOf(page);
  return Array.from(text.matchAll(new RegExp(`^\`\`\`${language}\n(.*?)^\`\`\``, 'gms')), (match) => ({
    code: match[1]!,
    line: text.slice(0, match.index).split('\n').length + 1,
  }));
}

export function firstSampleOf(page: string, language = 'ts'): string {
  const [sample] = samplesOf(page, language);
  if (!sample) throw new Error(`${page} has no \`\`\`${language} block.`);
  return sample.code;
}
