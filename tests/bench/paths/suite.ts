// Pathfinding, beside `pathfinding` and `grid-engine`.
//
// Searches run in Chromium between random cells of maps of 16-cell rooms, and no pair is asked twice. Each contender
// first makes other searches for 2 s, which fill our graph. The peers' fastest algorithm counts, which is
// `pathfinding`'s jump points, without the reset of its grid that each search needs. All lengths must be equal.

import type { Lab } from '../lab.js';
import { type Row, type Suite, atLeast, fastestOf, round } from '../report.js';
import type { FinderName } from './finders.js';
import type { PathResult } from './trials.js';

/** The algorithms of each peer, and the searches by which the fastest is chosen. Some take seconds for each. */
const PEERS: readonly { names: readonly FinderName[]; searches: number }[] = [
  { names: ['pathfinding, jump points', 'pathfinding, A*'], searches: 100 },
  { names: ['grid-engine, jump points', 'grid-engine, A*', 'grid-engine, bidirectional'], searches: 6 },
];
/** The map on which it is chosen. */
const HEAT_SIZE = 256;

export const paths: Suite = { 256: (lab) => race(lab, 256, 200), 1024: (lab) => race(lab, 1024, 100) };

/** It runs in Chromium, as grid-engine imports Phaser. With diagonals that one cuts corners, so its lengths differ. */
async function* race(lab: Lab, size: number, searches: number): AsyncIterable<Row> {
  for (const diagonals of [true, false]) {
    const run = (name: FinderName, scale: object) =>
      lab.inBrowser<PathResult>('paths', { name, size, diagonals, searches, ...scale });
    const heats = [];
    for (const peer of PEERS) {
      const tries = [];
      for (const name of peer.names)
        tries.push({ name, ...(await run(name, { size: HEAT_SIZE, searches: peer.searches })) });
      const { name } = fastest(tries);
      heats.push({ name, ...(await run(name, { searches: peer.searches })) });
    }
    const best = fastest(heats).name;
    const trials = { ours: () => run('tileprism', {}), theirs: () => run(best, {}) };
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
      yield { work: `  The first ${heat.lengths.length} paths by ${heat.name}`, figures };
    }
  }
}

function fastest<Result extends PathResult>(results: readonly Result[]): Result {
  return results.reduce((best, other) => (other.ms < best.ms ? other : best));
}

function countUnequal(theirs: PathResult, ours: PathResult): number {
  return theirs.lengths.filter((length, index) => Math.abs(length - ours.lengths[index]!) > 1e-6).length;
}

function setUpOf({ setUpMs, firstMs, resetMs }: PathResult): string {
  return `${round(setUpMs)} ms to set up, ${round(firstMs)} ms for the first search, ${round(resetMs)} ms before each`;
}
