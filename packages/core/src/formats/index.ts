export { type LoadMapOptions, loadMap } from './load-map.js';
export type { TraitsCallback, TraitsSubject } from './trait-reader.js';
