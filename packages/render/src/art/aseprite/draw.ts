import { createContext } from '../canvas.js';
import type { ImagePlace } from '../image-place.js';
import { celPicture, measureCel } from './cel-picture.js';
import { type Cel, type Layer, type Sprite, readSprite, unsupported } from './sprite.js';

/** In the order of Aseprite's numbers. */
const BLEND_MODES: readonly GlobalCompositeOperation[] = [
  'source-over',
  'multiply',
  'screen',
  'overlay',
  'darken',
  'lighten',
  'color-dodge',
  'color-burn',
  'hard-light',
  'soft-light',
  'difference',
  'exclusion',
  'hue',
  'saturation',
  'color',
  'luminosity',
  'lighter',
];
/** Those that follow, which a canvas lacks. */
const OTHER_BLEND_MODES = ['Subtract', 'Divide'];
/** Of all cels and their tilesets together. */
const MOST_PIXELS = 16_384 * 8192;

/** Draws the visible layers of the first frame of an .aseprite file. */
export async function drawAseprite(
  bytes: Uint8Array<ArrayBuffer>,
  place: ImagePlace,
): Promise<OffscreenCanvasRenderingContext2D> {
  const sprite = readSprite(bytes, place);
  place.checkSize(sprite);
  const cels = drawableCels(sprite, place);
  const context = createContext(sprite.width, sprite.height);
  for (const cel of cels) {
    const picture = await celPicture(cel, sprite, place);
    const scratch = createContext(picture.width, picture.height);
    scratch.putImageData(picture, 0, 0);
    context.globalAlpha = cel.opacity * cel.layer.opacity;
    context.globalCompositeOperation = BLEND_MODES[cel.layer.blendMode]!;
    context.drawImage(scratch.canvas, cel.x, cel.y);
  }
  return context;
}

/** From the bottom to the top. Everything that can be refused unread is refused here, before any memory is taken. */
function drawableCels(sprite: Sprite, place: ImagePlace): Cel[] {
  const cels: Cel[] = [];
  let work = 0;
  for (const cel of sprite.cels) {
    checkBlending(cel.layer, sprite, place);
    const size = measureCel(cel, sprite, place);
    place.checkSize(size);
    work += size.work;
    if (size.width > 0 && size.height > 0) cels.push(cel);
  }
  if (work > MOST_PIXELS) {
    const limit = `${MOST_PIXELS.toLocaleString('en-GB')} pixels in all layers together`;
    throw place.error('limit-exceeded', `over the limit of ${limit}. Merge layers, or export a PNG.`);
  }
  return cels.toSorted((a, b) => a.order - b.order || a.zIndex - b.zIndex);
}

/** Cels go straight on to the picture, which is right unless flattening a group first would change it. */
function checkBlending(layer: Layer, { flattensGroups }: Sprite, place: ImagePlace): void {
  const { blendMode } = layer;
  if (blendMode >= BLEND_MODES.length) {
    throw unsupported(place, layer, `the blend mode ${OTHER_BLEND_MODES[blendMode - BLEND_MODES.length] ?? blendMode}`);
  }
  if (flattensGroups && layer.group && blendMode !== 0) throw unsupported(place, layer, 'a blend mode within a group');
  for (let group = layer.group; group; group = group.group) {
    if (group.opacity < 1 || group.blendMode !== 0) throw unsupported(place, group, 'a group opacity or blend mode');
  }
}
