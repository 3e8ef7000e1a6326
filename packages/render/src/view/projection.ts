import type { TileMap } from '@tileprism/core';
import type { CameraRule } from '../camera/eye.js';
import type { StageView } from '../flat/stage.js';
import type { Pipeline } from '../scene/frame.js';
import type { SceneSettings } from '../scene/raised-scene.js';

/**
 * A way to look at a world: a rule for the camera, and settings for drawing. It owns nothing on the GPU, so one can
 * serve many views and needs no destroying. Make your own with {@link parallelProjection} or
 * {@link perspectiveProjection}.
 *
 * A projection either shows the editor's picture, as {@link flat} describes, or is a raised view, as
 * {@link RaisedOptions} describes. In their options a cell, as a length, is the map's tile height, and angles are in
 * radians.
 *
 * In every projection:
 *
 * - Marks are not drawn. Nor are the text and shapes of object layers, though solid shapes rise in raised views.
 * - The ground holds 200 visible tile layers. In raised views, an isometric layer whose art overlaps its neighbours
 *   counts as seven.
 * - A cell is at most 2,048 pixels a side, or a quarter of the GPU's texture size if that is less. Tilesets may be
 *   larger than the GPU's textures.
 * - A new tile layer compiles a shader if it brings a blend mode, or if the number drawn together passes a multiple of
 *   four.
 */
export interface Projection {
  /** Such as `'flat'` or `'diorama'`. Error messages use it. */
  readonly name: string;
  /** Tells a projection from any other object that has a name. */
  readonly isProjection: true;
  /** @internal Called for every frame and every question put to a view. It throws for a map that it cannot show. */
  readonly aim: CameraRule;
  /** @internal */
  pipelineFor(map: TileMap): Pipeline;
  /** @internal What a raised view chooses of the scene, for a morph to draw through its own camera. */
  readonly scene?: SceneSettings;
  /** @internal Where it looks from at a world that is seen from the side. */
  readonly sideOn?: StageView;
  /** @internal Whether the eye is the hero's, and so turns with it. */
  readonly isFirstPerson?: boolean;
  /** @internal Whether the eye faces one way however the camera turns. */
  readonly keepsHeading?: boolean;
}
