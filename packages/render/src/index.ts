export { loadMapImages } from './art/images.js';
export { type RegisterAssetsOptions, registerAssets } from './assets.js';
export type { AttachOptions } from './attachments.js';
export type { Camera, Framing } from './camera.js';
export { type FlyInput, type FlyOptions, fly } from './camera/fly.js';
export type { FollowOptions } from './camera/follower.js';
export type { ShakeOptions } from './camera/shaker.js';
export { type CrossFadeOptions, crossFade } from './cross-fade.js';
export { DebugOverlay, type DebugOverlayOptions } from './debug-overlay.js';
export type { Picked } from './picker.js';
export { type FlatOptions, flat } from './projections/flat/flat.js';
export { type IsometricOptions, isometric } from './projections/isometric/isometric.js';
export { type Mode7Options, mode7 } from './projections/mode7/mode7.js';
export { type RaycastOptions, raycast } from './projections/raycast/raycast.js';
export type { VoxelCameraOptions } from './projections/voxel/framing.js';
export { type VoxelOptions, voxel } from './projections/voxel/voxel.js';
export { type RenderMapOptions, renderMap } from './render-map.js';
export type { Sampling } from './sampling.js';
export { type HeightTintOptions, heightTint } from './terrain/height-tint.js';
export type { LandscapeOptions, RampStop, SunOptions, WaterOptions } from './terrain/landscape.js';
export { WorldView, type WorldViewOptions } from './world-view.js';

// For writing a projection.
export * from './toolkit.js';
