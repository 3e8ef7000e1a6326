import type { Lab } from '../lab.js';
import { type Row, type Suite, atLeast, fastestOf, round } from '../report.js';
import type { FinderName } from './finders.js';
import type { PathResult } from './trials.js';

const PEERS: readonly FinderName[] = [
  'pathfinding, jump points',
  'pathfinding, A*',
  'grid-engine, jump points',
  'grid-engine, A*',
  'grid-engine, bidirectional',
];
/** So few searches are enough to rule out a peer's slow algorithms, some of which take seconds for each. */
const TRIAL_SEARCHES = 6;

export const paths: Suite = { 256: (lab) => race(lab, 256, 200), 1024: (lab) => race(lab, 1024, 100) };

/** It runs in Chromium, as grid-engine imports Phaser. */
async function* race(lab: Lab, size: number, searches: number): AsyncIterable<Row> {
  for (const diagonals of [true, false]) {
    const run = (name: FinderName, count: number) =>
      lab.inBrowser<PathResult>('paths', { name, size, diagonals, searches: count });
    const heats = [];
    for (const name of PEERS) heats.push({ name, ...(await run(name, TRIAL_SEARCHES)) });
    const best = heats.reduce((a, b) => (b.ms < a.ms ? b : a)).name;
    const trials = { ours: () => run('tileprism', searches), theirs: () => run(best, searches) };
    const { ours, theirs } = await fastestOf(trials, ({ ms }) => ms);

    const work = `A path on ${size}² cells ${diagonals ? 'with' : 'without'} diagonals, against ${best}`;
    yield atLeast(work, theirs.ms / ours.ms, 5, `${round(ours.ms)} and ${round(theirs.ms)} ms`);
    const unequal = countUnequal(theirs, ours);
    yield {
      work: '  Paths of another length',
      figures: `${unequal} of ${searches}`,
      target: { text: '0', met: !unequal },
    };
    yield { work: '  Not counted, for tileprism', figures: setUpOf(ours) };
    yield { work: `  Not counted, for ${best}`, figures: setUpOf(theirs) };
    for (const heat of heats) {
      const figures = `${round(heat.ms)} ms, and ${countUnequal(heat, ours)} of another length`;
      yield { work: `  The first ${TRIAL_SEARCHES} paths by ${heat.name}`, figures };
    }
  }
}

function countUnequal(theirs: PathResult, ours: PathResult): number {
  return theirs.lengths.filter((length, index) => Math.abs(length - ours.lengths[index]!) > 1e-6).length;
}

function setUpOf({ setUpMs, firstMs, resetMs }: PathResult): string {
  return `${round(setUpMs)} ms to set up, ${round(firstMs)} ms for the first search, ${round(resetMs)} ms before each`;
}
