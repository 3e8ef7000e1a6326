import { defaultClientConditions, defaultServerConditions } from 'vite';
import { defaultExclude, defineConfig } from 'vitest/config';
import type { ProjectConfig } from 'vitest/node';
import manifest from './package.json' with { type: 'json' };
import { squeezeShaders } from './scripts/build/squeeze-shader.js';
import { baselineCommands } from './tests/support/baseline-commands.js';
import { browserProvider } from './tests/support/browser.js';

const SOURCE = '@tileprism/source';
const BROWSER_TESTS = 'packages/*/src/**/*.browser.test.ts';

/** Software WebGL and package builds each fill every core, so these projects take turns, a file at a time. */
function heavy(turn: number, timeout: number): ProjectConfig {
  return { sequence: { groupOrder: turn }, fileParallelism: false, testTimeout: timeout, hookTimeout: timeout };
}

export default defineConfig({
  resolve: { conditions: [SOURCE, ...defaultClientConditions], dedupe: ['pixi.js'] },
  // Node cannot load the builds that packages offer to bundlers under `module`.
  ssr: { resolve: { conditions: [SOURCE, ...defaultServerConditions.filter((name) => name !== 'module')] } },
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
      {
        extends: true,
        // The pictures are drawn by the shaders as they ship.
        plugins: [squeezeShaders],
        // A dependency that Vite only discovers during the run makes it reload the page under the test.
        optimizeDeps: { include: ['pixi.js', 'fast-check', ...Object.keys(manifest.dependencies)] },
        test: {
          name: 'browser',
          include: [BROWSER_TESTS, 'tests/visual/**/*.test.ts'],
          ...heavy(1, 60_000),
          browser: {
            enabled: true,
            headless: true,
            provider: browserProvider(),
            instances: [{ browser: 'chromium' }],
            viewport: { width: 1280, height: 720 },
            screenshotFailures: false,
            commands: baselineCommands,
          },
        },
      },
      { extends: true, test: { name: 'api', include: ['tests/api/**/*.test.ts'], ...heavy(2, 120_000) } },
      { extends: true, test: { name: 'e2e', include: ['tests/e2e/**/*.test.ts'], ...heavy(2, 120_000) } },
      { extends: true, test: { name: 'vite', include: ['tests/vite/**/*.test.ts'], ...heavy(3, 120_000) } },
      { extends: true, test: { name: 'package', include: ['tests/package/**/*.test.ts'], ...heavy(4, 300_000) } },
    ],
  },
});
