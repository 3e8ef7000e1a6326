import type { RenderCamera } from '../camera/render-camera.js';
import { slidePicture } from '../camera/parallel.js';
import type { Quad } from '../maths/quad.js';
import type { Sun } from '../scene/atmosphere.js';

/**
 * Where a world seen from the side is seen from. The eye looks straight at the plane in which the actors move, so that
 * plane is exactly the flat picture, and a layer at any other depth is that picture scaled and moved.
 */
export interface StageView {
  /** From the eye to that plane, as a multiple of the height that the screen shows of it. */
  readonly distance: number;
  /** How far right of the safe area's middle, and how far above it, the eye is for each unit of that distance. */
  readonly right: number;
  readonly up: number;
}

/**
 * Sets `out` to where the sun looks at a stage from. East is right. It always stands in front, whether its heading is
 * north or south, as from behind it would leave all that shows in shadow.
 */
export function faceSun({ heading, altitude }: Sun, out: { right: number; up: number }): void {
  out.right = Math.cos(altitude) * Math.cos(heading);
  out.up = Math.sin(altitude);
}

/** The maths of one frame of such a view. Depths are in world pixels behind the actors. */
export class Stage {
  /** In world pixels. */
  readonly eye = { x: 0, y: 0, distance: 1 };
  readonly #home = { x: 0, y: 0, zoom: 1 };

  aim({ centre, zoom, safe }: RenderCamera, { distance, right, up }: StageView): this {
    const { eye } = this;
    const home = this.#home;
    home.x = centre.x;
    home.y = centre.y;
    home.zoom = zoom;
    eye.distance = (distance * safe.shorterSide) / zoom;
    eye.x = centre.x + right * eye.distance;
    eye.y = centre.y - up * eye.distance;
    return this;
  }

  /** Has the flat camera show the plane at a depth. 0 puts it back. */
  focus(camera: RenderCamera, depth: number): void {
    const { eye } = this;
    const home = this.#home;
    const spread = 1 + depth / eye.distance;
    camera.zoom = camera.matrix[0] = camera.matrix[5] = home.zoom / spread;
    camera.centre.x = depth === 0 ? home.x : eye.x + (home.x - eye.x) * spread;
    camera.centre.y = depth === 0 ? home.y : eye.y + (home.y - eye.y) * spread;
    slidePicture(camera, 0, 0);
  }

  /** Projects a quad whose corners hold an x, a y, and a z towards the viewer. All of it is behind any sprite. */
  project({ origin, zoom }: RenderCamera, { corners }: Quad): void {
    const { eye } = this;
    for (let at = 0; at < 16; at += 4) {
      const w = 1 - corners[at + 2]! / eye.distance;
      corners[at] = (origin.x + eye.x * zoom) * w + (corners[at]! - eye.x) * zoom;
      corners[at + 1] = (origin.y + eye.y * zoom) * w + (corners[at + 1]! - eye.y) * zoom;
      corners[at + 2] = w - NEAREST_FACE;
      corners[at + 3] = w;
    }
  }
}

/** Faces have depths from 1 less this up to 1. Sprites in a flat view have depths near 0. */
const NEAREST_FACE = 0.25;
