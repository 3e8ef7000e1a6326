import { type UserConfig, defaultClientConditions, defaultServerConditions } from 'vite';
import type { TestProjectInlineConfiguration } from 'vitest/config';
import type { BrowserConfigOptions, ProjectConfig } from 'vitest/node';
import manifest from '../../package.json' with { type: 'json' };
import { squeezeShaders } from '../../scripts/build/squeeze-shader.js';

const SOURCE = '@tileprism/source';
const EACH_FILE = 'tests/support/each-file.ts';

/** Makes tests import the packages' source. */
export const FROM_SOURCE: UserConfig = {
  resolve: { conditions: [SOURCE, ...defaultClientConditions], dedupe: ['pixi.js'] },
  // Node cannot load the builds that packages offer to bundlers under `module`.
  ssr: { resolve: { conditions: [SOURCE, ...defaultServerConditions.filter((name) => name !== 'module')] } },
};

/** Loading the library takes longer than most files' tests do. Vitest would also leave one core idle. */
const SHARING: ProjectConfig = { isolate: false, maxWorkers: '100%' };

type Project = TestProjectInlineConfiguration & { test: { name: string } };

/** Software WebGL and package builds each fill every core, so these projects take turns, by default a file at a time. */
export function turn(groupOrder: number, timeout = 120_000): ProjectConfig {
  return { sequence: { groupOrder }, maxWorkers: 1, ...patience(timeout) };
}

/** How many milliseconds a test or a hook may take. */
export function patience(timeout: number): ProjectConfig {
  return { testTimeout: timeout, hookTimeout: timeout };
}

/** A project whose tests run in Node. Its files share a process for each core, and the modules in it. */
export function nodeProject(name: string, include: string[], options?: ProjectConfig): Project {
  return {
    extends: true,
    test: { name, include, ...SHARING, setupFiles: [EACH_FILE], ...patience(120_000), ...options },
  };
}

/** A project whose files run one after another in a single page, while those of Node's projects run beside it. */
export function pageProject(
  name: string,
  include: string[],
  browser: BrowserConfigOptions,
  options?: ProjectConfig,
): Project {
  return {
    extends: true,
    // The pictures are drawn by the shaders as they ship.
    plugins: [squeezeShaders],
    // A dependency that Vite only discovers during the run makes it reload the page under the test.
    optimizeDeps: { include: ['pixi.js', 'fast-check', ...Object.keys(manifest.dependencies)] },
    test: {
      name,
      include,
      ...SHARING,
      setupFiles: [EACH_FILE, 'tests/support/each-page-file.ts'],
      ...patience(60_000),
      browser: {
        enabled: true,
        headless: true,
        fileParallelism: false,
        viewport: { width: 1280, height: 720 },
        screenshotFailures: false,
        ...browser,
      },
      ...options,
    },
  };
}
