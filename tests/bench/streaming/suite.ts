// Whether a streamed world costs the same however large it is.
//
// A hero crosses 1,000 borders between like levels of 32² cells with 20 objects: once along 1,000 levels, and to and
// fro along 10. The time is a tick's processor time, with loading. A world keeps 1 to 2.5 kB for each level.

import type { Lab } from '../lab.js';
import { type Row, atMost, fastestOf, round, upTo } from '../report.js';
import type { Walk } from './trials.js';

/** "The same", with room for noise and for the few hundred bytes that each level of a world takes. */
const MOST_RATIO = 1.15;

export async function* streaming(lab: Lab): AsyncIterable<Row> {
  const walk = (levels: number) => () => lab.inNode<Walk>('walk across levels', { levels });
  const { few, many } = await fastestOf({ few: walk(10), many: walk(1000) }, (each) => each.microsecondsPerTick);
  const compare = (work: string, figure: 'microsecondsPerTick' | 'megabytes', unit: string): Row =>
    atMost(work, many[figure] / few[figure], MOST_RATIO, `${round(many[figure])} and ${round(few[figure])} ${unit}`);
  yield compare('A tick, loading included, across 1,000 levels against 10', 'microsecondsPerTick', 'µs');
  yield compare('The heap afterwards', 'megabytes', 'MB');
  yield upTo('Ticks in which the hero waited', many.waits, 0, '', 'of 64,000');
}
