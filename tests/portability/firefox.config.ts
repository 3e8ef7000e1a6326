import { defineConfig } from 'vitest/config';
import { baselineCommands } from '../support/baseline-commands.js';
import { FROM_SOURCE, pageProject } from '../support/projects.js';
import { firefoxProvider } from './firefox.js';

/** The tests that compare a picture with its baseline, which Chromium drew, and those of what raised views and effects show. */
const PICTURES =
  'tests/visual/{cases,*-baselines,fading,sprites,raised-views,solid-objects,shadows,side-on-light,game-shaders,weather,wind,living-water,glowing-windows}.test.ts';

export default defineConfig({
  ...FROM_SOURCE,
  test: {
    projects: [
      pageProject('firefox', [PICTURES], {
        provider: firefoxProvider(),
        instances: [{ browser: 'firefox' }],
        // Without a display Firefox has no WebGL.
        headless: false,
        ui: false,
        connectTimeout: 180_000,
        // Its lookup of names is off.
        api: { host: '127.0.0.1' },
        commands: baselineCommands('other'),
      }),
    ],
  },
});
