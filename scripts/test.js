// Runs Vitest with a browser to hand. Arguments go to Vitest.
import { BROWSER_SETTING, thisHost } from './browser/installed.js';
import { installers } from './browser/installers.js';
import { provideBrowser } from './browser/provide.js';
import { PNPM, runOrExit } from './commands.js';

try {
  process.env[BROWSER_SETTING] = await provideBrowser(thisHost, installers, console.log);
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exit(1);
}

runOrExit([...PNPM, 'exec', 'vitest', 'run', ...process.argv.slice(2)]);
