// Sets ordinary work that a careless algorithm would make very dear beside like work that is plainly cheap, by
// processor time or live memory. Each file in `work` names its pairs, and most have cases at ten times the size.

import { readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { Lab } from '../lab.js';
import { type Row, type Suite, atMost, fastestOf, round } from '../report.js';
import type { ListedCliff } from './trials.js';

const MOST_RATIO = 5;

/** One part for each file in `work`. */
export const cliffs: Suite = Object.fromEntries(
  readdirSync(join(import.meta.dirname, 'work')).map((file) => [basename(file, '.ts'), (lab) => rowsOf(lab, file)]),
);

async function* rowsOf(lab: Lab, file: string): AsyncIterable<Row> {
  for (const { index, work, unit = 'ms' } of await lab.inNode<ListedCliff[]>('list of cliffs', { file })) {
    const cost = (side: string) => () => lab.inNode<number>('cost of a cliff', { file, index, side });
    const { hard, plain } = await fastestOf({ hard: cost('hard'), plain: cost('plain') }, (value) => value);
    yield atMost(work, hard / plain, MOST_RATIO, `${round(hard)} and ${round(plain)} ${unit}`);
  }
}
