import { defaultExclude, defineConfig } from 'vitest/config';
import type { BrowserConfigOptions } from 'vitest/node';
import { baselineCommands } from './tests/support/baseline-commands.js';
import { browserProvider } from './tests/support/browser.js';
import { FROM_SOURCE, nodeProject, pageProject, turn } from './tests/support/projects.js';

const BROWSER_TESTS = 'packages/*/src/**/*.browser.test.ts';
const PAGE_PROGRAMS = 'tests/docs/page-programs.test.ts';

const LONG_VISUAL_TESTS = [
  // Each pixel of many scenes, against a ray tracer or a view that is made afresh.
  'tests/visual/{traced,traced-shadows,changing-map,streamed-map}.test.ts',
  // Seams and moiré, swept over zooms, places and pixel ratios.
  'tests/visual/picture.test.ts',
  // What the GPU is asked for and keeps, over hundreds of frames.
  'tests/visual/{leaks,gpu-work,switching,*-resources}.test.ts',
  // These compile the most shaders, which SwiftShader is slow at.
  'tests/visual/{effects,weather,morph}.test.ts',
];

const chromium = (): BrowserConfigOptions => ({
  provider: browserProvider(),
  instances: [{ browser: 'chromium' }],
  commands: baselineCommands('same'),
});

/** What `npm test` runs, all at once. */
const QUICK = [
  nodeProject('unit', ['{packages/*/src,apps,scripts,tests/support}/**/*.test.ts'], {
    exclude: [...defaultExclude, BROWSER_TESTS],
    testTimeout: 30_000,
  }),
  // A Colyseus server keeps its rooms in the state of its modules.
  nodeProject('server', ['tests/multiplayer/**/*.test.ts'], { isolate: true, testTimeout: 30_000 }),
  nodeProject('api', ['tests/api/**/*.test.ts']),
  nodeProject('docs', ['tests/docs/**/*.test.ts'], { exclude: [...defaultExclude, PAGE_PROGRAMS] }),
  pageProject('browser', [BROWSER_TESTS, 'tests/visual/**/*.test.ts'], chromium(), {
    exclude: [...defaultExclude, ...LONG_VISUAL_TESTS],
  }),
];

/** What `npm run test:slow` runs: the longest drawing tests, and those that build, install or play whole programs. */
const SLOW = [
  pageProject('browser-long', LONG_VISUAL_TESTS, chromium(), turn(1, 60_000)),
  nodeProject('e2e', ['tests/e2e/**/*.test.ts'], { ...turn(2), globalSetup: 'tests/e2e/setup.ts' }),
  nodeProject('examples', [PAGE_PROGRAMS], turn(2)),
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
