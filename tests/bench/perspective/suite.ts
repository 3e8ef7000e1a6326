import type { Lab } from '../lab.js';
import { type Row, type Suite, atLeast, atMost, round } from '../report.js';
import { writeMap } from '../views/files.js';
import { race, times } from './race.js';
import type { TourOptions } from './tour.js';
import { weighGarbage } from './visit.js';

const SCENE: TourOptions = { contender: 'tileprism', view: 'raycast', cells: 1024 };
const VIEWS = { raycast: 'Raycast', mode7: 'Mode 7' } as const;
const VIEW_NAMES = Object.keys(VIEWS) as (keyof typeof VIEWS)[];

export const perspective: Suite = { raycast: againstThree, mode7: againstFlat, size: bySize, actors, garbage };

async function* againstThree(lab: Lab): AsyncIterable<Row> {
  const { ours, stock, shader } = await race(lab, SCENE, {
    ours: {},
    stock: { contender: 'three' },
    shader: { contender: 'three-shader' },
  });
  yield { work: 'In brackets', figures: 'ours, three.js with stock materials, three.js with a one-pass shader' };
  yield atLeast('A raycast frame', Math.min(stock.ms, shader.ms) / ours.ms, 1.2, times(ours, stock, shader));
}

async function* againstFlat(lab: Lab): AsyncIterable<Row> {
  const { mode7, flat } = await race(lab, SCENE, { mode7: { view: 'mode7' }, flat: { view: 'flat' } });
  yield atMost('A Mode 7 frame, against a flat one', mode7.ms / flat.ms, 1.5, times(mode7, flat));
}

async function* bySize(lab: Lab): AsyncIterable<Row> {
  for (const view of VIEW_NAMES) {
    const { vast, small } = await race(lab, { ...SCENE, view }, { vast: { cells: 4096 }, small: { cells: 256 } });
    yield atMost(`${VIEWS[view]} at 4096² cells, against 256²`, vast.ms / small.ms, 1.2, times(vast, small));
  }
}

async function* actors(lab: Lab): AsyncIterable<Row> {
  const results = await race(lab, { ...SCENE, actors: 1000 }, { raycast: {}, mode7: { view: 'mode7' } });
  for (const view of VIEW_NAMES) yield { work: `${VIEWS[view]} with 1,000 actors`, figures: times(results[view]) };
}

async function* garbage(lab: Lab): AsyncIterable<Row> {
  const scene = { ...SCENE, cells: 256, width: 320, actors: 100 };
  await writeMap(lab.siteFolder, scene);
  for (const view of VIEW_NAMES) {
    const base = await weighGarbage(lab, { ...scene, view });
    // The smallest thing that V8 allocates is 12 bytes, and a quarter of the actors are in view. Less than that is
    // not garbage for each: a wider view, for one, has more swatches.
    for (const [unit, option, value, least] of [
      ['column', 'width', 1280, 12],
      ['actor', 'actors', 1000, 3],
    ] as const) {
      const bytes = await weighGarbage(lab, { ...scene, view, [option]: value });
      const each = (bytes - base) / (value - scene[option]);
      yield {
        work: `${VIEWS[view]}, bytes allocated per ${unit} and frame`,
        figures: `${each.toFixed(2)} (${round(bytes)} a frame with ${value} ${unit}s, ${round(base)} with ${scene[option]})`,
        // Mode 7 does nothing for a column. Its figure is that of the swatches that a finer picture takes.
        ...((view === 'raycast' || unit === 'actor') && { target: { text: 'none', met: each < least } }),
      };
    }
  }
}
