export { type RegisterAssetsOptions, registerAssets } from './assets.js';
export type { Camera, FollowOptions } from './camera.js';
export type { Picked } from './picker.js';
export { type FlatOptions, flat } from './projections/flat/flat.js';
export { isometric } from './projections/isometric/isometric.js';
export { type Mode7Options, mode7 } from './projections/mode7/mode7.js';
export { type RaycastOptions, raycast } from './projections/raycast/raycast.js';
export { renderMap } from './render-map.js';
export { WorldView, type WorldViewOptions } from './world-view.js';

// For writing a projection.
export * from './toolkit.js';
