// Flat and isometric views, beside Phaser.
//
// The view is 1280 × 720, on a TMJ with three layers of 16 px tiles that are filled 100%, 30% and 10%. A frame's time
// is the mean while scrolling, and ends when a pixel has been read back. The first frame includes compiling every
// shader that the view may need. Each contender's picture is checked against the map before its time counts. The heap
// includes array buffers. Where Phaser has two kinds of tile layer, the better one counts.
//
// `heap` loads the same 1024² cells in Node from each format, and weighs the heap as soon as `loadMap` resolves, to
// show that a map keeps nothing of its file. The LDtk level holds them as IntGrid values.

import type { FrameTimes } from '../frames.js';
import type { Lab } from '../lab.js';
import { type Row, type Suite, atLeast, atMost, fastestOf, round } from '../report.js';
import type { StageOptions } from './contender.js';
import { writeMap } from './files.js';
import { heapByFormat } from './heap.js';
import type { SparseTimes } from './sparse.js';
import { type Visit, timeLoad, visit } from './visit.js';

/** An edit may upload a row of the page that holds it, and no more. */
const MOST_UPLOAD = 1024;

export const views: Suite = { phaser: againstPhaser, size: bySize, sparse, heap: heapByFormat };

async function* againstPhaser(lab: Lab): AsyncIterable<Row> {
  const [squares, diamonds] = [{ cells: 1024 }, { cells: 512, native: true }];
  for (const map of [squares, diamonds]) await writeMap(lab.siteFolder, map);
  const trial =
    (contender: StageOptions['contender'], map: object, thorough = false) =>
    () =>
      visit(lab, { ...squares, ...map, contender }, thorough);
  const { ours, plain, gpu, quad, native, phaserNative } = await fastestOf(
    {
      ours: trial('tileprism', squares, true),
      plain: trial('phaser', squares, true),
      gpu: trial('phaser-gpu', squares, true),
      quad: trial('one quad', squares),
      native: trial('tileprism', diamonds),
      phaserNative: trial('phaser', diamonds),
    },
    ({ near }) => near.ms,
  );
  const best = (figure: (result: Visit) => number): number => Math.min(figure(plain), figure(gpu));
  const compare = (work: string, least: number, unit: string, figure: (result: Visit) => number): Row =>
    atLeast(
      work,
      best(figure) / figure(ours),
      least,
      `${[ours, plain, gpu].map(figure).map(round).join(', ')} ${unit}`,
    );

  yield { work: 'In brackets', figures: "ours, Phaser's TilemapLayer, its TilemapGPULayer" };
  yield compare('A scrolling frame at zoom 1', 2.5, 'ms', ({ near }) => near.ms);
  yield compare('A scrolling frame at zoom 1/8', 2.5, 'ms', ({ far }) => far!.ms);
  const mainThread = [ours, plain, gpu].map(({ near, far }) => `${round(near.mainMs)} and ${round(far!.mainMs)}`);
  yield { work: 'Their main thread', figures: `(${mainThread.join(', ')} ms)` };
  yield { work: 'One textured quad', figures: `${round(quad.near.ms)} ms` };
  const load = (contender: StageOptions['contender']) => () => timeLoad(lab, { ...squares, contender });
  const loads = await fastestOf(
    { ours: load('tileprism'), plain: load('phaser'), gpu: load('phaser-gpu') },
    (ms) => ms,
  );
  const loadTimes = `${Object.values(loads).map(round).join(', ')} ms`;
  yield atLeast('From URL to first frame', Math.min(loads.plain, loads.gpu) / loads.ours, 4, loadTimes);
  yield compare('Less heap', 20, 'MB', ({ megabytes }) => megabytes);
  const edits = `${[ours, plain, gpu].map(({ edit }) => round(edit!.mainMs)).join(', ')} ms`;
  yield atLeast(
    "Main thread with an edit, against Phaser's GPU layer",
    gpu.edit!.mainMs / ours.edit!.mainMs,
    30,
    edits,
  );
  const uploads = `(${[ours, plain, gpu].map(({ edit }) => edit!.bytes).join(', ')})`;
  yield {
    work: 'Texture bytes that an edit uploads',
    figures: uploads,
    target: { text: 'a few', met: ours.edit!.bytes <= MOST_UPLOAD },
  };
  const ratio = phaserNative.near.ms / native.near.ms;
  yield atLeast('A native isometric frame', ratio, 2, both(native.near, phaserNative.near));
}

async function* bySize(lab: Lab): AsyncIterable<Row> {
  for (const cells of [256, 4096]) await writeMap(lab.siteFolder, { cells });
  for (const generated of [false, true]) {
    const trial = (cells: number) => () => visit(lab, { contender: 'tileprism', cells, generated });
    const { small, vast } = await fastestOf({ small: trial(256), vast: trial(4096) }, ({ near }) => near.ms);
    const work = `${generated ? 'An isometric' : 'A flat'} frame at 4096² cells, against 256²`;
    yield atMost(work, vast.near.ms / small.near.ms, 1.2, both(vast.near, small.near));
  }
}

/** The same tiles on a small map and on a large one, which is 99.6% empty. */
async function* sparse(lab: Lab): AsyncIterable<Row> {
  const [smallMap, vastMap] = [256, 2048].map((cells) => ({ cells, filled: 128 }));
  for (const map of [smallMap!, vastMap!]) await writeMap(lab.siteFolder, map);
  for (const view of ['flat', 'isometric']) {
    const trial = (map?: object) => () => lab.inBrowser<SparseTimes>('sparse map', { ...map, view });
    const { small, vast } = await fastestOf({ small: trial(smallMap), vast: trial(vastMap) }, ({ ms }) => ms);
    const pair = (figure: keyof SparseTimes): string => `${round(vast[figure])} and ${round(small[figure])} ms`;
    const figures = `${pair('ms')}; main thread ${pair('mainMs')}; first frame ${pair('firstMs')}`;
    yield atMost(`128² tiles among 2048² cells, against 256², ${view} at zoom 1/64`, vast.ms / small.ms, 1.5, figures);
  }
}

function both(first: FrameTimes, second: FrameTimes): string {
  return `${round(first.ms)} and ${round(second.ms)} ms`;
}
