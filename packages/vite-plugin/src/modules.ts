// The text of the modules that the plugin makes up. Having no folder, they get packages from Vite's root as a game does.
import { extname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { normalizePath } from 'vite';
import type { Contents } from './gather.js';
import type { Version } from './runtime/messages.js';

export const CLIENT = '@tileprism/vite-plugin/client';
export const RENDER = '@tileprism/render';
const CORE = '@tileprism/core';

const quote = JSON.stringify;

/** @param urlOf Gives the code for a file's URL. */
export function fixedMapModule(
  path: string,
  contents: Contents,
  urlOf: (path: string, bytes: Uint8Array) => string,
  isOffline = false,
): string {
  const urls = Array.from(contents, ([each, bytes]) => `[${quote(each)}, ${urlOf(each, bytes)}]`);
  return `
    import { listLevels, loadMap } from ${quote(CORE)};
    import { openMap } from ${runtime('open-map')};
    export default openMap({ listLevels, loadMap }, { path: ${quote(path)}, urls: [${urls.join(', ')}], isOffline: ${isOffline} });
  `;
}

/** For code that runs in Node, where a map from the disk reaches no network. */
export function inlinedMapModule(path: string, contents: Contents): string {
  return fixedMapModule(path, contents, (_each, bytes) => quote(dataUrlOf(bytes)), true);
}

function dataUrlOf(bytes: Uint8Array): string {
  return `data:application/octet-stream;base64,${Buffer.from(bytes).toString('base64')}`;
}

export function hotMapModule(version: Version): string {
  return `
    import { maps } from ${quote(CLIENT)};
    export default maps.open(${quote(version)});
  `;
}

/** What stands in for `client.ts` in development. */
export function hotClientModule(hasRender: boolean): string {
  return `
    import { TileprismError, listLevels, loadMap } from ${quote(CORE)};
    import { HotMaps } from ${runtime('hot-maps')};
    ${hasRender ? `import { loadMapImages } from ${quote(RENDER)};` : 'const loadMapImages = undefined;'}
    export const maps = new HotMaps({ TileprismError, listLevels, loadMap, loadMapImages }, import.meta.hot);
    export const hotReload = (world, listener) => maps.follow(world, listener);
  `;
}

function runtime(name: string): string {
  const here = fileURLToPath(import.meta.url);
  return quote(normalizePath(join(here, '../runtime', name + extname(here))));
}
