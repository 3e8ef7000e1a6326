/** A game that imports its map, by the names of its files. It has no assets folder to fall back on. */
export const PLUGIN_GAME = {
  'vite.config.ts': `
    import tileprism from '@tileprism/vite-plugin';
    import { defineConfig } from 'vite';

    export default defineConfig({ base: './', publicDir: false, plugins: [tileprism()] });
  `,
  'main.ts': `
    import { World } from '@tileprism/core';
    import { WorldView, flat } from '@tileprism/render';
    import { hotReload } from '@tileprism/vite-plugin/client';
    import { WebGLRenderer } from 'pixi.js';
    import island from './island.tmx';

    // @ts-expect-error
    export const url: string = island;

    const renderer = new WebGLRenderer();
    await renderer.init({ width: 64, height: 64 });
    const world = new World(await island.load());
    const hero = world.spawn({ x: 64, y: 64, width: 12, height: 12 });
    const view = await WorldView.create({ renderer, world, projection: flat() });
    hotReload(world, (map) => (document.title = map.columns + ' columns'));

    function walkEast() {
      world.move(hero, 1000, 0);
      renderer.render(view);
      return hero.x;
    }
    function columnsInWorker() {
      const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
      return new Promise((resolve) => (worker.onmessage = worker.onerror = (event: Event) => resolve(Reflect.get(event, 'data'))));
    }
    Object.assign(window, { walkEast, columnsInWorker });
  `,
  'worker.ts': `
    import island from './island.tmx';

    island.load().then(({ columns, warnings }) => postMessage([columns, ...warnings]), (error) => postMessage(String(error)));
  `,
};
