// The faces that give the ground of a world seen from the side its thickness.

import { packColour } from '../art/pixels.js';
import { DrawState } from '../gpu/draw-state.js';
import { QuadStyle } from '../gpu/quad-style.js';
import type { Face as Side } from '../maths/box.js';
import { Quad } from '../maths/quad.js';
import { clamp } from '../maths/vectors.js';
import { SOLID_SPRITE } from '../passes/sprite-materials.js';
import type { Face } from '../pop-up/shapes/faces.js';
import type { Sun } from '../scene/atmosphere.js';
import type { Frame } from '../scene/frame.js';
import type { Picked } from '../scene/picked.js';
import { PopUpScene } from '../scene/pop-up-scene.js';
import { type Stage, faceSun } from './stage.js';

/** The brightness of the faces without a sun. They show the art's edge again, so they must differ to be told from it. */
const SUNLESS: Readonly<Record<Side, number>> = { north: 0.92, east: 0.66, west: 0.74, south: 0.5, top: 1 };
/** The brightness of a face that the sun's light only grazes, and what it gains by facing the sun. */
const [GRAZED, SUN_LIGHT] = [0.74, 0.26];
const DARKEST = 0.2;

const quad = /* @__PURE__ */ new Quad();
const texels = /* @__PURE__ */ new Float64Array(16);
const style = /* @__PURE__ */ Object.assign(/* @__PURE__ */ new QuadStyle(), { corners: texels });
const state = /* @__PURE__ */ new DrawState(SOLID_SPRITE);
const shades: Record<Side, number> = /* @__PURE__ */ Object.assign({}, SUNLESS);
const toSun = { right: 0.5, up: 0.5 };

export function addFaces(frame: Frame, stage: Stage, sun: Sun | undefined): void {
  if (sun) shadeBy(sun);
  frame.list.precompile(state.set(SOLID_SPRITE, undefined, 'write', 'opaque'));
  forEachFace(frame, stage, sun ? addSunlitFace : addSunlessFace);
}

/** For a shadow map, to which each face adds what it covers. */
export function addFaceOutlines(frame: Frame, stage: Stage): void {
  frame.list.precompile(state.set(SOLID_SPRITE, undefined, 'none', 'add'));
  forEachFace(frame, stage, addSunlessFace);
}

/** The nearest face at a point of the screen. */
export function pickFace(frame: Frame, stage: Stage, x: number, y: number): Picked | undefined {
  let nearest: { depth: number; picked?: Picked } = { depth: Infinity };
  forEachFace(frame, stage, (_, face, column, row) => {
    const hit = quad.hit(x, y);
    if (!hit || hit.depth >= nearest.depth) return;
    const [a, b, , d] = face.corners;
    const along = (axis: number): number => a[axis]! + hit.u * (b[axis]! - a[axis]!) + hit.v * (d[axis]! - a[axis]!);
    nearest = { depth: hit.depth, picked: { x: along(0), y: along(1), z: along(2), column, row, face: sideOf(face) } };
  });
  return nearest.picked;
}

function shadeBy(sun: Sun): void {
  faceSun(sun, toSun);
  const gain = SUN_LIGHT * sun.strength;
  shades.north = clamp(GRAZED + gain * toSun.up, DARKEST, 1);
  shades.south = clamp(GRAZED - gain * toSun.up, DARKEST, 1);
  shades.east = clamp(GRAZED + gain * toSun.right, DARKEST, 1);
  shades.west = clamp(GRAZED - gain * toSun.right, DARKEST, 1);
}

/** Visits the faces of the ground that are in sight, with `quad` set to each. */
function forEachFace(
  frame: Frame,
  stage: Stage,
  visit: (frame: Frame, face: Face, column: number, row: number) => void,
): void {
  const { camera, textures } = frame;
  const popUp = textures.resource(PopUpScene);
  popUp.gather(camera, camera.centre.x, camera.centre.y);
  frame.isPoppingUp ||= popUp.isBehind;
  for (let index = 0; index < popUp.count; index++) {
    const { solids } = popUp.chunks[index]!;
    for (let next = 0; next < solids.length; next++) {
      const { faces, column, row } = solids[next]!;
      for (let last = 0; last < faces.length; last++) {
        const { corners } = faces[last]!;
        for (let corner = 0; corner < 4; corner++)
          for (let axis = 0; axis < 3; axis++) quad.corners[4 * corner + axis] = corners[corner]![axis]!;
        stage.project(camera, quad);
        if (camera.shows(quad) && quad.facesEye()) visit(frame, faces[last]!, column, row);
      }
    }
  }
}

function addSunlitFace(frame: Frame, face: Face): void {
  addFace(frame, face, shades);
}

function addSunlessFace(frame: Frame, face: Face): void {
  addFace(frame, face, SUNLESS);
}

function addFace({ list, textures }: Frame, face: Face, bySide: typeof SUNLESS): void {
  const region = textures.sprites.collage(face.picture);
  for (let corner = 0, at = 0; corner < 4; corner++, at += 4) {
    const numbers = face.corners[corner]!;
    texels[at] = region.x + numbers[3];
    texels[at + 1] = region.y + numbers[4];
    texels[at + 2] = numbers[0];
    texels[at + 3] = numbers[1];
  }
  // The topmost layer is the ground itself. Those under it may be a darkened back wall.
  const colour = packColour(face.picture.layers.at(-1)!.effective.tint.rgb, 1, bySide[sideOf(face)]);
  state.picture = region.page;
  list.addQuad(state, quad, style.tint(colour));
}

/** North is up, and the top faces the viewer. */
function sideOf({ corners }: Face): Side {
  if (corners[2][2] === 0) return 'top';
  const across = corners[1][0] - corners[0][0];
  const down = corners[1][1] - corners[0][1];
  if (Math.abs(across) >= Math.abs(down)) return across > 0 ? 'south' : 'north';
  return down > 0 ? 'west' : 'east';
}
