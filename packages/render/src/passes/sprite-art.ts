import { Flip } from '@tileprism/core';
import type { QuadStyle } from '../gpu/quad-style.js';
import type { Sprite } from '../sprites/sprite.js';
import type { Region } from '../textures/picture-atlas.js';
import type { SpriteAtlas } from '../textures/sprite-atlas.js';

/** Gives a style the texels of a sprite's picture, and returns their region. There is none until a sheet has loaded. */
export function showPicture(style: QuadStyle, sprite: Sprite, atlas: SpriteAtlas): Region | undefined {
  const region = sprite.frame
    ? atlas.frame(sprite.frame, sprite.actor!.sprite!.sheet)
    : sprite.cutOut
      ? atlas.collage(sprite.cutOut.picture)
      : atlas.tile(sprite.id, sprite.flips);
  // The atlas holds tiles already flipped, but frames only upright.
  if (region) showPart(style, region, sprite, sprite.frame ? sprite.flips : 0);
  return region;
}

/** Shows the part of a region that a sprite is cropped to. */
export function showPart(
  style: QuadStyle,
  { x, y, width, height }: Region,
  { crop }: Sprite,
  flips: number,
): QuadStyle {
  style.left = x + width * (flips & Flip.horizontal ? crop.right : crop.left);
  style.right = x + width * (flips & Flip.horizontal ? crop.left : crop.right);
  style.top = y + height * (flips & Flip.vertical ? crop.bottom : crop.top);
  style.bottom = y + height * (flips & Flip.vertical ? crop.top : crop.bottom);
  return style;
}
