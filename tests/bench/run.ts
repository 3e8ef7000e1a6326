// Measures the library beside its peers: `pnpm bench [SUITE]`. docs/performance.md gives the method.
import { actors } from './actors/suite.js';
import { Lab } from './lab.js';
import { motion } from './motion/suite.js';
import { type Row, printRows } from './report.js';
import { views } from './views/suite.js';

const SUITES: Record<string, (lab: Lab) => AsyncIterable<Row>> = { motion, views, actors };

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(SUITES);
const unknown = names.find((name) => !Object.hasOwn(SUITES, name));
if (unknown) throw new Error(`There is no suite "${unknown}". There are: ${Object.keys(SUITES).join(', ')}.`);

const lab = await Lab.open();
try {
  for (const name of names) if (!(await printRows(name, SUITES[name]!(lab)))) process.exitCode = 1;
} finally {
  await lab.close();
}
