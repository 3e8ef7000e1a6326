import { defaultExclude, defineConfig } from 'vitest/config';
import { baselineCommands } from './tests/support/baseline-commands.js';
import { browserProvider } from './tests/support/browser.js';
import { FROM_SOURCE, heavy, pageProject } from './tests/support/projects.js';

const BROWSER_TESTS = 'packages/*/src/**/*.browser.test.ts';

export default defineConfig({
  ...FROM_SOURCE,
  test: {
    projects: [
      {
        extends: true,
        test: {
          name: 'unit',
          include: ['{packages/*/src,apps,scripts,tests/support,tests/docs}/**/*.test.ts'],
          exclude: [...defaultExclude, BROWSER_TESTS],
          testTimeout: 30_000,
        },
      },
      pageProject('browser', [BROWSER_TESTS, 'tests/visual/**/*.test.ts'], {
        provider: browserProvider(),
        instances: [{ browser: 'chromium' }],
        commands: baselineCommands('same'),
      }),
      { extends: true, test: { name: 'api', include: ['tests/api/**/*.test.ts'], ...heavy(2, 120_000) } },
      { extends: true, test: { name: 'e2e', include: ['tests/e2e/**/*.test.ts'], ...heavy(2, 120_000) } },
      { extends: true, test: { name: 'vite', include: ['tests/vite/**/*.test.ts'], ...heavy(3, 120_000) } },
      { extends: true, test: { name: 'package', include: ['tests/package/**/*.test.ts'], ...heavy(4, 300_000) } },
    ],
  },
});
