import { defaultClientConditions, defineConfig } from 'vite';
import { tileprism } from '../../scripts/plugin-from-source.js';

export default defineConfig({
  base: './',
  plugins: [tileprism()],
  // Without this a missing map would be answered with the page itself, and fail as bad XML.
  appType: 'mpa',
  resolve: { conditions: ['@tileprism/source', ...defaultClientConditions], dedupe: ['pixi.js'] },
});
