// Writes one module in `dist` for each in `src`, for the package in the current folder. Vite inlines the shaders.
// Arguments name the modules that `src/index.ts` does not reach.
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { build } from 'vite';
import { squeezeShaders } from './squeeze-shader.js';

/** @type {{ imports?: Record<string, unknown> }} */
const { imports = {} } = JSON.parse(readFileSync('package.json', 'utf8'));

await build({
  configFile: false,
  logLevel: 'warn',
  plugins: [squeezeShaders],
  build: {
    // `#name` imports stay in the output for the user's platform to resolve, so each choice is an entry.
    lib: { entry: ['./src/index.ts', ...process.argv.slice(2), ...sourceFilesIn(imports)], formats: ['es'] },
    target: 'es2022',
    minify: false,
    rolldownOptions: {
      external: (id) => !id.startsWith('.') && !path.isAbsolute(id),
      // V8 folds a module's `const` into the code that reads it, and cannot do so for a `var`.
      output: { preserveModules: true, preserveModulesRoot: 'src', entryFileNames: '[name].js', topLevelVar: false },
    },
  },
});

/**
 * @param {unknown} target A path, or conditions nested to any depth.
 * @returns {string[]}
 */
function sourceFilesIn(target) {
  if (typeof target === 'string') return target.startsWith('./src/') ? [target] : [];
  return Object.values(target ?? {}).flatMap(sourceFilesIn);
}
