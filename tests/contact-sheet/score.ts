// Says how many labelled points pop-up gets right: `pnpm score FOLDER LABELS`.
//
// The files in `labels` hold model-labelled points, drawn at random over each map. For games outside the shared folder
// they name the repository and commit; put each in a folder named as its paths begin. Most points lie flat, so the
// share in all flatters: look at those that stand.
import { readFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { loadMap } from '@tileprism/core';
import { loadPopUp } from '@tileprism/render/pop-up';

/** Points of one map's flat picture, in pixels from its corner. */
interface Labels {
  readonly standing: readonly [number, number][];
  readonly lying: readonly [number, number][];
}

const [folder, file] = process.argv.slice(2);
if (!folder || !file) throw new Error('Name a folder of maps and their labels: pnpm score FOLDER LABELS');
const { maps }: { maps: Record<string, Labels> } = JSON.parse(await readFile(file, 'utf8'));

const total = { standing: 0, stood: 0, lying: 0, lay: 0 };
const report = (name: string, { standing, stood, lying, lay }: typeof total): void => {
  const share = (100 * (stood + lay)) / (standing + lying);
  console.log(`${share.toFixed(1).padStart(5)}%  ${stood} of ${standing} stand, ${lay} of ${lying} lie  ${name}`);
};
for (const [path, { standing, lying }] of Object.entries(maps)) {
  const map = await loadMap(join(resolve(folder), path));
  const model = await loadPopUp(map);
  const corner = map.grid.cellsToWorld(map.bounds);
  const stands = ([x, y]: readonly [number, number]): boolean =>
    (model.thingAt({ x: corner.x + x, y: corner.y + y })?.kind ?? 'flat') !== 'flat';
  const own = {
    standing: standing.length,
    stood: standing.filter(stands).length,
    lying: lying.length,
    lay: lying.filter((point) => !stands(point)).length,
  };
  for (const key of ['standing', 'stood', 'lying', 'lay'] as const) total[key] += own[key];
  report(path, own);
}
report('in all', total);
