import type { Program } from '../../apps/site/src/manual/programs.js';

/** Node breaks a long object over several lines, which a comment need not. */
export const oneLine = (text: string) => text.trim().replaceAll(/\s+/g, ' ');

/** What a core program's `// prints:` comments say that it prints, as one line. */
export function promisedBy({ code }: Program): string {
  return oneLine(Array.from(code.matchAll(/\/\/ prints: (.*)/g), ([, text]) => text).join('\n'));
}
