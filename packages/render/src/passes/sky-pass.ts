import type { ImageLayer } from '@tileprism/core';
import type { Texture } from 'pixi.js';
import { rollQuad } from '../camera/perspective.js';
import type { RenderCamera } from '../camera/render-camera.js';
import { COLOUR } from '../gpu/basic-materials.js';
import { DrawState, type Picture } from '../gpu/draw-state.js';
import { QuadStyle } from '../gpu/quad-style.js';
import { Quad } from '../maths/quad.js';
import { createRect, widen } from '../maths/rect.js';
import type { Frame } from '../scene/frame.js';
import type { RaisedScene } from '../scene/raised-scene.js';
import { addBackground, fillScreen, inAmbientLight } from './backdrop.js';
import { UNLIT_SPRITE } from './sprite-materials.js';

/** The slope above the horizon at which the sky reaches its full colour. */
const SKY_SLOPE = 0.4;
/** A panorama is a ring of at least this many flat strips, too many for a bend to show. */
const LEAST_STRIPS = 128;

const quad = new Quad();
const style = new QuadStyle();
const state = new DrawState(COLOUR);
/** Heights on the screen as it would be without the roll. */
const strip = { top: 0, bottom: 0 };
const texels = createRect();
const pictures = new WeakMap<Texture, Picture>();

/** Draws all that is behind the world: the sky to the horizon, and under that the colour of the distance. */
export function addSky(frame: Frame, { atmosphere, plainColour }: RaisedScene): void {
  const { camera, map } = frame;
  const { sky, haze, fogColour } = atmosphere;
  if (!atmosphere.hasSky) return addBackground(frame);
  if (atmosphere.isUnderWater) return fillScreen(frame, fogColour, fogColour);
  if (!atmosphere.hasHorizon) return fillScreen(frame, sky, haze);

  // Each strip reaches a pixel under the next, so that rounding leaves no gap along a rolled edge.
  const fullSky = camera.horizon - SKY_SLOPE * camera.focalLength;
  strip.top = -Infinity;
  strip.bottom = fullSky + 1;
  addStrip(frame, sky, sky);
  strip.top = fullSky;
  strip.bottom = camera.horizon;
  addStrip(frame, sky, haze);
  if (atmosphere.panorama) /* @__NOINLINE__ */ addPanorama(frame, atmosphere.panorama, atmosphere.panoramaRepeats);

  const height = camera.eye.z - map.elevation.lowest;
  const farEdge =
    camera.axisY + (camera.focalLength * (height / camera.far - Math.sin(camera.tilt))) / Math.cos(camera.tilt);
  const distance = atmosphere.hasFog ? haze : plainColour;
  strip.top = camera.horizon;
  strip.bottom = height > 0 && !camera.warp ? farEdge + 1 : Infinity;
  addStrip(frame, distance, distance);
}

function addStrip({ camera, list }: Frame, topColour: number, bottomColour: number): void {
  // However it is rolled, the screen stays within that reach of the middle.
  const { middleX, middleY, reach } = camera.safe;
  const top = Math.max(strip.top, middleY - reach);
  const bottom = Math.min(strip.bottom, middleY + reach);
  list.precompile(state.set(COLOUR, undefined, 'none', 'opaque'));
  if (bottom <= top) return;
  const isPlain = topColour === bottomColour;
  const { corners } = quad;
  quad.setRect(0, 0, 0, 0);
  corners[0] = corners[12] = middleX - reach;
  corners[4] = corners[8] = middleX + reach;
  corners[1] = corners[5] = isPlain ? top : strip.top;
  corners[9] = corners[13] = isPlain ? bottom : strip.bottom;
  rollQuad(camera, quad);
  list.addQuad(state, quad, style.tint(inAmbientLight(list, topColour), inAmbientLight(list, bottomColour)));
}

/** The picture's left edge is due east, and its pixels are square at the horizon. */
function addPanorama(frame: Frame, panorama: Texture | ImageLayer, repeats: number): void {
  const { camera, list } = frame;
  const { eye, far } = camera;
  const { corners } = quad;
  const picture = findPicture(frame, panorama);
  list.precompile(state.set(UNLIT_SPRITE, picture));
  if (!picture || isBelowHorizon(camera)) return;
  const perCopy = Math.ceil(LEAST_STRIPS / repeats);
  const strips = perCopy * repeats;
  const top = eye.z + (far * 2 * Math.PI * texels.height) / (texels.width * repeats);
  style.show(texels).tint(inAmbientLight(list, 0xffffff));
  for (let index = 0; index < strips; index++) {
    for (let corner = 0; corner < 4; corner++) {
      const angle = (2 * Math.PI * ((index + (corner === 1 || corner === 2 ? 1 : 0)) % strips)) / strips;
      corners[4 * corner] = eye.x + far * Math.cos(angle);
      corners[4 * corner + 1] = eye.y + far * Math.sin(angle);
      corners[4 * corner + 2] = corner < 2 ? top : eye.z;
    }
    camera.project(quad);
    style.left = texels.x + ((index % perCopy) * texels.width) / perCopy;
    style.right = style.left + texels.width / perCopy;
    if (camera.shows(quad)) list.addQuad(state, quad, style);
  }
}

/** Whether all the screen is, however it is rolled. */
function isBelowHorizon({ horizon, safe }: RenderCamera): boolean {
  return horizon < safe.middleY - safe.reach;
}

/** Also sets `texels` to the part of its texture that the panorama is. */
function findPicture({ textures }: Frame, panorama: Texture | ImageLayer): Picture | undefined {
  if ('kind' in panorama) {
    const image = textures.imageLayers.get(panorama);
    if (image) widen(image.part, 0, texels);
    return image?.texture;
  }
  if (panorama.destroyed || panorama.source.destroyed) return undefined;
  const { source, frame } = panorama;
  texels.x = frame.x * source.resolution;
  texels.y = frame.y * source.resolution;
  texels.width = frame.width * source.resolution;
  texels.height = frame.height * source.resolution;
  if (!pictures.has(panorama)) pictures.set(panorama, pictureOf(panorama));
  return pictures.get(panorama);
}

function pictureOf(texture: Texture): Picture {
  return { current: () => texture.source };
}
