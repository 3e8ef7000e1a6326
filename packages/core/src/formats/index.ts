export type { List } from './files.js';
export type { AbortSignalLike, UrlLike } from './host/standard.js';
export type { LevelChoice } from './levels.js';
export { type ListLevelsOptions, listLevels } from './list-levels.js';
export { type LoadMapOptions, loadMap } from './load-map.js';
export { type SaveMapOptions, saveMap } from './tmj-writer/index.js';
export type { TraitsCallback, TraitsSubject } from './trait-reader.js';
