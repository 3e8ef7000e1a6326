// Draws a sheet of views for each map in a folder: `pnpm contact-sheet FOLDER [PART_OF_A_PATH...] [--morphs] [--out FOLDER]`.
import { mkdir, writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { withFolderPage } from '../support/folder-page.js';
import { subjectsIn } from './subjects.js';

const { positionals, values } = parseArgs({
  allowPositionals: true,
  options: { out: { type: 'string', default: 'contact-sheets' }, morphs: { type: 'boolean', default: false } },
});
const [folder, ...parts] = positionals;
if (!folder) throw new Error('Name a folder of maps: pnpm contact-sheet FOLDER');
const subjects = (await subjectsIn(resolve(folder))).filter(
  ({ map }) => parts.length === 0 || parts.some((part) => map.includes(part)),
);
if (subjects.length === 0) throw new Error(`${folder} has no such map.`);
await mkdir(values.out, { recursive: true });

await withFolderPage(import.meta.dirname, resolve(folder), async (page) => {
  await page.waitForFunction('globalThis.drawSheet');
  for (const subject of subjects) {
    const name = [subject.map.replace(/\.\w+$/, ''), subject.level ?? []].flat().join('/').replaceAll('/', '_');
    const file = join(values.out, `${name}.png`);
    try {
      const { sheet, returned } = await page.evaluate(([each, morphs]) => (morphs ? drawMorphs : drawSheet)(each), [
        subject,
        values.morphs,
      ] as const);
      await writeFile(file, sheet.split(',')[1]!, 'base64');
      console.log(
        returned === undefined ? file : `${file}: ${(100 * returned).toFixed(1)}% returns from the art's angle`,
      );
    } catch (error) {
      console.error(`${subject.map}: ${String(error)}`);
      process.exitCode = 1;
    }
  }
});
