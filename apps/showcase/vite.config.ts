import { defaultClientConditions, defineConfig } from 'vite';

export default defineConfig({
  base: './',
  // Without this a missing map would be answered with the page itself, and fail as bad XML.
  appType: 'mpa',
  resolve: { conditions: ['@tileprism/source', ...defaultClientConditions], dedupe: ['pixi.js'] },
});
