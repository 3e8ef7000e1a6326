// Writes `dist/tileprism.min.js` of the render package, which must be the current folder: one classic script with
// core, render, controls and all that they load lazily. It takes Pixi from the global `PIXI`, and defines `Tileprism`.
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { build, defaultClientConditions } from 'vite';
import { squeezeShaders } from './squeeze-shader.js';

const FILE = 'tileprism.min.js';
// With "licence" in its name, pnpm would take it for the package's own, and leave out the repository's.
const LICENCES = `${FILE}.notices.md`;

/** @type {{ version: string }} */
const { version } = JSON.parse(readFileSync('package.json', 'utf8'));

const BANNER = `/*! Tileprism ${version}, MIT licence. For the libraries within, see ${LICENCES}. */
'use strict';
if (typeof PIXI === 'undefined') throw new Error("Put Pixi's script tag before ${FILE}.");`;

await build({
  configFile: false,
  logLevel: 'warn',
  plugins: [squeezeShaders],
  resolve: {
    conditions: ['@tileprism/source', ...defaultClientConditions],
    // An install from git has no workspace links to follow.
    alias: {
      '@tileprism/core/internal': path.resolve('../core/src/internal.ts'),
      '@tileprism/core': path.resolve('../core/src/index.ts'),
    },
  },
  build: {
    lib: {
      entry: path.join(import.meta.dirname, 'script-tag-entry.ts'),
      formats: ['iife'],
      name: 'Tileprism',
      fileName: () => FILE,
    },
    target: 'es2022',
    emptyOutDir: false,
    license: { fileName: LICENCES },
    rolldownOptions: {
      external: ['pixi.js'],
      output: {
        globals: { 'pixi.js': 'PIXI' },
        // A page that declares no encoding would misread anything else.
        charset: 'ascii',
        topLevelVar: false,
        postBanner: BANNER,
      },
    },
  },
});
