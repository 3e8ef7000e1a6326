import type { ImageLayer, Rect } from '@tileprism/core';
import type { Texture } from 'pixi.js';
import type { DrawList, Material, OwnMaterial } from '../gpu/draw-list.js';
import { BACKDROP, Finish } from '../gpu/finish.js';
import type { GpuPainter } from '../gpu/gpu-painter.js';
import { dimmed } from '../gpu/lighting.js';
import { Skin } from '../gpu/skin.js';
import { SWATCH } from '../gpu/surfaces.js';
import type { PerspectiveLens } from '../optics/perspective-lens.js';
import { Quad } from '../optics/quad.js';

/** A panorama is a ring of at least this many flat strips, too many for a bend to show. */
const LEAST_STRIPS = 128;

const quad = new Quad();
const skin = new Skin();

export function paintSky(
  list: DrawList,
  lens: PerspectiveLens,
  top: number,
  bottom: number,
  topColour: number,
  bottomColour: number,
): void {
  const { width, height } = lens.screen;
  // However it is rolled, the screen stays within this of its middle.
  const reach = Math.hypot(width, height) / 2;
  const isPlain = topColour === bottomColour;
  const from = isPlain ? Math.max(top, height / 2 - reach) : top;
  const to = isPlain ? Math.min(bottom, height / 2 + reach) : bottom;
  if (Math.min(to, height / 2 + reach) <= Math.max(from, height / 2 - reach)) return;
  quad.setRect(width / 2 - reach, from, width / 2 + reach, to);
  for (let corner = 0; corner < 4; corner++) lens.rollCorner(quad, corner);
  list.addQuad('plain', BACKDROP | Finish.opaque, quad, skin.tint(dimmed(list, topColour), dimmed(list, bottomColour)));
}

/** The picture's left edge is due east, and its pixels are square at the horizon. */
export function paintPanorama(
  painter: GpuPainter,
  lens: PerspectiveLens,
  picture: Texture | ImageLayer,
  repeats: number,
): void {
  const found = materialOf(painter, picture);
  if (!found) return;
  const { material, part } = found;
  const { eye, far, screen } = lens;
  const perCopy = Math.ceil(LEAST_STRIPS / repeats);
  const strips = perCopy * repeats;
  const top = eye.z + (far * 2 * Math.PI * part.height) / (part.width * repeats);
  skin.tint(dimmed(painter.list, 0xffffff)).cells = 0;
  for (let strip = 0; strip < strips; strip++) {
    for (let corner = 0; corner < 4; corner++) {
      const angle = (2 * Math.PI * ((strip + ((corner ^ (corner >> 1)) & 1)) % strips)) / strips;
      lens.project(
        quad,
        corner,
        eye.x + far * Math.cos(angle),
        eye.y + far * Math.sin(angle),
        corner < 2 ? top : eye.z,
      );
    }
    if (quad.isOffScreen(screen.width, screen.height)) continue;
    const left = part.x + ((strip % perCopy) * part.width) / perCopy;
    skin.map(left, part.y, left + part.width / perCopy, part.y + part.height);
    painter.list.addQuad(material, BACKDROP, quad, skin);
  }
}

function materialOf(
  { textures }: GpuPainter,
  picture: Texture | ImageLayer,
): { material: Material; part: Rect } | undefined {
  if ('kind' in picture) {
    const backdrop = textures.backdrops.get(picture);
    return backdrop && { material: backdrop.texture, part: backdrop.part };
  }
  if (picture.destroyed || picture.source.destroyed) return undefined;
  const { source, frame } = picture;
  const material: OwnMaterial = {
    bind(calls) {
      calls.bindPicture(source);
      return { surface: SWATCH };
    },
  };
  const scale = source.resolution;
  return {
    material,
    part: { x: frame.x * scale, y: frame.y * scale, width: frame.width * scale, height: frame.height * scale },
  };
}
