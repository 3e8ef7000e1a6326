import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { transformWithOxc } from 'vite';
import type { Program } from '../manual/programs.js';
import { copyAssets, folderOf } from './assets.js';
import { buildLibrary, importMap } from './library.js';

/** Writes all that programs need: the library, and the maps and pictures. */
export async function prepareExamples(outDir: string): Promise<void> {
  copyAssets(outDir);
  await buildLibrary(join(outDir, 'library'));
}

/** Where `writeExample` puts a program's page, from `outDir`. */
export function addressOf(program: Program): string {
  return `${folderOf(program)}/${program.name}.html`;
}

/** Writes a program as JavaScript beside its maps, and returns the file's path. */
export async function writeScript(program: Program, outDir: string): Promise<string> {
  const file = join(outDir, folderOf(program), `${program.name}.js`);
  const { code } = await transformWithOxc(program.code, `${program.name}.ts`);
  await writeFile(file, code);
  return file;
}

/** Writes a program, and a page that runs it. */
export async function writeExample(program: Program, outDir: string): Promise<void> {
  await writeScript(program, outDir);
  await writeFile(join(outDir, addressOf(program)), pageOf(program));
}

function pageOf({ name, kind }: Program): string {
  const helpers = kind === 'core' ? ['show-errors', 'show-output'] : ['show-errors'];
  return `<!doctype html>
<html lang="en-GB">
  <meta charset="utf-8" />
  <meta name="viewport" content="width=device-width, initial-scale=1" />
  <title>${name} | Tileprism</title>
  <link rel="icon" href="data:," />
  <style>
    body { margin: 0; background: #1b1628; color: #fdf8ec; font: 15px system-ui, sans-serif; }
    body:has(canvas) { overflow: hidden; }
    canvas { display: block; }
    pre { margin: 0; padding: 16px 20px; white-space: pre-wrap; font: 13px/1.6 ui-monospace, monospace; }
    p { position: fixed; inset: 0; display: grid; place-items: center; margin: 0; padding: 0 20px; background: inherit; }
    [role='alert'] { color: #f39f6b; }
  </style>
  <script type="importmap">${importMap('../library')}</script>
  ${helpers.map((helper) => `<script type="module" src="../library/${helper}.js"></script>`).join('')}
  <script type="module">
    import './${name}.js';
    document.querySelector('[role=status]').remove();
  </script>
  <p role="status">Loading…</p>
</html>
`;
}
