export type { SeenCells } from './cell-bitmap.js';
export { fieldOfView } from './field-of-view.js';
export { type FogOfWar, type FogState, type Viewer, fogOf } from './fog-of-war.js';
