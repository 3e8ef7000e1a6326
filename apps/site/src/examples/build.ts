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

function pageOf({ name }: Program): string {
  return `<!doctype html>
<html lang="en-GB">
  <meta charset="utf-8" />
  <meta name="viewport" content="width=device-width, initial-scale=1" />
  <title>${name} | Tileprism</title>
  <link rel="icon" href="data:," />
  <script type="importmap">${importMap('../library')}</script>
  <script type="module" src="./${name}.js"></script>
  <body style="margin: 0; overflow: hidden"></body>
</html>
`;
}
