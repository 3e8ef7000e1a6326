// Draws a sheet of views for each map in a folder: `pnpm contact-sheet FOLDER [PART_OF_A_PATH...] [--morphs] [--out FOLDER]`.
//
// A map is drawn flat, as a diorama from three headings and at dawn, dusk and night, in Mode 7 and raycast. `--morphs`
// draws a strip of frames of the morph from each view to the next instead.
//
// It also prints how much of the flat picture the model gives back from the art's own angle. A pixel counts if it is
// within 6 levels, or shaded by at most 15%; black ones are left out. Of the labelled games, all but three give back at
// least 90%. One has its art in image layers and gives none. One, at 81%, has inner walls that block two cells deep, and
// so stand thick enough to hide floor. One that pop-up was never tuned on gives 79%.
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
