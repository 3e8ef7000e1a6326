// The text of the modules that the plugin makes up. Having no folder, they get packages from Vite's root as a game does.
import { extname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { normalizePath } from 'vite';
import type { Baked } from './bake.js';
import type { Contents } from './gather.js';
import type { Version } from './runtime/messages.js';

export const CLIENT = '@tileprism/vite-plugin/client';
export const RENDER = '@tileprism/render';
const CORE = '@tileprism/core';
const CORE_INTERNAL = '@tileprism/core/internal';

const quote = JSON.stringify;

const READERS = '\0tileprism/lazy/map-readers.js';
const GUESSER = '\0tileprism/lazy/map-guesser.js';
const STREAMER = '\0tileprism/lazy/map-streamer.js';
const WORLD_FILE = /\.(?:world|ldtk)$/i;

/** The code that a map fetches only for some calls, by the ids of its modules. */
export const LAZY_MODULES: ReadonlyMap<string, string> = new Map([
  [READERS, `export { listLevels, loadMap } from ${quote(CORE)};`],
  [STREAMER, `export { streamMap } from ${quote(CORE)};`],
  [GUESSER, `export { checkCorrections, interpretedMap } from ${quote(CORE_INTERNAL)};`],
]);

/** Gives the code for the URL of a file with this name and content. */
type UrlOf = (path: string, bytes: Uint8Array) => string;

export function fixedMapModule(path: string, contents: Contents, urlOf: UrlOf, isOffline = false): string {
  return `
    import { listLevels, loadMap } from ${quote(CORE)};
    ${exportCode(path, '{ listLevels, loadMap }', manifestCode(path, contents, urlOf, isOffline))}
  `;
}

/** The map's own files stay in the build: views fetch its images, and some options need the rest. */
export function bakedMapModule(path: string, contents: Contents, baked: Baked, urlOf: UrlOf): string {
  const levels = baked.levels.map(({ id, name, bytes }) => {
    return `{ id: ${quote(id)}, name: ${quote(name)}, url: ${urlOf(`${path}.bin`, bytes)} }`;
  });
  return `
    import { openBaked } from ${quote(CORE_INTERNAL)};
    const files = { levels: [${levels.join(', ')}], levelList: ${urlOf(`${path}.levels.bin`, baked.levelList)} };
    const lazy = { readers: () => import(${quote(READERS)}), guesser: () => import(${quote(GUESSER)}) };
    ${exportCode(path, 'openBaked(files, lazy)', manifestCode(path, contents, urlOf, false))}
  `;
}

/** Only a file of several levels refers to the code that streams, so that other builds have no chunk for it. */
function exportCode(path: string, loaders: string, manifest: string): string {
  const [open, streamer] = WORLD_FILE.test(path) ? ['openWorld', `() => import(${quote(STREAMER)})`] : ['openMap', ''];
  return `
    import { ${open} } from ${runtime('open-map')};
    export default ${open}(${loaders}, ${manifest}, ${streamer});
  `;
}

function manifestCode(path: string, contents: Contents, urlOf: UrlOf, isOffline: boolean): string {
  const urls = Array.from(contents, ([each, bytes]) => `[${quote(each)}, ${urlOf(each, bytes)}]`);
  return `{ path: ${quote(path)}, urls: [${urls.join(', ')}], isOffline: ${isOffline} }`;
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
    import { TileprismError, listLevels, loadMap, streamMap } from ${quote(CORE)};
    import { HotMaps } from ${runtime('hot-maps')};
    ${hasRender ? `import { loadMapImages } from ${quote(RENDER)};` : 'const loadMapImages = undefined;'}
    export const maps = new HotMaps({ TileprismError, listLevels, loadMap, streamMap, loadMapImages }, import.meta.hot);
    export const hotReload = (world, listener) => maps.follow(world, listener);
  `;
}

function runtime(name: string): string {
  const here = fileURLToPath(import.meta.url);
  return quote(normalizePath(join(here, '../runtime', name + extname(here))));
}
