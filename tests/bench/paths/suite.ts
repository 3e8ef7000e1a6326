import type { Lab } from '../lab.js';
import { type Row, type Suite, atLeast, fastestOf, round } from '../report.js';
import type { FinderName } from './finders.js';
import type { PathResult } from './trials.js';

/** The algorithms of each peer. */
const PEERS: readonly (readonly FinderName[])[] = [
  ['pathfinding, jump points', 'pathfinding, A*'],
  ['grid-engine, jump points', 'grid-engine, A*', 'grid-engine, bidirectional'],
];
/** A few searches on a small map rule out a peer's slow algorithms, some of which take seconds on a large one. */
const HEAT = { size: 256, searches: 6 };

export const paths: Suite = { 256: (lab) => race(lab, 256, 200), 1024: (lab) => race(lab, 1024, 100) };

/** It runs in Chromium, as grid-engine imports Phaser. With diagonals that one cuts corners, so its lengths differ. */
async function* race(lab: Lab, size: number, searches: number): AsyncIterable<Row> {
  for (const diagonals of [true, false]) {
    const run = (name: FinderName, scale: object) =>
      lab.inBrowser<PathResult>('paths', { name, size, diagonals, searches, ...scale });
    const heats = [];
    for (const names of PEERS) {
      const tries = [];
      for (const name of names) tries.push({ name, ...(await run(name, HEAT)) });
      const { name } = fastest(tries);
      heats.push({ name, ...(await run(name, { searches: HEAT.searches })) });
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
      yield { work: `  The first ${HEAT.searches} paths by ${heat.name}`, figures };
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
