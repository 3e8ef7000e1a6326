import type { Point } from '@tileprism/core';
import type { RenderCamera } from '../camera/render-camera.js';
import type { Quad } from '../maths/quad.js';
import { ScratchPoint } from '../maths/vectors.js';
import type { Sprite } from './sprite.js';

/** The strongest wind stretches a plant's diagonal by less than this. */
const SWAY_ROOM = 1.25;

const middle = new ScratchPoint();

/** Sets `quad` to a sprite's billboard, standing on its feet. False if it is behind the eye. */
export function standBillboard(camera: RenderCamera, quad: Quad, sprite: Sprite): boolean {
  spreadBillboard(quad, sprite);
  if (camera.perspective) return camera.standInPerspective!(camera, quad, sprite);
  /* @__NOINLINE__ */ standOnPixels(camera, quad, sprite);
  return true;
}

/** Sets `quad` to a sprite's billboard in a view without perspective, unrounded. */
export function standExactly(camera: RenderCamera, quad: Quad, sprite: Sprite): void {
  const { corners } = quad;
  projectFeet(camera, quad, sprite);
  const feetX = corners[0]!;
  const feetY = corners[1]! + (camera.overhead ? sprite.reach * camera.zoom : 0);
  const depth = corners[2]!;
  spreadBillboard(quad, sprite);
  for (let at = 0; at < 16; at += 4) {
    corners[at] = feetX + corners[at]! * camera.zoom;
    corners[at + 1] = feetY + corners[at + 1]! * camera.zoom;
    corners[at + 2] = depth;
    corners[at + 3] = 1;
  }
}

/** Sets the x and y of a quad's corners to those of a sprite's turned billboard, from its feet. */
export function spreadBillboard({ corners }: Quad, { billboard }: Sprite): void {
  const { x, y, rotation } = billboard;
  corners[0] = corners[12] = x;
  corners[4] = corners[8] = x + billboard.width;
  corners[1] = corners[5] = y;
  corners[9] = corners[13] = y + billboard.height;
  if (rotation === 0) return;
  const cos = Math.cos(rotation);
  const sin = Math.sin(rotation);
  for (let at = 0; at < 16; at += 4) {
    const across = corners[at]!;
    corners[at] = across * cos - corners[at + 1]! * sin;
    corners[at + 1] = across * sin + corners[at + 1]! * cos;
  }
}

/** Sets a sphere, as its x, y, z and radius, to one about a billboard's feet that holds it however it is turned or swayed. */
export function surround({ x, y, z, billboard }: Sprite, sphere: Float64Array): void {
  const across = Math.max(-billboard.x, billboard.x + billboard.width);
  const down = Math.max(-billboard.y, billboard.y + billboard.height);
  sphere[0] = x;
  sphere[1] = y;
  sphere[2] = z;
  sphere[3] = SWAY_ROOM * Math.sqrt(across * across + down * down) * billboard.worldScale;
}

/** Sets `out` to the level unit vector that runs to the right on screen. */
export function findRight({ ahead }: RenderCamera, out: ScratchPoint): void {
  const length = Math.sqrt(ahead.x * ahead.x + ahead.y * ahead.y) || 1;
  out.x = -ahead.y / length;
  out.y = ahead.x / length;
}

/**
 * Puts into a quad's corners the x, y and z of a sprite's billboard as it would stand in the world.
 * @param right The level unit vector along which its picture runs from left to right.
 */
export function standInWorld(quad: Quad, sprite: Sprite, right: Point): void {
  const { corners } = quad;
  const { worldScale } = sprite.billboard;
  spreadBillboard(quad, sprite);
  for (let at = 0; at < 16; at += 4) {
    const across = corners[at]! * worldScale;
    corners[at + 2] = sprite.z - corners[at + 1]! * worldScale;
    corners[at] = sprite.x + across * right.x;
    corners[at + 1] = sprite.y + across * right.y;
  }
}

function projectFeet(camera: RenderCamera, quad: Quad, { x, y, z }: Sprite): void {
  quad.corners[0] = x;
  quad.corners[1] = y;
  quad.corners[2] = z;
  camera.project(quad, 1);
}

/** Puts the corner of a spread billboard on a whole device pixel. */
function standOnPixels(camera: RenderCamera, quad: Quad, sprite: Sprite): void {
  const { x, y } = sprite;
  const { zoom, origin, layout, matrix } = camera;
  const { resolution } = camera.screen;
  const { corners } = quad;
  const firstX = corners[0]! * zoom;
  const firstY = corners[1]! * zoom;
  const feet = camera.overhead ? sprite.reach * zoom : 0;
  layout.project(sprite, middle);
  // The middle is snapped just as the camera is, so a followed actor keeps still on screen.
  const middleX = Math.floor(middle.x * zoom * resolution + 0.5);
  const middleY = Math.floor(middle.y * zoom * resolution + 0.5);
  // Halves round the other way here, or a picture of an odd size would gain half a pixel twice.
  const left = origin.x + (middleX - Math.floor(0.5 - firstX * resolution)) / resolution;
  const top = origin.y + (middleY - Math.floor(0.5 - (feet + firstY) * resolution)) / resolution;
  const depth = matrix[14]! + (x * matrix[2]! + y * matrix[6]!);
  for (let at = 0; at < 16; at += 4) {
    corners[at] = left + (corners[at]! * zoom - firstX);
    corners[at + 1] = top + (corners[at + 1]! * zoom - firstY);
    corners[at + 2] = depth;
    corners[at + 3] = 1;
  }
}
