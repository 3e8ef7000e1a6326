import { join } from 'node:path';
import { build, defaultClientConditions } from 'vite';
import { squeezeShaders } from '../../../../scripts/build/squeeze-shader.js';
import { SITE } from '../folders.js';

/** What a program may import. */
const MODULES = ['pixi.js', '@tileprism/core', '@tileprism/render', '@tileprism/render/pop-up', '@tileprism/controls'];

const fileOf = (module: string): string => module.replaceAll(/^@tileprism\/|\.js$/g, '').replace('/', '-');

/** Bundles Pixi and the packages once, for all programs to share, so that a browser downloads them once. */
export async function buildLibrary(outDir: string): Promise<void> {
  await build({
    configFile: false,
    root: SITE,
    base: './',
    publicDir: false,
    logLevel: 'error',
    plugins: [squeezeShaders],
    resolve: { conditions: ['@tileprism/source', ...defaultClientConditions], dedupe: ['pixi.js'] },
    build: {
      outDir,
      assetsDir: '',
      reportCompressedSize: false,
      rolldownOptions: {
        input: {
          ...Object.fromEntries(MODULES.map((module) => [fileOf(module), module])),
          'show-errors': join(import.meta.dirname, 'frame/show-errors.ts'),
          'show-output': join(import.meta.dirname, 'frame/show-output.ts'),
        },
        preserveEntrySignatures: 'allow-extension',
        // A program that prints an object shows the name of its class.
        output: { entryFileNames: '[name].js', keepNames: true },
      },
    },
  });
}

/** The import map with which a page finds that bundle at `url`. */
export function importMap(url: string): string {
  const imports = Object.fromEntries(MODULES.map((module) => [module, `${url}/${fileOf(module)}.js`]));
  return JSON.stringify({ imports });
}
