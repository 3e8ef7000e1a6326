// All that the built-in projections see and draw with, so that a user's can do whatever they do.

export { type EditorPictureOptions, drawBackground, drawEditorPicture } from './drawing/editor-picture.js';
export type { FadeOptions } from './drawing/fading.js';
export { type Beyond, type Outdoors, type OutdoorsOptions, type SkyOptions, outdoors } from './drawing/outdoors.js';
export {
  type FigureOptions,
  type LiftOptions,
  type RaisedWorldOptions,
  drawBlocks,
  drawFigures,
  drawRaisedWorld,
} from './drawing/raised-world.js';
export * from './maths.js';
export type { Painter } from './painter.js';
export type { FigureChoice, FigureList, FoundFigures, Lift } from './scene/figure-list.js';
export type { Figure } from './scene/figure.js';
export type { Scenery } from './scene/scenery.js';
export type { TileRole } from './scene/tile-roles.js';
export type { HeightTint } from './terrain/height-tint.js';
export { type Terrain, type TerrainOptions, terrain } from './terrain/terrain.js';
