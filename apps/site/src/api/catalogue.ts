import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { GENERATED, writeInto } from '../folders.js';

/** What the API reference holds. Each `path` leads from the site's root to a Markdown file, and may have an anchor. */
export type Catalogue = readonly Module[];

export interface Named {
  readonly name: string;
  readonly path: string;
}

/** An entry point, named as it is imported. */
export interface Module extends Named {
  readonly description: string;
  /** Its exports, as classes, functions and so on. */
  readonly groups: readonly { readonly title: string; readonly exports: readonly Export[] }[];
}

export interface Export extends Named {
  readonly members: readonly Named[];
}

// VitePress loads its configuration apart from the rest of the build, so the catalogue reaches it as a file.
const FILE = 'catalogue.json';

export function saveCatalogue(catalogue: Catalogue): void {
  writeInto(GENERATED, FILE, JSON.stringify(catalogue));
}

export function readCatalogue(): Catalogue {
  const catalogue: Catalogue = JSON.parse(readFileSync(join(GENERATED, FILE), 'utf8'));
  return catalogue;
}
