// Measures the library beside its peers: `pnpm bench [SUITE | SUITE:PART]...`. docs/performance.md has the figures.
//
// Each contender runs in a fresh process or page, built by Vite. They take turns for three rounds, or `BENCH_ROUNDS`,
// and each one's fastest round counts. The head of each suite has its own method.
import { actors } from './actors/suite.js';
import { changes } from './changes/suite.js';
import { cliffs } from './cliffs/suite.js';
import { diorama } from './diorama/suite.js';
import { Lab } from './lab.js';
import { light } from './light/suite.js';
import { height, motion } from './motion/suite.js';
import { multiplayer } from './multiplayer/suite.js';
import { paths } from './paths/suite.js';
import { perspective } from './perspective/suite.js';
import { counts, garbage, thread } from './play/suites.js';
import { popUp } from './pop-up/suite.js';
import { type Suite, printRows } from './report.js';
import { sight } from './sight/suite.js';
import { streaming } from './streaming/suite.js';
import { terrain } from './terrain/suite.js';
import { views } from './views/suite.js';

const SUITES: Record<string, Suite> = {
  motion: { all: motion },
  height: { all: height },
  cliffs,
  streaming: { all: streaming },
  multiplayer,
  sight: { all: sight },
  paths,
  views,
  actors: { all: actors },
  light,
  perspective,
  terrain,
  'pop-up': popUp,
  diorama,
  changes,
  counts,
  thread,
  garbage,
};
const PARTS = Object.entries(SUITES).flatMap(([suite, parts]) =>
  Object.entries(parts).map(([part, rows]) => ({ suite, name: part === 'all' ? suite : `${suite}:${part}`, rows })),
);

const wanted = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(SUITES);
const chosen = wanted.flatMap((word) => {
  const parts = PARTS.filter(({ suite, name }) => word === suite || word === name);
  if (parts.length > 0) return parts;
  throw new Error(`There is no benchmark "${word}". There are: ${PARTS.map(({ name }) => name).join(', ')}.`);
});

const lab = await Lab.open();
try {
  for (const { name, rows } of chosen) if (!(await printRows(name, rows(lab)))) process.exitCode = 1;
} finally {
  await lab.close();
}
