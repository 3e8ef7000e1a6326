import { seesCorners } from '../camera/parallel.js';
import { pointOnFace } from '../maths/box.js';
import type { QuadHit } from '../maths/quad.js';
import type { DepthSlices } from '../sprites/depth-slices.js';
import { isBackOfPanel, projectPanel, projectPicture } from '../sprites/sprite-quad.js';
import { type Sprite, boxOf } from '../sprites/sprite.js';
import type { Frame } from './frame.js';
import { LEAST_OPACITY } from './picked.js';
import { SpritePicker, coverOf } from './sprite-picker.js';

/** Picks sprites in a view that has panels, and faces that may hide a part of a sprite. */
export class RaisedSpritePicker extends SpritePicker {
  readonly #slices: DepthSlices;

  constructor(frame: Frame, x: number, y: number, slices: DepthSlices) {
    super(frame, x, y);
    this.#slices = slices;
  }

  /** The faded blocks among them have been tried as faces. */
  override pickSprites(): void {
    const { sprites, order, count } = this.frame.sprites;
    for (const sprite of sprites.slice(0, count)) if (sprite.isPanel) this.#pickPanel(sprite, 1);
    for (const index of order.subarray(0, count)) {
      const sprite = sprites[index]!;
      if (sprite.isPanel) this.#pickPanel(sprite, LEAST_OPACITY);
      else if (sprite.actor || sprite.layer) this.pickSprite(sprite);
    }
  }

  protected override hitPicture(sprite: Sprite): QuadHit | undefined {
    const { camera, map, sway } = this.frame;
    const slices = this.#slices;
    if (!projectPicture(camera, this.quad, sprite, map)) return undefined;
    const isCut = this.depth < Infinity && seesCorners(camera) && slices.cut(camera, sprite, this.quad);
    const parts = isCut ? slices.quads.slice(0, slices.count) : [];
    for (const part of [...parts, this.quad]) sway?.bend(sprite, this.quad, part);
    const hit = this.hit(true);
    if (!hit || this.depth === Infinity) return hit;
    if (!isCut) return this.hit(sprite.revealed);
    const depths = parts.map((slice) => slice.hit(this.x, this.y)?.depth);
    return depths.some((depth) => depth !== undefined && depth <= this.depth) ? hit : undefined;
  }

  /** Its opaque texels hide what comes later, and are tried first. */
  #pickPanel(sprite: Sprite, leastCover: number): void {
    const { camera, textures } = this.frame;
    const box = boxOf(sprite, camera, this.box);
    const face = projectPanel(camera, this.quad, box);
    const hit = face && this.hit(false);
    if (!face || !hit) return;
    const pixels = textures.art.pixels(sprite.id, sprite.flips);
    const opacity = sprite.fade * sprite.opacity * sprite.layer!.effective.opacity;
    if (coverOf(pixels, sprite, isBackOfPanel(face) ? 1 - hit.u : hit.u, hit.v) * opacity < leastCover) return;
    if (leastCover === 1) this.depth = hit.depth;
    this.pick(sprite, pointOnFace(box, face, hit.u, hit.v));
    this.picked = { ...this.picked!, face };
  }
}
