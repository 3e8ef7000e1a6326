import type { Rect } from '@tileprism/core';
import type { Layout } from '../maths/layout.js';
import type { Quad } from '../maths/quad.js';
import { createRect } from '../maths/rect.js';
import type { Writable } from '../maths/vectors.js';
import type { RenderCamera } from './render-camera.js';

/** How a view without perspective shows the world. */
export interface ParallelView {
  readonly layout: Layout;
  /** Whether the picture counts as a plan, with nothing seen from the side. */
  readonly overhead: boolean;
  /** Whether it shows all ground as level, whatever its elevation. */
  readonly flattens: boolean;
  /** Whether it keeps to the map while the camera has no `bounds`. */
  readonly bounded: boolean;
  /** How many world pixels fit across the safe area's shorter side at a zoom of 1. Without it, each is a pixel of the screen. */
  readonly span?: number;
}

/** How far off screen, in world pixels, the feet of something visible may be and still get a depth. */
const DEPTH_MARGIN = 16_384;
/** Behind everything that stands. */
const GROUND_DEPTH = 0.999;

const onScreen = createRect();

/**
 * Sets up a camera whose `screen`, `centre` and `zoom` are set. Height goes straight up the screen and does not change
 * depth, so an upright picture has one depth all over.
 */
export function aimParallel(camera: RenderCamera, { layout, overhead, flattens }: ParallelView): void {
  const { screen, centre, zoom, matrix, ahead, toEye, towardsEye, eye } = camera;
  camera.perspective = false;
  camera.layout = layout;
  camera.overhead = overhead;
  camera.flattens = flattens;
  camera.far = Infinity;
  eye.x = eye.y = eye.z = 0;

  const perPixel = layout.heightScale / (layout.eastX * layout.southY - layout.eastY * layout.southX);
  toEye.x = -layout.southX * perPixel;
  toEye.y = layout.eastX * perPixel;
  towardsEye.x = Math.sign(toEye.x) | 0;
  towardsEye.y = Math.sign(toEye.y) | 0;
  // Depth counts both axes alike, however the layout slants, so that a square's two side corners are equally deep.
  const axes = Math.abs(towardsEye.x) + Math.abs(towardsEye.y);
  const depthRange = 2 * ((screen.width + screen.height) / zoom + DEPTH_MARGIN);
  ahead.x = overhead ? -layout.eastY : -towardsEye.x / axes;
  ahead.y = overhead ? -layout.southY : -towardsEye.y / axes;

  matrix.fill(0);
  matrix[0] = layout.eastX * zoom;
  matrix[1] = layout.eastY * zoom;
  matrix[2] = -towardsEye.x / axes / depthRange;
  matrix[4] = layout.southX * zoom;
  matrix[5] = layout.southY * zoom;
  matrix[6] = -towardsEye.y / axes / depthRange;
  matrix[9] = -layout.heightScale * zoom;
  matrix[14] = -(layout.worldX(centre.x, centre.y) * matrix[2] + layout.worldY(centre.x, centre.y) * matrix[6]);
  matrix[15] = 1;
  slidePicture(camera, 0, 0);
  layout.toWorld(windowOf(camera, onScreen), camera.area);
  camera.finishAiming();
}

/** Moves the picture by whole device pixels, for a layer with an offset or parallax. 0, 0 puts it back. */
export function slidePicture(camera: RenderCamera, screenX: number, screenY: number): void {
  const { safe, centre, zoom, origin, layout, matrix } = camera;
  origin.x = camera.snap(safe.middleX) - camera.snap(centre.x * zoom) + screenX;
  origin.y = camera.snap(safe.middleY) - camera.snap(centre.y * zoom) + screenY;
  matrix[12] = origin.x + layout.x * zoom;
  matrix[13] = origin.y + layout.y * zoom;
}

/** Sets `out` to the part of the picture that is on screen. */
export function windowOf({ origin, screen, zoom }: RenderCamera, out: Writable<Rect>): Rect {
  out.x = -origin.x / zoom;
  out.y = -origin.y / zoom;
  out.width = screen.width / zoom;
  out.height = screen.height / zoom;
  return out;
}

/** Puts a quad that lies on the lowest ground behind all that stands, which may reach below its own feet. */
export function sinkToGround(camera: RenderCamera, { corners }: Quad): void {
  if (!camera.perspective) corners[2] = corners[6] = corners[10] = corners[14] = GROUND_DEPTH;
}

/** Whether a camera sees boxes from a corner, as an isometric one does: a top and two sides. */
export function seesCorners({ perspective, overhead, towardsEye }: RenderCamera): boolean {
  return !perspective && !overhead && towardsEye.x !== 0 && towardsEye.y !== 0;
}

/** The screen pixels by which a step of one world pixel moves sideways, along the axis where that is less. */
export function leastStepOf({ zoom, layout }: RenderCamera): number {
  return zoom * Math.min(Math.abs(layout.eastX), Math.abs(layout.southX));
}
