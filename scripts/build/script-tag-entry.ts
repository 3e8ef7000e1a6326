// What the global `Tileprism` holds.
export * from '../../packages/controls/src/index.js';
export * from '../../packages/core/src/index.js';
export * from '../../packages/render/src/index.js';
export { loadPopUp } from '../../packages/render/src/pop-up.js';
