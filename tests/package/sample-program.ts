import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Actor } from '@tileprism/core';
import type { WorldView, flat, raycast } from '@tileprism/render';
import { REPOSITORY } from './shell.js';

declare global {
  /** In the page, once the sample program has run to its end. */
  const sample: { hero: Actor; view: WorldView; flat: typeof flat; raycast: typeof raycast };
}

/** The README's first TypeScript block, word for word, and one more line that lets a test look inside. */
export function sampleProgram(): string {
  const program = /^```ts\n(.*?)^```/ms.exec(readFileSync(join(REPOSITORY, 'README.md'), 'utf8'))?.[1];
  if (!program) throw new Error('README.md has no ```ts block.');
  return `${program}\nObject.assign(window, { sample: { hero, view, flat, raycast } });\n`;
}
