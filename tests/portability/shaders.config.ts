import { defineConfig } from 'vitest/config';
import { browserProvider } from '../support/browser.js';
import { FROM_SOURCE, pageProject, patience } from '../support/projects.js';
import { glslangCommands } from './glslang.js';

export default defineConfig({
  ...FROM_SOURCE,
  test: {
    projects: [
      pageProject(
        'shaders',
        ['tests/portability/shaders.test.ts'],
        {
          provider: browserProvider(),
          instances: [{ browser: 'chromium' }],
          commands: glslangCommands,
        },
        patience(300_000),
      ),
    ],
  },
});
