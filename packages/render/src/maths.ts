// The half of the toolkit that needs no Pixi, so that a projection's maths can be tested in Node.

export { type ChaseLimits, type ChaseOptions, chaseFraming } from './camera/chase.js';
export { freeFraming } from './camera/free.js';
export type { Face } from './optics/faces.js';
export type { Billboard, Footing, Lens, Ray, ViewSize, WorldPoint } from './optics/lens.js';
export { type Layout, ParallelLens, type ParallelLensOptions } from './optics/parallel-lens.js';
export { PerspectiveLens, type PerspectiveLensOptions } from './optics/perspective-lens.js';
export type { Quad } from './optics/quad.js';
export type { Projection, Scene, Sight } from './projection.js';
export { editorBounds, requireRectangularCells } from './scene/cells.js';
export { keepEyeClear } from './scene/clear-eye.js';
export { ceilingOf, skylineOf, topOf } from './scene/columns.js';
export type { FaceVisitor } from './scene/face-search.js';
export { type SteeringInput, steerAhead, steerOnScreen } from './steering.js';
