// One field of view on 256² cells, from 512 places, in Node: among rooms of 12 cells, among pillars on one cell in
// twenty, and on open ground.
//
// rot-js reads one flat array and stamps another, so it builds no set. Its fields hold more cells, as its radius
// reaches further and it is not exact. Two thirds of our time is the sweep itself, which already takes 32 cells to a
// word.

import type { Lab } from '../lab.js';
import { type Row, atLeast, fastestOf, round } from '../report.js';
import type { SightOptions, SightResult } from './trials.js';

/** rot-js has two shadowcasters that are not obsolete, and both are measured. */
export async function* sight(lab: Lab): AsyncIterable<Row> {
  for (const radius of [8, 32]) {
    for (const plan of ['rooms', 'pillars', 'open'] as const) {
      const trial = (contender: SightOptions['contender']) => () =>
        lab.inNode<SightResult>('fields of view', { contender, plan, radius } satisfies SightOptions);
      const trials = { ours: trial('tileprism'), precise: trial('precise'), recursive: trial('recursive') };
      const { ours, precise, recursive } = await fastestOf(trials, ({ microseconds }) => microseconds);
      const against = (work: string, theirs: SightResult): Row => {
        const times = `${round(ours.microseconds)} and ${round(theirs.microseconds)} µs`;
        const figures = `${times}, for ${round(ours.cells)} and ${round(theirs.cells)} cells`;
        return atLeast(work, theirs.microseconds / ours.microseconds, 5, figures);
      };
      yield against(`A field of view of radius ${radius}, ${plan}, against rot-js's precise one`, precise);
      yield against('  against its recursive one', recursive);
    }
  }
}
