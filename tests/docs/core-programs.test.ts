import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { build } from 'vite';
import { beforeAll, expect, test } from 'vitest';
import { copyAssets } from '../../apps/site/src/examples/assets.js';
import { writeScript } from '../../apps/site/src/examples/build.js';
import { FROM_SOURCE } from '../support/projects.js';
import { REPOSITORY, programsOfKind } from './pages.js';
import { oneLine, promisedBy } from './prints.js';

let folder: string;

beforeAll(async () => {
  folder = mkdtempSync(join(tmpdir(), 'tileprism-core-programs-'));
  copyAssets(folder);
  writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
  // As one file, core loads in a tenth of the time.
  const outDir = join(folder, 'node_modules/@tileprism/core');
  await build({
    configFile: false,
    root: join(REPOSITORY, 'packages/core'),
    logLevel: 'error',
    ssr: { ...FROM_SOURCE.ssr, noExternal: true },
    build: { ssr: 'src/index.ts', outDir },
  });
  writeFileSync(join(outDir, 'package.json'), '{ "type": "module", "exports": "./index.js" }');
  return () => rmSync(folder, { recursive: true });
}, 60_000);

test.for(programsOfKind('core'))('%s prints what its comments say', async ([, program]) => {
  const script = await writeScript(program, folder);
  const printed = execFileSync(process.execPath, [script], { cwd: dirname(script), encoding: 'utf8', timeout: 25_000 });
  expect(printed).not.toBe('');
  expect(oneLine(printed)).toBe(promisedBy(program));
});
