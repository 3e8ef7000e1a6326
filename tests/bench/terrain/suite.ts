// Voxel terrain, beside three.js.
//
// One tile layer lies on 1024² cells of hills up to 12 cells high, seen 256 cells far. A free camera flies 60 cells and
// turns a quarter. three.js draws every column, as chunk meshes like those of the `perspective` suite, for every sixth
// of those frames. Ours has the default `detail`, so it joins columns in the distance. The brush has a radius of 8
// cells.

import type { Lab } from '../lab.js';
import { race, times } from '../perspective/race.js';
import type { TourOptions } from '../perspective/tour.js';
import { timeStroke } from '../perspective/visit.js';
import { type Row, type Suite, atLeast, atMost, fastestOf, round } from '../report.js';
import { writeMap } from '../views/files.js';

const SCENE: TourOptions = { contender: 'tileprism', view: 'voxel', cells: 1024, layers: 1 };
/** A brush 17 cells across, and the cells that lean on those, lie on at most three by three chunks of 16. */
const MOST_MESHES = 9;
/** three.js takes so long that it draws only every so many frames of the path. */
const THREE_STRIDE = 6;

export const terrain: Suite = { frame: againstThree, size: bySize, brush };

async function* againstThree(lab: Lab): AsyncIterable<Row> {
  const { ours, stock, shader } = await race(lab, SCENE, {
    ours: {},
    stock: { contender: 'three', stride: THREE_STRIDE },
    shader: { contender: 'three-shader', stride: THREE_STRIDE },
  });
  yield { work: 'In brackets', figures: 'ours, three.js with a stock material, three.js with a plain shader' };
  yield atLeast('A voxel frame', Math.min(stock.ms, shader.ms) / ours.ms, 2, times(ours, stock, shader));
}

async function* bySize(lab: Lab): AsyncIterable<Row> {
  const { vast, usual } = await race(lab, SCENE, { vast: { cells: 4096 }, usual: {} });
  yield atMost('A frame at 4096² cells, against 1024²', vast.ms / usual.ms, 1.3, times(vast, usual));
}

async function* brush(lab: Lab): AsyncIterable<Row> {
  await writeMap(lab.siteFolder, SCENE);
  const { ours } = await fastestOf({ ours: () => timeStroke(lab, SCENE) }, ({ stroke }) => stroke.ms);
  const { still, stroke, meshes, bytes } = ours;
  yield atMost('A frame of a stroke of radius 8, against a still one', stroke.ms / still.ms, 2, times(stroke, still));
  yield {
    work: 'Chunks that it sends to the GPU',
    figures: `${meshes} (${round(bytes / 1000)} kB)`,
    target: { text: `≤ ${MOST_MESHES}`, met: meshes <= MOST_MESHES },
  };
}
