import { type UserConfig, defaultClientConditions, defaultServerConditions } from 'vite';
import type { TestProjectInlineConfiguration } from 'vitest/config';
import type { BrowserConfigOptions, ProjectConfig } from 'vitest/node';
import manifest from '../../package.json' with { type: 'json' };
import { squeezeShaders } from '../../scripts/build/squeeze-shader.js';

const SOURCE = '@tileprism/source';

/** Makes tests import the packages' source. */
export const FROM_SOURCE: UserConfig = {
  resolve: { conditions: [SOURCE, ...defaultClientConditions], dedupe: ['pixi.js'] },
  // Node cannot load the builds that packages offer to bundlers under `module`.
  ssr: { resolve: { conditions: [SOURCE, ...defaultServerConditions.filter((name) => name !== 'module')] } },
};

type Project = TestProjectInlineConfiguration & { test: { name: string } };

/** Software WebGL and package builds each fill every core, so these projects take turns, a file at a time. */
export function turn(groupOrder: number, timeout = 120_000): ProjectConfig {
  return { sequence: { groupOrder }, maxWorkers: 1, testTimeout: timeout, hookTimeout: timeout };
}

/** A project whose tests run in Node. Its files share a process for each core, and the modules in it. */
export function nodeProject(name: string, include: string[], options?: ProjectConfig): Project {
  const timeouts = { testTimeout: 120_000, hookTimeout: 120_000 };
  return { extends: true, test: { name, include, isolate: false, maxWorkers: '100%', ...timeouts, ...options } };
}

/** A project whose tests run inside a page. */
export function pageProject(name: string, include: string[], browser: BrowserConfigOptions, timeout = 60_000): Project {
  return {
    extends: true,
    // The pictures are drawn by the shaders as they ship.
    plugins: [squeezeShaders],
    // A dependency that Vite only discovers during the run makes it reload the page under the test.
    optimizeDeps: { include: ['pixi.js', 'fast-check', ...Object.keys(manifest.dependencies)] },
    test: {
      name,
      include,
      ...turn(1, timeout),
      browser: {
        enabled: true,
        headless: true,
        viewport: { width: 1280, height: 720 },
        screenshotFailures: false,
        ...browser,
      },
    },
  };
}
