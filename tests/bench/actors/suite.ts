import type { Lab } from '../lab.js';
import { type Row, atLeast, fastestOf, round } from '../report.js';
import type { CrowdResult } from './trials.js';

const CROWD = { actors: 10_000 };

export async function* actors(lab: Lab): AsyncIterable<Row> {
  const crowdOf = (name: string) => () => lab.inBrowser<CrowdResult>(`crowd of ${name}`, CROWD);
  const { ours, pixi } = await fastestOf({ ours: crowdOf('tileprism'), pixi: crowdOf('pixi') }, ({ ms }) => ms);
  const work = '10,000 animated, sorted actors, main thread, against Pixi sprites';
  yield atLeast(work, pixi.ms / ours.ms, 3, `${round(ours.ms)} and ${round(pixi.ms)} ms`);
  yield {
    work: 'Wrong pixels',
    figures: `${ours.wrongPixels} (Pixi ${pixi.wrongPixels})`,
    target: { text: '0', met: ours.wrongPixels + pixi.wrongPixels === 0 },
  };
}
