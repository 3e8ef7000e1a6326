import { readFileSync, readdirSync } from 'node:fs';
import { join, posix } from 'node:path';
import { REPOSITORY } from '../folders.js';

export interface EntryPoint {
  /** What follows `@tileprism/` in an import. */
  readonly name: string;
  readonly file: string;
  /** That of its package. */
  readonly description: string;
}

interface Manifest {
  readonly description: string;
  readonly exports?: Record<string, { '@tileprism/source'?: string }>;
}

/** The packages that every game imports. The others follow them. */
const FIRST = ['core', 'render', 'controls'];

/** Every module that the packages offer to their users. */
export function entryPoints(): EntryPoint[] {
  const packages = new Set([...FIRST, ...readdirSync(join(REPOSITORY, 'packages'))]);
  return [...packages].flatMap((name) => {
    const folder = join(REPOSITORY, 'packages', name);
    const { description, exports = {} }: Manifest = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
    return Object.entries(exports).flatMap(([path, { '@tileprism/source': source }]) =>
      source && path !== './internal' ? { name: posix.join(name, path), file: join(folder, source), description } : [],
    );
  });
}
