import { mkdtempSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { inject } from 'vitest';
import { UserProject } from './user-project.js';

/** A project after `npm install pixi.js@8.23 vite path/to/tileprism/tarballs/*.tgz`, with any more packages. */
export async function installAsTheReadmeSays(...more: string[]): Promise<UserProject> {
  const folder = inject('tarballs');
  const tarballs = readdirSync(folder).flatMap((name) => (name.endsWith('.tgz') ? join(folder, name) : []));
  const project = new UserProject(mkdtempSync(join(inject('scratch'), 'manual-')), '@tileprism/');
  await project.npm('install', '--engine-strict', 'pixi.js@8.23', 'vite', ...tarballs, ...more);
  return project;
}
