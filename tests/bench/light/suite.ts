// Lamps and low resolutions. The map is that of the `perspective` suite, with a lamp in one cell of 128 that reaches
// five cells. Moving lamps are drawn on the GPU, which software WebGL pays for by the pixel. `far` measures large maps
// and far zooms, and `resolution` what a lower `resolution` saves.

import { bytesPerFrame } from '../garbage.js';
import { type Lab, runnerOf } from '../lab.js';
import { type Row, type Suite, fastestOf, round, upTo } from '../report.js';
import { writeMap } from '../views/files.js';
import type { LightOptions, LightTimes } from './trials.js';

const FLAT: LightOptions = { view: 'flat', cells: 1024 };
const NIGHT = { ...FLAT, night: true };

export const light: Suite = {
  lamps: (lab) =>
    timeAll(lab, {
      'Flat by day': FLAT,
      'Flat by night': NIGHT,
      'Raycast by day': { ...FLAT, view: 'raycast' },
      'Raycast by night': { ...NIGHT, view: 'raycast' },
    }),
  moving,
  far: (lab) =>
    timeAll(lab, {
      'Flat by night at 4096² cells': { ...NIGHT, cells: 4096 },
      'Flat by night at zoom 1/8': { ...NIGHT, zoom: 1 / 8 },
      'Raycast by night with a range of 256': { ...NIGHT, view: 'raycast', range: 256 },
    }),
  resolution: (lab) =>
    timeAll(
      lab,
      Object.fromEntries(
        (['flat', 'mode7', 'raycast'] as const).flatMap((view) =>
          [1, 0.5, 0.25].map((resolution) => [`${view} at resolution ${resolution}`, { ...FLAT, view, resolution }]),
        ),
      ),
    ),
  garbage,
};

async function timeScene(lab: Lab, scene: LightOptions, figure: keyof LightTimes = 'ms'): Promise<LightTimes> {
  await writeMap(lab.siteFolder, scene);
  const trial = (): Promise<LightTimes> =>
    lab.withPage(async (page) => {
      const run = runnerOf(page, 'light');
      await run('start', scene);
      return run<LightTimes>('time');
    });
  return (await fastestOf({ trial }, (times) => times[figure])).trial;
}

async function* moving(lab: Lab): AsyncIterable<Row> {
  const { ms, mainMs, firstMs } = await timeScene(lab, { ...NIGHT, carried: 100 }, 'mainMs');
  const details = `${round(firstMs)} ms at first; the whole frame ${round(ms)} ms`;
  yield upTo('Main thread with 100 moving lamps, flat', mainMs, 3, ' ms', details);
}

async function* timeAll(lab: Lab, scenes: Record<string, LightOptions>): AsyncIterable<Row> {
  for (const [work, scene] of Object.entries(scenes)) {
    const { ms, mainMs, firstMs } = await timeScene(lab, scene);
    yield { work, figures: `${round(ms)} ms; main thread ${round(mainMs)} ms, and ${round(firstMs)} ms at first` };
  }
}

async function* garbage(lab: Lab): AsyncIterable<Row> {
  const scene = { ...FLAT, cells: 256, resolution: 1 / 8 };
  await writeMap(lab.siteFolder, scene);
  const addedBy = async (carried: number): Promise<number> =>
    (await weigh(lab, { ...scene, carried, night: true })) - (await weigh(lab, { ...scene, carried }));
  const [few, many] = [await addedBy(20), await addedBy(220)];
  const each = (many - few) / 200;
  yield {
    work: 'Bytes allocated per moving lamp and frame',
    figures: `${each.toFixed(2)} (light adds ${round(few)} a frame with 20, and ${round(many)} with 220)`,
    // The smallest thing that V8 allocates is 12 bytes.
    target: { text: 'none', met: each < 12 },
  };
}

function weigh(lab: Lab, scene: LightOptions): Promise<number> {
  return lab.withPage(async (page) => {
    const run = runnerOf(page, 'light');
    await run('start', scene);
    await run('travel', { laps: 2 });
    return bytesPerFrame(page, () => run('travel'));
  });
}
