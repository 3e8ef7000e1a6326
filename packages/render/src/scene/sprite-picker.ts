import { Flip } from '@tileprism/core';
import { cutFrame } from '../art/frame-picture.js';
import { type Pixels, alphaOf, pixelAt } from '../art/pixels.js';
import { seesCorners } from '../camera/parallel.js';
import { FACES, createBox, pointOnFace } from '../maths/box.js';
import { Quad, type QuadHit } from '../maths/quad.js';
import { type WorldPoint, clamp, pointAlong, pointAtHeight } from '../maths/vectors.js';
import type { DepthSlices } from '../sprites/depth-slices.js';
import { isBackOfPanel, projectPanel, projectPicture } from '../sprites/sprite-quad.js';
import { type Sprite, boxOf } from '../sprites/sprite.js';
import type { Frame } from './frame.js';
import { LEAST_OPACITY, type Picked } from './picked.js';

/** Draws one point of the screen, as the passes would, and keeps what it drew last instead of a colour. */
export class SpritePicker {
  picked: Picked | null = null;
  /** The depth, as a `Quad` has it, of the nearest thing here that hides what comes later. */
  depth = Infinity;
  readonly #frame: Frame;
  readonly x: number;
  readonly y: number;
  readonly #quad = new Quad();
  readonly #box = createBox();
  readonly #slices: DepthSlices | undefined;

  /** @param slices For a view that has faces, which may hide a part of a sprite. */
  constructor(frame: Frame, x: number, y: number, slices?: DepthSlices) {
    this.#slices = slices;
    this.#frame = frame;
    this.x = x;
    this.y = y;
  }

  /** Tries the frame's sorted sprites, or a part of their order. The faded blocks among them have been tried as faces. */
  pickSprites(from = 0, to = this.#frame.sprites.count): void {
    const { sprites, order, count } = this.#frame.sprites;
    for (const sprite of sprites.slice(0, count)) if (sprite.isPanel) this.#pickPanel(sprite, 1);
    for (const index of order.subarray(from, to)) {
      const sprite = sprites[index]!;
      if (sprite.isPanel) this.#pickPanel(sprite, LEAST_OPACITY);
      else if (sprite.actor || sprite.layer) this.pickSprite(sprite);
    }
  }

  /** Tries a picture or an actor's box. What lies on the ground is part of the ground. */
  pickSprite(sprite: Sprite): void {
    if (sprite.fade < LEAST_OPACITY || sprite.lying) return;
    const { camera, textures } = this.#frame;
    const { frame, actor, flips } = sprite;
    if (!sprite.isPicture) {
      const box = boxOf(sprite, camera, this.#box);
      for (const face of FACES) {
        const hit = camera.projectFace(this.#quad, box, face) && this.#hit(sprite.revealed);
        if (hit) this.#pick(sprite, pointOnFace(box, face, hit.u, hit.v));
      }
      return;
    }

    const hit = this.#hitPicture(sprite);
    if (!hit) return;
    const image = frame && textures.images.ofFrame(frame, actor!.sprite!.sheet);
    const pixels = frame
      ? image && cutFrame(image, frame)
      : (sprite.cutOut?.picture.draw(textures.art, false) ?? textures.art.pixels(sprite.id, flips));
    const u = frame && flips & Flip.horizontal ? 1 - hit.u : hit.u;
    const v = frame && flips & Flip.vertical ? 1 - hit.v : hit.v;
    if (pixels && coverOf(pixels, sprite, u, v) > 0) this.#pick(sprite, this.#pointOnBillboard(sprite));
  }

  /** Its opaque texels hide what comes later, and are tried first. */
  #pickPanel(sprite: Sprite, leastCover: number): void {
    const { camera, textures } = this.#frame;
    const box = boxOf(sprite, camera, this.#box);
    const face = projectPanel(camera, this.#quad, box);
    const hit = face && this.#hit(false);
    if (!face || !hit) return;
    const pixels = textures.art.pixels(sprite.id, sprite.flips);
    const opacity = sprite.fade * sprite.opacity * sprite.layer!.effective.opacity;
    if (coverOf(pixels, sprite, isBackOfPanel(face) ? 1 - hit.u : hit.u, hit.v) * opacity < leastCover) return;
    if (leastCover === 1) this.depth = hit.depth;
    this.#pick(sprite, pointOnFace(box, face, hit.u, hit.v));
    this.picked = { ...this.picked!, face };
  }

  #hitPicture(sprite: Sprite): QuadHit | undefined {
    const { camera, map, sway } = this.#frame;
    if (!projectPicture(camera, this.#quad, sprite, map)) return undefined;
    const slices = this.depth < Infinity && seesCorners(camera) ? this.#slices : undefined;
    const parts = slices?.cut(camera, sprite, this.#quad) ? slices.quads.slice(0, slices.count) : undefined;
    for (const part of [...(parts ?? []), this.#quad]) sway?.bend(sprite, this.#quad, part);
    const hit = this.#hit(true);
    if (!hit || this.depth === Infinity) return hit;
    if (!parts) return this.#hit(sprite.revealed);
    const depths = parts.map((slice) => slice.hit(this.x, this.y)?.depth);
    return depths.some((depth) => depth !== undefined && depth <= this.depth) ? hit : undefined;
  }

  #hit(throughBlocks: boolean): QuadHit | undefined {
    const hit = this.#quad.hit(this.x, this.y);
    return hit && (throughBlocks || hit.depth <= this.depth) ? hit : undefined;
  }

  /** Where the ray passes the sprite's feet; from overhead, where it meets the sprite's level. */
  #pointOnBillboard({ x, y, z, billboard }: Sprite): WorldPoint {
    const { camera } = this.#frame;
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

  #pick({ x, y, sunk, actor, cutOut }: Sprite, point: WorldPoint): void {
    const { map, popped } = this.#frame;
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
function coverOf(pixels: Pixels, { crop: { left, top, right, bottom } }: Sprite, u: number, v: number): number {
  const x = Math.min((left + u * (right - left)) * pixels.width, pixels.width - 1);
  return alphaOf(pixelAt(pixels, x, Math.min((top + v * (bottom - top)) * pixels.height, pixels.height - 1))) / 255;
}
