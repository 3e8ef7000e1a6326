export type { List } from './files/files.js';
export type { AbortSignalLike, UrlLike } from './input/globals.js';
export { type ListLevelsOptions, listLevels } from './list-levels.js';
export { type LoadMapOptions, loadMap } from './load-map.js';
export type { LevelChoice } from './map-reading/levels.js';
export type { TraitsCallback, TraitsSubject } from './map-reading/trait-reader.js';
export { type SaveMapOptions, saveMap } from './tmj-writer/index.js';
