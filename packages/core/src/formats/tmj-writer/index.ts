export { type SaveMapOptions, saveMap } from './save-map.js';
