import { Flip } from '@tileprism/core';
import { cutFrame } from '../art/frame-picture.js';
import { type Pixels, alphaOf, pixelAt } from '../art/pixels.js';
import { FACES, createBox, pointOnFace } from '../maths/box.js';
import { Quad, type QuadHit } from '../maths/quad.js';
import { type WorldPoint, clamp, pointAlong, pointAtHeight } from '../maths/vectors.js';
import { projectPicture } from '../sprites/sprite-quad.js';
import { type Sprite, boxOf } from '../sprites/sprite.js';
import type { Frame } from './frame.js';
import { LEAST_OPACITY, type Picked } from './picked.js';

/** Draws one point of the screen, as the passes would, and keeps what it drew last instead of a colour. */
export class SpritePicker {
  picked: Picked | null = null;
  /** The depth, as a `Quad` has it, of the nearest thing here that hides what comes later. */
  depth = Infinity;
  protected readonly frame: Frame;
  readonly x: number;
  readonly y: number;
  protected readonly quad = new Quad();
  protected readonly box = createBox();

  constructor(frame: Frame, x: number, y: number) {
    this.frame = frame;
    this.x = x;
    this.y = y;
  }

  /** Tries the frame's sorted sprites, or a part of their order. */
  pickSprites(from = 0, to = this.frame.sprites.count): void {
    const { sprites, order } = this.frame.sprites;
    for (const index of order.subarray(from, to)) this.pickSprite(sprites[index]!);
  }

  /** Tries a picture or an actor's box. What lies on the ground is part of the ground. */
  pickSprite(sprite: Sprite): void {
    if (sprite.fade < LEAST_OPACITY || sprite.lying) return;
    const { camera, textures } = this.frame;
    const { frame, actor, flips } = sprite;
    if (!sprite.isPicture) {
      const box = boxOf(sprite, camera, this.box);
      for (const face of FACES) {
        const hit = camera.projectFace(this.quad, box, face) && this.hit(sprite.revealed);
        if (hit) this.pick(sprite, pointOnFace(box, face, hit.u, hit.v));
      }
      return;
    }

    const hit = this.hitPicture(sprite);
    if (!hit) return;
    const image = frame && textures.images.ofFrame(frame, actor!.sprite!.sheet);
    const pixels = frame
      ? image && cutFrame(image, frame)
      : (sprite.cutOut?.picture.draw(textures.art, false) ?? textures.art.pixels(sprite.id, flips));
    const u = frame && flips & Flip.horizontal ? 1 - hit.u : hit.u;
    const v = frame && flips & Flip.vertical ? 1 - hit.v : hit.v;
    if (pixels && coverOf(pixels, sprite, u, v) > 0) this.pick(sprite, this.#pointOnBillboard(sprite));
  }

  /** Where the point meets a sprite's picture. */
  protected hitPicture(sprite: Sprite): QuadHit | undefined {
    const { camera, map, sway } = this.frame;
    if (!projectPicture(camera, this.quad, sprite, map)) return undefined;
    sway?.bend(sprite, this.quad, this.quad);
    return this.hit(true);
  }

  protected hit(throughBlocks: boolean): QuadHit | undefined {
    const hit = this.quad.hit(this.x, this.y);
    return hit && (throughBlocks || hit.depth <= this.depth) ? hit : undefined;
  }

  /** Where the ray passes the sprite's feet; from overhead, where it meets the sprite's level. */
  #pointOnBillboard({ x, y, z, billboard }: Sprite): WorldPoint {
    const { camera } = this.frame;
    const ray = camera.ray(this.x, this.y);
    const { origin, direction } = ray;
    if (camera.overhead) return pointAtHeight(ray, z);
    const towards = (x - origin.x) * direction.x + (y - origin.y) * direction.y;
    const across = direction.x ** 2 + direction.y ** 2;
    const nearest = pointAlong(ray, across > 0 ? towards / across : 0);
    if (direction.z ** 2 <= across) return nearest;
    // A steep ray passes the feet far above the sprite, or far under it.
    return pointAtHeight(ray, clamp(nearest.z, z, z + billboard.height * billboard.worldScale));
  }

  protected pick({ x, y, sunk, actor, cutOut }: Sprite, point: WorldPoint): void {
    const { map, popped } = this.frame;
    const thing = cutOut?.address && popped?.thingOf(cutOut.address);
    this.picked = {
      ...point,
      z: point.z + sunk,
      ...map.grid.worldToCell(x, y),
      ...(actor && { actor }),
      ...(thing && { thing }),
    };
  }
}

/** How opaque a sprite's picture is at shares across and down the part of it that shows. */
export function coverOf(pixels: Pixels, { crop: { left, top, right, bottom } }: Sprite, u: number, v: number): number {
  const x = Math.min((left + u * (right - left)) * pixels.width, pixels.width - 1);
  return alphaOf(pixelAt(pixels, x, Math.min((top + v * (bottom - top)) * pixels.height, pixels.height - 1))) / 255;
}
