export { loadMapImages } from './art/images.js';
export { type RegisterAssetsOptions, registerAssets } from './assets/assets.js';
export type { Camera } from './camera/camera.js';
export type { ChaseOptions } from './camera/chase.js';
export type { FirstPersonOptions } from './camera/first-person.js';
export { type FlyInput, type FlyOptions, fly } from './camera/fly.js';
export type { FollowOptions } from './camera/follower.js';
export type { Insets } from './camera/insets.js';
export type { Lens, ViewSize } from './camera/render-camera.js';
export type { ShakeOptions } from './camera/shaker.js';
export type { SteeringInput } from './camera/steering.js';
export { ambientOcclusion } from './effects/ambient-occlusion.js';
export { type BloomOptions, bloom } from './effects/bloom.js';
export type { ShaderUniforms } from './effects/custom/game-code.js';
export { type ShaderOptions, materialShader, pictureShader } from './effects/custom/game-shaders.js';
export { type TimeOfDay, setDaylight } from './effects/daylight/daylight.js';
export { type DepthOfFieldOptions, depthOfField } from './effects/depth-of-field.js';
export type { EffectOptions } from './effects/effect-options.js';
export { type FogOfWarOptions, setFogOfWar } from './effects/fog-of-war/set-fog-of-war.js';
export { type GradeOptions, grade } from './effects/grade.js';
export { lampShading } from './effects/lamp-shading.js';
export { miniature } from './effects/miniature.js';
export { type VignetteOptions, vignette } from './effects/vignette.js';
export { type SparksOptions, sparks } from './effects/weather/sparks.js';
export { type WeatherOptions, leaves, rain, snow } from './effects/weather/weather.js';
export { type WindOptions, wind } from './effects/weather/wind.js';
export { livingWater } from './effects/water/living-water.js';
export { type GlowingWindowsOptions, glowingWindows } from './effects/windows/glowing-windows.js';
export { type HeightTint, type HeightTintOptions, type LandscapeOptions, heightTint } from './flat/height-tint.js';
export type { Sampling } from './gpu/sampling.js';
export { editorBounds } from './layers/cells.js';
export type { Face } from './maths/box.js';
export type { Ray, WorldPoint } from './maths/vectors.js';
export {
  type Eye,
  type ParallelProjectionOptions,
  type PerspectiveProjectionOptions,
  parallelProjection,
  perspectiveProjection,
} from './projections/custom.js';
export { type FlatOptions, flat } from './projections/flat.js';
export { type IsometricOptions, isometric } from './projections/isometric.js';
export type { TabletopOptions } from './camera/tabletop.js';
export type { PopUpThing } from './layers/popped.js';
export { type DioramaOptions, diorama } from './projections/diorama.js';
export { type Mode7Options, mode7 } from './projections/mode7.js';
export type { HeroOptions, OutdoorsOptions, RaisedOptions } from './projections/options.js';
export { type RaycastOptions, raycast } from './projections/raycast.js';
export { type VoxelCameraOptions, type VoxelOptions, voxel } from './projections/voxel.js';
export type { Fog, Sky, SunOptions, WaterOptions } from './scene/atmosphere.js';
export type { Effect } from './scene/effect.js';
export type { Picked } from './scene/picked.js';
export type { Beyond } from './scene/raised-scene.js';
export type { FadeOptions } from './sprites/fading.js';
export type { RampStop } from './terrain/ramp.js';
export type { AttachOptions } from './view/attachments.js';
export { type CrossFadeOptions, crossFade } from './view/cross-fade.js';
export { DebugOverlay, type DebugOverlayOptions } from './view/debug-overlay.js';
export { type MorphOptions, morph } from './view/morph/morph.js';
export type { Projection } from './view/projection.js';
export { type RenderMapOptions, renderMap } from './view/render-map.js';
export type { SteerOptions } from './view/steer.js';
export { WorldView, type WorldViewOptions } from './view/world-view.js';
