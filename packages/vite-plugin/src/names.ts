import { createHash } from 'node:crypto';
import { basename } from 'node:path';

/** Short, and safe in a URL. */
export function hashOf(...parts: readonly (string | Uint8Array)[]): string {
  return parts
    .reduce((hash, part) => hash.update(part), createHash('sha256'))
    .digest('hex')
    .slice(0, 16);
}

/** A file's name in characters that mean nothing to URLs, servers or Vite. */
export function plainNameOf(path: string): string {
  return basename(path)
    .normalize('NFD')
    .replaceAll(/\p{Mark}/gu, '')
    .replaceAll(/^\.|[^\w.-]+/g, '_');
}
