import type { Rect } from '@tileprism/core';
import type { DrawContext } from '../../gpu/draw-context.js';
import { DrawList } from '../../gpu/draw-list.js';
import { DrawState } from '../../gpu/draw-state.js';
import { QuadStyle } from '../../gpu/quad-style.js';
import { FACES, createBox, placeFace } from '../../maths/box.js';
import { Quad } from '../../maths/quad.js';
import { ScratchPoint } from '../../maths/vectors.js';
import type { Frame } from '../../scene/frame.js';
import { standInWorld, surround } from '../../sprites/billboard.js';
import { type Sprite, boxOf } from '../../sprites/sprite.js';
import type { Region } from '../../textures/picture-atlas.js';
import { LayerLook } from '../layer-look.js';
import { showPart, showPicture } from '../sprite-art.js';
import { WORLD, anchor } from '../world-material.js';
import { SPRITE_CASTER } from './caster-materials.js';
import { type CopyVisitor, forEachCopyUnder } from './copies-under.js';
import type { HeightWindow } from './height-window.js';

/** What is more see-through than this casts no shadow. */
const LEAST_OPACITY = 0.5;
/** In cells. A billboard faces the eye, and so may show while the upright plane that takes its shadows is out of sight. */
const SIGHT_MARGIN = 1;

/** Sprites as they cast shadows: a picture stands on its feet and faces the sun, and boxes and panels are as they are. */
export class SpriteCasters implements CopyVisitor {
  readonly #list = new DrawList();
  readonly #quad = new Quad();
  readonly #style = new QuadStyle();
  readonly #state = new DrawState(SPRITE_CASTER);
  readonly #box = createBox();
  readonly #look = new LayerLook();
  readonly #right = new ScratchPoint();
  readonly #sphere = new Float64Array(4);
  #window: HeightWindow | undefined;

  /** Finds those that stand in a window's rays below a height. Call it while a frame is being recorded. */
  gather(frame: Frame, window: HeightWindow, height: number): void {
    const { heading } = frame.scene!.atmosphere.sun!;
    // Its right is never in the west, so that from the south its shadow is not its mirror image.
    const side = Math.sin(heading) < 0 ? -1 : 1;
    this.#right.x = side * Math.sin(heading);
    this.#right.y = -side * Math.cos(heading);
    this.#window = window;
    this.#look.forget();
    this.#list.clear();
    this.#list.precompile(this.#state.set(SPRITE_CASTER));
    forEachCopyUnder(frame, window.reachBelow(height), this);
  }

  visitCopy(frame: Frame, area: Rect): void {
    frame.scene!.gatherSpritesIn(frame, area);
    const { sprites, count } = frame.sprites;
    for (let index = 0; index < count; index++) {
      const sprite = sprites[index]!;
      if (!this.#mayShadowSight(frame, sprite)) continue;
      const look = sprite.layer && this.#look.of(sprite.layer);
      // A layer with a blend mode holds light or shade, and no things.
      const isBody = !sprite.lying && (sprite.layer?.blendMode ?? 'normal') === 'normal';
      if (isBody && sprite.opacity * (look ? look.alpha : 1) >= LEAST_OPACITY) this.#add(frame, sprite);
    }
  }

  draw(context: DrawContext, matrix: Float32Array): void {
    WORLD.uCamera.set(matrix);
    this.#list.draw(context);
  }

  destroy(): void {
    this.#list.destroy();
  }

  /** False only if a sprite's shadow is out of sight all the way down to the lowest ground. */
  #mayShadowSight({ camera, map }: Frame, sprite: Sprite): boolean {
    const { slantX, slantY, bottom } = this.#window!;
    const box = boxOf(sprite, camera, this.#box);
    let margin = SIGHT_MARGIN * map.grid.cellHeight;
    if (sprite.isPicture) {
      surround(sprite, this.#sphere);
      box.top = sprite.z + this.#sphere[3]!;
      margin += this.#sphere[3]!;
    }
    const east = slantX * (box.top - bottom);
    const south = slantY * (box.top - bottom);
    box.x += Math.min(east, 0) - margin;
    box.y += Math.min(south, 0) - margin;
    box.width += Math.abs(east) + 2 * margin;
    box.height += Math.abs(south) + 2 * margin;
    box.bottom = bottom;
    return camera.seesBox(box);
  }

  #add(frame: Frame, sprite: Sprite): void {
    const { sprites: atlas } = frame.textures;
    if (sprite.isPicture) {
      const region = showPicture(this.#style, sprite, atlas);
      standInWorld(this.#quad, sprite, this.#right);
      frame.sway?.bend(sprite, this.#quad, this.#quad, this.#right);
      if (region) this.#addQuad(frame, region);
      return;
    }
    const box = boxOf(sprite, frame.camera, this.#box);
    const region = sprite.isPanel ? atlas.tile(sprite.id, sprite.flips) : atlas.white();
    showPart(this.#style, region, sprite, 0);
    for (let index = 0; index < FACES.length; index++) {
      if (sprite.isPanel && FACES[index] !== (box.width === 0 ? 'west' : 'south')) continue;
      placeFace(this.#quad, box, FACES[index]!);
      this.#addQuad(frame, region);
    }
  }

  #addQuad({ camera: { shift } }: Frame, { page }: Region): void {
    const { corners } = this.#quad;
    for (let at = 0; at < 16; at += 4) {
      corners[at]! += shift.x - anchor.x;
      corners[at + 1]! += shift.y - anchor.y;
      corners[at + 2]! -= anchor.z;
      corners[at + 3] = 1;
    }
    this.#list.addQuad(this.#state.set(SPRITE_CASTER, page, 'write', 'opaque'), this.#quad, this.#style);
  }
}
