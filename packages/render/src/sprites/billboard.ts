import type { Point } from '@tileprism/core';
import type { RenderCamera } from '../camera/render-camera.js';
import type { Quad } from '../maths/quad.js';
import { ScratchPoint } from '../maths/vectors.js';
import type { Sprite } from './sprite.js';

const middle = new ScratchPoint();

/** Sets `quad` to a sprite's billboard, standing on its feet. False if it is behind the eye. */
export function standBillboard(camera: RenderCamera, quad: Quad, sprite: Sprite): boolean {
  if (camera.perspective) return /* @__NOINLINE__ */ standInPerspective(camera, quad, sprite);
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

/** Puts the picture's corner on a whole device pixel. */
function standOnPixels(camera: RenderCamera, quad: Quad, sprite: Sprite): void {
  const { x, y } = sprite;
  const { zoom, origin, layout, matrix } = camera;
  const { resolution } = camera.screen;
  const { corners } = quad;
  spreadBillboard(quad, sprite);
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

/**
 * The picture faces the eye, but has the depth of an upright plane at the near side of its ground. So it neither leans
 * into the wall behind it nor loses its edges to the wall beside it.
 */
function standInPerspective(camera: RenderCamera, quad: Quad, sprite: Sprite): boolean {
  const { corners } = quad;
  const { billboard, reach } = sprite;
  const { eye, ahead, near, matrix, roll, warp } = camera;
  const scale = warp ? billboard.worldScale * warp.spriteScale : billboard.worldScale;
  // From overhead, feet are on the southern edge of their ground.
  const south = warp ? reach * warp.plan : 0;
  projectFeet(camera, quad, sprite);
  const feetX = corners[0]! + south * matrix[4]!;
  const feetY = corners[1]! + south * matrix[5]!;
  const w = corners[3]! + south * matrix[7]!;
  if (w <= near) return false;

  const sinTilt = -matrix[11]!;
  const cosTilt = matrix[3]! * ahead.x + matrix[7]! * ahead.y;
  const forward = (sprite.x - eye.x) * ahead.x + (sprite.y + south - eye.y) * ahead.y;
  const below = eye.z - sprite.z;
  const plane = Math.max(forward - (reach - south), forward / 2);
  // From nearly overhead that plane is edge-on, so there the whole picture is as near as its top would be.
  const isEdgeOn = forward <= Math.max(below / 2, near);
  const top = Math.max(w - reach - billboard.height * billboard.worldScale * sinTilt, w / 2);
  const cos = (roll === 0 ? 1 : Math.cos(roll)) * camera.focalLength;
  const sin = (roll === 0 ? 0 : Math.sin(roll)) * camera.focalLength;
  spreadBillboard(quad, sprite);
  for (let at = 0; at < 16; at += 4) {
    const across = corners[at]! * scale;
    const down = corners[at + 1]! * scale;
    const slope = (below * cosTilt - forward * sinTilt + (warp ? down / warp.stretch : down)) / w;
    const nearness = isEdgeOn ? 1 / top : (cosTilt - slope * sinTilt) / plane;
    corners[at] = feetX + across * cos + down * sin;
    corners[at + 1] = feetY + down * cos - across * sin;
    corners[at + 2] = (1 - 2 * near * Math.max(nearness, 0)) * w;
    corners[at + 3] = w;
  }
  return true;
}
