// All that the built-in projections see and draw with, so that a user's can do whatever they do.

export { drawBackground, drawEditorPicture } from './drawing/editor-picture.js';
export type { FadeOptions } from './drawing/fading.js';
export { type Outdoors, type OutdoorsOptions, outdoors } from './drawing/outdoors.js';
export { type FaceVisitor, type RaisedWorldOptions, drawRaisedWorld } from './drawing/raised-world.js';
export type { Face } from './optics/faces.js';
export type { Billboard, Footing, Lens, Ray, ViewSize, WorldPoint } from './optics/lens.js';
export { type Layout, ParallelLens, type ParallelLensOptions } from './optics/parallel-lens.js';
export { PerspectiveLens, type PerspectiveLensOptions } from './optics/perspective-lens.js';
export type { Quad } from './optics/quad.js';
export type { Fog, Painter } from './painter.js';
export type { Projection, Scene, Sight } from './projection.js';
export { blockHeight, cellsUnder, editorBounds, requireRectangularCells } from './scene/cells.js';
export type { FigureChoice, FigureList, FoundFigures } from './scene/figure-list.js';
export type { Figure } from './scene/figure.js';
export type { Scenery } from './scene/scenery.js';
export { tallestBlock } from './scene/survey.js';
export type { TileRole } from './scene/tile-roles.js';
export { type SteeringInput, steerAhead, steerOnScreen } from './steering.js';
