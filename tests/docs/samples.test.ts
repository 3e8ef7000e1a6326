import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { PAGES, REPOSITORY, samplesOf } from './pages.js';

const TSC = join(REPOSITORY, 'node_modules/typescript/bin/tsc');
/** As strict as a new project's are. */
const OPTIONS = { lib: ['es2023', 'dom'], types: ['node'], noUncheckedIndexedAccess: false };

/** The compiler's complaints, each starting with a sample's name. */
function complaintsAbout(samples: Record<string, string>): string[] {
  // Here the samples find the packages.
  const folder = mkdtempSync(join(REPOSITORY, 'tests/node_modules/.samples-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, code] of Object.entries(samples)) writeFileSync(join(folder, name), `${code}\nexport {};\n`);
  const files = [join(import.meta.dirname, 'context.d.ts'), join(REPOSITORY, 'packages/render/src/glsl.d.ts')];
  const settings = { extends: join(REPOSITORY, 'tsconfig.base.json'), compilerOptions: OPTIONS };
  writeFileSync(
    join(folder, 'tsconfig.json'),
    JSON.stringify({ ...settings, files: [...files, ...Object.keys(samples)] }),
  );
  const { stdout } = spawnSync(process.execPath, [TSC, '--pretty', 'false'], { cwd: folder, encoding: 'utf8' });
  return stdout.split('\n').filter((line) => /^\S/.test(line));
}

test('every code sample of the manual type-checks, and a wrong one would not', { timeout: 120_000 }, () => {
  const samples = [...PAGES, 'apps/site/home.md'].flatMap((page) =>
    samplesOf(page).map(({ code, line }) => [`${page.replaceAll('/', '-')}-${line}.ts`, code]),
  );
  const complaints = complaintsAbout({ ...Object.fromEntries(samples), 'wrong.ts': 'view.projection = flat;' });
  expect(samples.length).toBeGreaterThan(PAGES.length);
  expect(complaints).toEqual([expect.stringMatching(/^wrong\.ts\(1,/)]);
});
