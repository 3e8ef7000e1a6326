import { defaultClientConditions, defineConfig } from 'vite';
import { tileprism } from '../../scripts/plugin-from-source.js';

// The condition has the packages read from this repository's source. A game that installs them does not need it.
export default defineConfig({
  base: './',
  plugins: [tileprism()],
  resolve: { conditions: ['@tileprism/source', ...defaultClientConditions], dedupe: ['pixi.js'] },
});
