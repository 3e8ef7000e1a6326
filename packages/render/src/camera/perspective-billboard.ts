import { Quad } from '../maths/quad.js';
import type { RenderCamera, Standing } from './render-camera.js';

const feet = /* @__PURE__ */ new Quad();

/**
 * Stands up a billboard whose corners `quad` holds, in its own pixels from its feet. False if it is behind the eye.
 *
 * The picture faces the eye, but has the depth of an upright plane at the near side of its ground. So it neither leans
 * into the wall behind it nor loses its edges to the wall beside it.
 */
export function standInPerspective(camera: RenderCamera, quad: Quad, sprite: Standing): boolean {
  const { corners } = quad;
  const { billboard, reach } = sprite;
  const { eye, ahead, near, matrix, roll, warp } = camera;
  const scale = warp ? billboard.worldScale * warp.spriteScale : billboard.worldScale;
  // From overhead, feet are on the southern edge of their ground.
  const south = warp ? reach * warp.plan : 0;
  feet.corners[0] = sprite.x;
  feet.corners[1] = sprite.y;
  feet.corners[2] = sprite.z;
  camera.project(feet, 1);
  const feetX = feet.corners[0] + south * matrix[4]!;
  const feetY = feet.corners[1] + south * matrix[5]!;
  const w = feet.corners[3]! + south * matrix[7]!;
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
