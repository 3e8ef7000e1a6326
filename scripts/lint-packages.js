// Packs the root package and each of the others, and has publint and attw read the tarballs.
import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { PNPM, runOrExit } from './commands.js';

const tarballs = mkdtempSync(path.join(tmpdir(), 'tileprism-tarballs-'));
process.on('exit', () => rmSync(tarballs, { recursive: true }));

// This builds the other packages too.
runOrExit([process.execPath, 'scripts/build/root-package.js']);

for (const [index, cwd] of ['.', ...readdirSync('packages').map((name) => `packages/${name}`)].entries()) {
  const tarball = path.join(tarballs, `${index}.tgz`);
  runOrExit([...PNPM, 'pack', '--out', tarball], { cwd, stdio: ['ignore', 'ignore', 'inherit'] });
  runOrExit([...PNPM, 'exec', 'publint', '--strict', tarball]);
  runOrExit([...PNPM, 'exec', 'attw', '--profile', 'esm-only', '--no-definitely-typed', '--no-summary', tarball]);
}
