import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { pageNames } from '../../apps/site/src/manual/pages.js';
import { type Program, allPrograms, firstProgramIn } from '../../apps/site/src/manual/programs.js';
import { REPOSITORY } from '../../apps/site/src/folders.js';

export { REPOSITORY };

/** Every page of the manual, by its path from the repository's root. */
export const PAGES = [
  'README.md',
  ...pageNames().map((name) => `docs/${name}.md`),
  ...readdirSync(join(REPOSITORY, 'packages')).map((name) => `packages/${name}/README.md`),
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

const OUTSIDE_DOCS: Record<string, string> = { readme: 'README.md', home: 'apps/site/home.md' };

/** The opening programs of one kind, each after the path of its page. */
export function programsOfKind(kind: Program['kind']): [page: string, program: Program][] {
  return [firstProgramIn(textOf('README.md'), 'readme')!, ...allPrograms()]
    .filter((program) => program.kind === kind)
    .map((program) => [OUTSIDE_DOCS[program.name] ?? `docs/${program.name}.md`, program]);
}
