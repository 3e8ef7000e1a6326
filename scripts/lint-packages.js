// Packs the root package and each of the others, and has publint and attw read the tarballs.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { PNPM, runOrExit } from './commands.js';
import { OPTIONAL_PACKAGES, PACKAGES } from './packages.js';

const tarballs = mkdtempSync(path.join(tmpdir(), 'tileprism-tarballs-'));
process.on('exit', () => rmSync(tarballs, { recursive: true }));

// This builds the packages that the root carries too.
runOrExit([process.execPath, 'scripts/build/root-package.js']);
for (const name of OPTIONAL_PACKAGES) runOrExit([...PNPM, '--filter', `./packages/${name}`, 'build']);

for (const [index, cwd] of ['.', ...PACKAGES.map((name) => `packages/${name}`)].entries()) {
  const tarball = path.join(tarballs, `${index}.tgz`);
  runOrExit([...PNPM, 'pack', '--out', tarball], { cwd, stdio: ['ignore', 'ignore', 'inherit'] });
  runOrExit([...PNPM, 'exec', 'publint', '--strict', tarball]);
  runOrExit([...PNPM, 'exec', 'attw', '--profile', 'esm-only', '--no-definitely-typed', '--no-summary', tarball]);
}
