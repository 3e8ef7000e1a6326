import { readFileSync } from 'node:fs';
import type { Actor } from '@tileprism/core';
import type { WorldView, flat, raycast } from '@tileprism/render';

declare global {
  /** In the page, once the sample program has run to its end. */
  const sample: { hero: Actor; view: WorldView; flat: typeof flat; raycast: typeof raycast };
}

/** A program from the first release's manual, word for word. Games were written from these, so they must keep working. */
export function releasedProgram(file: string): string {
  return readFileSync(new URL(`release/${file}`, import.meta.url), 'utf8');
}

/** That release's README's program, and one more line that lets a test look inside. */
export function sampleProgram(): string {
  return `${releasedProgram('readme.ts')}\nObject.assign(window, { sample: { hero, view, flat, raycast } });\n`;
}
