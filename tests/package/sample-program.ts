import type { Actor } from '@tileprism/core';
import type { WorldView, flat, raycast } from '@tileprism/render';
import { firstSampleOf } from '../docs/pages.js';

declare global {
  /** In the page, once the sample program has run to its end. */
  const sample: { hero: Actor; view: WorldView; flat: typeof flat; raycast: typeof raycast };
}

/** The README's first TypeScript block, word for word, and one more line that lets a test look inside. */
export function sampleProgram(): string {
  return `${firstSampleOf('README.md')}\nObject.assign(window, { sample: { hero, view, flat, raycast } });\n`;
}
