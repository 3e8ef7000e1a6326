import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

export const SITE = join(import.meta.dirname, '..');
export const REPOSITORY = join(SITE, '../..');
/** The Markdown that VitePress reads. It is laid out as the repository is, so that relative links stay right. */
export const GENERATED = join(SITE, 'generated');
export const DIST = join(SITE, 'dist');
/** The landing page. */
export const HOME = join(SITE, 'home.md');
export const LOGO = join(REPOSITORY, 'apps/showcase/src/page/icons/prism.svg');

/** Writes a file, and the folders that lead to it. */
export function writeInto(folder: string, path: string, text: string): void {
  const file = join(folder, path);
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, text);
}
