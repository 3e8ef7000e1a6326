// Mode 7 and raycast, beside three.js.
//
// The map is that of the `views` suite, with its 10% layer solid. With default options, the camera walks 24 open cells
// and turns once round in 120 frames. A time is the mean after a warming pass.
//
// three.js has the same eye, range and fog, and draws unlit, single-sided, frustum-culled chunk meshes without hidden
// faces. It runs with stock materials and with a one-pass shader, and the faster counts. In Mode 7 it has our sky and
// trilinear filtering too, so that the picture is the same. In raycast it reads the nearest texel, which is cheaper
// than what we do.

import type { Lab } from '../lab.js';
import { type Row, type Suite, atLeast, atMost, round } from '../report.js';
import { race, times } from './race.js';
import type { TourOptions } from './tour.js';

const SCENE: TourOptions = { contender: 'tileprism', view: 'raycast', cells: 1024 };
const CONTENDERS = { ours: {}, stock: { contender: 'three' }, shader: { contender: 'three-shader' } } as const;
const LEGEND = { work: 'In brackets', figures: 'ours, three.js with stock materials, three.js with a one-pass shader' };
const VIEWS = { raycast: 'Raycast', mode7: 'Mode 7' } as const;
const VIEW_NAMES = Object.keys(VIEWS) as (keyof typeof VIEWS)[];

export const perspective: Suite = { raycast, mode7, size: bySize };

async function* raycast(lab: Lab): AsyncIterable<Row> {
  const { ours, stock, shader } = await race(lab, SCENE, CONTENDERS);
  yield LEGEND;
  yield atLeast('A raycast frame', Math.min(stock.ms, shader.ms) / ours.ms, 1.5, times(ours, stock, shader));
}

async function* mode7(lab: Lab): AsyncIterable<Row> {
  // Ours filters its art and blends mipmaps, so for the same picture three.js must too.
  const contenders = {
    ours: {},
    stock: { ...CONTENDERS.stock, filtered: true },
    shader: { ...CONTENDERS.shader, filtered: true },
    unfiltered: CONTENDERS.shader,
  };
  const { ours, stock, shader, unfiltered } = await race(lab, { ...SCENE, view: 'mode7' }, contenders);
  yield LEGEND;
  yield atLeast('A Mode 7 frame', Math.min(stock.ms, shader.ms) / ours.ms, 1.5, times(ours, stock, shader));
  yield {
    work: 'The same against that shader reading the nearest texel',
    figures: `${round(unfiltered.ms / ours.ms)} × (${times(ours, unfiltered)})`,
  };
}

async function* bySize(lab: Lab): AsyncIterable<Row> {
  for (const view of VIEW_NAMES) {
    const { vast, small } = await race(lab, { ...SCENE, view }, { vast: { cells: 4096 }, small: { cells: 256 } });
    yield atMost(`${VIEWS[view]} at 4096² cells, against 256²`, vast.ms / small.ms, 1.2, times(vast, small));
  }
}
