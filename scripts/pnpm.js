// `node scripts/pnpm.js <arguments>` is pnpm for a machine that has only Node.
import { PNPM, runOrExit } from './commands.js';

runOrExit([...PNPM, ...process.argv.slice(2)]);
