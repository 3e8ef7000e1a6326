// npm installs only a repository's root package from a git URL, so the root carries a copy of all but the optional ones.
// For such an install npm runs this as `prepare`, and pnpm as `prepack`.
import { cpSync, readFileSync, readdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { NPM, runOrExit } from '../commands.js';

/** Each after those that it imports. */
const PACKAGES = ['core', 'render', 'controls', 'vite-plugin', 'create'];

rmSync('dist', { recursive: true, force: true });

for (const name of PACKAGES) {
  runOrExit([...NPM, 'run', 'build'], { cwd: path.join('packages', name) });
  cpSync(path.join('packages', name, 'dist'), path.join('dist', name), { recursive: true });
}

for (const file of readdirSync('dist', { recursive: true, encoding: 'utf8' })) {
  // `create` chooses the names for each project that it makes.
  if (/\.[jt]s$/.test(file) && !file.startsWith('create')) pointImportsAtRoot(path.join('dist', file));
}

for (const file of readdirSync('dist/render')) {
  if (file.startsWith('tileprism.min.js')) renameSync(path.join('dist/render', file), path.join('dist', file));
}

/**
 * @param {string} file
 * @returns {void}
 */
function pointImportsAtRoot(file) {
  writeFileSync(file, readFileSync(file, 'utf8').replaceAll(/(?<=['"])@tileprism\//g, 'tileprism/'));
}
