import { mkdirSync, readFileSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import type { Choices } from './choices.js';
import { type Origin, readManifest } from './origin.js';

/** Under their real names, npm would leave the first out of this package, and tools would obey the others. */
const REAL_NAMES: Readonly<Record<string, string>> = {
  _gitignore: '.gitignore',
  '_package.json': 'package.json',
  '_tsconfig.json': 'tsconfig.json',
};

/** Copies the shared files and those of one template. It fails rather than replace a file. */
export function writeProject({ folder, template }: Choices, origin: Origin, templates: string): void {
  const contentOf = (source: string): string | Buffer => {
    if (basename(source) === '_package.json') return manifestFor(folder, origin, source);
    if (source.endsWith('.ts')) return readFileSync(source, 'utf8').replaceAll('@tileprism/', origin.prefix);
    return readFileSync(source);
  };
  for (const part of ['shared', template]) {
    for (const file of readdirSync(join(templates, part), { recursive: true, encoding: 'utf8' })) {
      const source = join(templates, part, file);
      if (statSync(source).isDirectory()) continue;
      const target = join(folder, REAL_NAMES[file] ?? file);
      mkdirSync(dirname(target), { recursive: true });
      writeFileSync(target, contentOf(source), { flag: 'wx' });
    }
  }
}

export function nextSteps({ folder, template }: Choices): string {
  const path = /^[\w./\\:-]+$/.test(folder) ? folder : `"${folder}"`;
  const steps = [...(resolve(folder) === process.cwd() ? [] : [`cd ${path}`]), 'npm install', 'npm run dev'];
  return `Made a ${template} game in ${resolve(folder)}. To play it:\n\n  ${steps.join('\n  ')}\n`;
}

function manifestFor(folder: string, origin: Origin, source: string): string {
  const template = readManifest(source);
  const manifest = {
    ...template,
    name: packageNameOf(folder) ?? template.name,
    dependencies: { ...origin.dependencies, ...template.dependencies },
    devDependencies: { ...origin.devDependencies, ...template.devDependencies },
  };
  return `${JSON.stringify(manifest, undefined, 2)}\n`;
}

/** The folder's name as npm allows it, if it has any Latin letters or digits. */
function packageNameOf(folder: string): string | undefined {
  const unaccented = basename(resolve(folder))
    .normalize('NFD')
    .replaceAll(/\p{Mark}/gu, '');
  return unaccented
    .toLowerCase()
    .match(/[a-z\d]+/g)
    ?.join('-');
}
