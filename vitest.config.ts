import { defaultExclude, defineConfig } from 'vitest/config';
import { baselineCommands } from './tests/support/baseline-commands.js';
import { browserProvider } from './tests/support/browser.js';
import { FROM_SOURCE, nodeProject, pageProject, turn } from './tests/support/projects.js';

const BROWSER_TESTS = 'packages/*/src/**/*.browser.test.ts';
const SERVER_TESTS = 'tests/multiplayer/**/*.test.ts';

/** What `npm test` runs. */
const QUICK = [
  nodeProject('unit', ['{packages/*/src,apps,scripts,tests/support}/**/*.test.ts'], {
    exclude: [...defaultExclude, BROWSER_TESTS, SERVER_TESTS],
    testTimeout: 30_000,
  }),
  // A Colyseus server keeps its rooms in the state of its modules.
  nodeProject('server', [SERVER_TESTS], { isolate: true, testTimeout: 30_000 }),
  nodeProject('api', ['tests/api/**/*.test.ts']),
  nodeProject('docs', ['tests/docs/**/*.test.ts']),
  pageProject('browser', [BROWSER_TESTS, 'tests/visual/**/*.test.ts'], {
    provider: browserProvider(),
    instances: [{ browser: 'chromium' }],
    commands: baselineCommands('same'),
  }),
];

/** What `npm run test:slow` runs: the tests that build, install or play whole programs. */
const SLOW = [
  nodeProject('e2e', ['tests/e2e/**/*.test.ts'], turn(2)),
  nodeProject('site', ['tests/site/**/*.test.ts'], turn(3, 300_000)),
  nodeProject('vite', ['tests/vite/**/*.test.ts'], turn(4)),
  nodeProject('package', ['tests/package/**/*.test.ts'], {
    ...turn(5, 300_000),
    globalSetup: 'tests/package/setup.ts',
    maxWorkers: 2,
  }),
];

/** `pnpm test:redis` runs it, as it needs `redis-server`. */
const CLUSTER = nodeProject('cluster', ['tests/cluster/**/*.test.ts']);

export default defineConfig(({ mode }) => ({
  ...FROM_SOURCE,
  test: {
    projects: [...QUICK, ...SLOW, CLUSTER],
    // `--project` overrides this, and may name any of them.
    project: (mode === 'slow' ? SLOW : QUICK).map(({ test }) => test.name),
  },
}));
