import { Flip, type Layer, type TileMap } from '@tileprism/core';
import { packColour } from '../art/pixels.js';
import { seesCorners } from '../camera/parallel.js';
import { type DepthMode, DrawState } from '../gpu/draw-state.js';
import type { Material } from '../gpu/material.js';
import { QuadMode, QuadStyle } from '../gpu/quad-style.js';
import { hasSlantedArt } from '../layers/tile-roles.js';
import { type Box, FACES, type Face, OUTWARD, createBox, placeFace } from '../maths/box.js';
import { Quad } from '../maths/quad.js';
import { clamp } from '../maths/vectors.js';
import type { Frame } from '../scene/frame.js';
import { LIGHT_OFFSET, levelOfSprite } from '../scene/light-levels.js';
import type { DepthSlices } from '../sprites/depth-slices.js';
import { projectShadow } from '../sprites/shadow.js';
import {
  fallsBetweenPixels,
  isBackOfPanel,
  layOnGround,
  projectPanel,
  projectPicture,
} from '../sprites/sprite-quad.js';
import { type Sprite, boxOf } from '../sprites/sprite.js';
import type { MapTextures } from '../textures/map-textures.js';
import { showPart, showPicture } from './sprite-art.js';
import { INTERLOCKING_SPRITE, SOLID_SPRITE, SPRITE } from './sprite-materials.js';
import { LayerLook } from './layer-look.js';

/** Draws the faded blocks among the sprites. */
export interface BlockPass {
  addBlock(frame: Frame, block: Sprite): void;
}

const WHITE = 0xffffff;
/** In world pixels. A box that touches a wall has its depths moved in by this, or rounding would decide which shows. */
const CLEARANCE = 0.25;

/** Adds sprites to a frame's draw list. The views of a map share one. */
export class SpritePass {
  /** Set while sprites are among faces. If those are seen from a corner, it cuts the sprites into slices of depth. */
  slices: DepthSlices | undefined;
  readonly #textures: MapTextures;
  readonly #material: Material;
  readonly #quad = new Quad();
  readonly #probe = new Quad();
  readonly #style = new QuadStyle();
  readonly #state = new DrawState(SPRITE);
  readonly #box = createBox();
  readonly #core = createBox();
  readonly #look = new LayerLook();

  constructor(textures: MapTextures) {
    this.#textures = textures;
    this.#material = spriteMaterialOf(textures.map);
  }

  nextFrame(): void {
    this.#look.forget();
  }

  /** Has the shaders of all sprites compiled, whichever are in sight. */
  precompile({ list, map }: Frame, hasPanels: boolean): void {
    list.precompile(this.#state.set(this.#material));
    if (hasPanels) list.precompile(this.#state.set(SOLID_SPRITE));
    for (let index = 0; index < map.layers.length; index++) {
      const { blendMode, effective } = map.layers[index]!;
      if (blendMode !== 'normal' && effective.visible)
        list.precompile(this.#state.set(this.#material, undefined, 'none', blendMode));
    }
  }

  /** Adds the frame's sorted sprites: the opaque parts of panels, then shadows, then all from far to near. */
  addSprites(frame: Frame, blocks?: BlockPass): void {
    const { list } = frame;
    const { sprites, count, order, hasPanels, hasShadows } = frame.sprites;
    if (hasPanels) {
      for (let index = 0; index < count; index++)
        if (sprites[index]!.isPanel) this.#addPanel(frame, sprites[index]!, true);
    }
    if (hasShadows) {
      for (let index = 0; index < count; index++)
        if (!sprites[index]!.isPerched) this.#addShadow(frame, sprites[index]!);
    }
    // A crowd is read far faster in the order in which it lies in memory, so only the quads' indices are sorted.
    list.beginGroups(count);
    for (let index = 0; index < count; index++) {
      const sprite = sprites[index]!;
      if (sprite.isPerched) this.#addShadow(frame, sprite);
      if (sprite.isPanel) this.#addPanel(frame, sprite, false);
      else if (sprite.actor || sprite.layer) this.addSprite(frame, sprite, sprite.revealed ? 'none' : 'test');
      else blocks?.addBlock(frame, sprite);
      list.endGroup(index);
    }
    list.arrangeGroups(order, count);
    list.level = 0;
  }

  /** Adds the sprites of the editor's picture from one place in their order up to another. */
  addRange(frame: Frame, from: number, to: number): void {
    const { sprites, order } = frame.sprites;
    for (let place = from; place < to; place++) {
      if (!sprites[order[place]!]!.isPerched) this.#addShadow(frame, sprites[order[place]!]!);
    }
    for (let place = from; place < to; place++) {
      const sprite = sprites[order[place]!]!;
      if (sprite.isPerched) this.#addShadow(frame, sprite);
      this.addSprite(frame, sprite, 'test');
    }
  }

  /** Adds a picture, or an actor's box. It leaves the list at the sprite's level of light. */
  addSprite(frame: Frame, sprite: Sprite, depth: DepthMode): void {
    if (sprite.fade === 0) return;
    const { camera, list, map } = frame;
    const { layer } = sprite;
    const style = this.#style;
    if (list.hasLevels) list.level = levelOfSprite(frame, sprite);
    if (list.light && sprite.lying) {
      layOnGround(this.#quad, sprite, map.grid, false);
      style.lightUnder(this.#quad.corners);
    } else if (list.light) {
      style.lightAt(sprite);
    }
    if (!sprite.isPicture) return this.#addBox(frame, sprite, depth);
    if (!projectPicture(camera, this.#quad, sprite, map)) return;
    const region = showPicture(style, sprite, this.#textures.sprites);
    if (!region) return;
    frame.surfaceQuads?.describePicture(sprite);
    const opacity = sprite.opacity * sprite.fade;
    const look = layer && this.#look.of(layer);
    if (look) style.tint(packColour(look.rgb, clamp(look.alpha * opacity, 0, 1)));
    else style.tint(sprite.tint === WHITE && opacity === 1 ? -1 : packColour(sprite.tint, opacity));
    style.mode = sprite.isBlock && fallsBetweenPixels(camera) ? QuadMode.interlocking : QuadMode.plain;
    const state = this.#state.set(this.#material, region.page, depth, layer?.blendMode);
    if (this.slices && seesCorners(camera) && this.slices.cut(camera, sprite, this.#quad))
      return this.#addSlices(frame, sprite, this.slices);
    frame.sway?.bend(sprite, this.#quad, this.#quad);
    list.addQuad(state, this.#quad, style);
  }

  destroy(): void {}

  #addShadow(frame: Frame, sprite: Sprite): void {
    const { camera, sprites, list, world } = frame;
    if (sprite.shadow === 0 || sprite.fade === 0) return;
    if (
      !(
        /* @__NOINLINE__ */ projectShadow(
          camera,
          this.#quad,
          sprite,
          sprites.tops,
          world.gravityZ > 0,
          frame.scene?.terrain !== undefined,
        )
      )
    )
      return;
    if (list.hasLevels) list.level = levelOfSprite(frame, sprite);
    const region = this.#textures.sprites.shadow();
    const style = this.#style
      .show(region)
      .tint(packColour(WHITE, sprite.opacity * sprite.shadow * sprite.fade))
      .lightAt(sprite);
    style.mode = QuadMode.plain;
    frame.surfaceQuads?.describeShadow(sprite);
    list.addQuad(this.#state.set(this.#material, region.page, 'test'), this.#quad, style);
  }

  #addBox({ camera, list, shading, surfaceQuads }: Frame, sprite: Sprite, depth: DepthMode): void {
    const box = boxOf(sprite, camera, this.#box);
    const region = this.#textures.sprites.white();
    const state = this.#state.set(this.#material, region.page, depth);
    const style = this.#style.show(region);
    style.mode = QuadMode.plain;
    for (let index = 0; index < FACES.length; index++) {
      const face = FACES[index]!;
      if (!camera.projectFace(this.#quad, box, face)) continue;
      if (this.slices && seesCorners(camera)) {
        camera.projectFace(this.#probe, shrink(box, this.#core), face);
        for (let at = 2; at < 16; at += 4) this.#quad.corners[at] = this.#probe.corners[at]!;
      }
      surfaceQuads?.describeFace(sprite, box, face);
      list.addQuad(
        state,
        this.#quad,
        style.tint(shading.colourOn(face, sprite.actor!.colour, sprite.opacity * sprite.fade)),
      );
    }
  }

  /** A panel is drawn twice: its opaque texels write depth before all sprites, and the rest is sorted with them. */
  #addPanel(frame: Frame, sprite: Sprite, isSolidPart: boolean): void {
    const { camera, list, shading } = frame;
    const { sprites, art } = this.#textures;
    const look = this.#look.of(sprite.layer!);
    const alpha = clamp(look.alpha * (sprite.opacity * sprite.fade), 0, 1);
    if (!isSolidPart && Math.round(alpha * 255) === 255 && art.isOpaque(sprite.id)) return;
    const box = boxOf(sprite, camera, this.#box);
    const face = projectPanel(camera, this.#quad, box);
    if (!face) return;
    const colour = shading.colourOn(face, look.rgb, alpha);
    const region = sprites.tile(sprite.id, sprite.flips);
    const style = showPart(this.#style, region, sprite, isBackOfPanel(face) ? Flip.horizontal : 0).tint(colour);
    style.mode = QuadMode.translucentPart;
    if (list.light) this.#lightPanel(box, face);
    if (list.hasLevels) list.level = levelOfSprite(frame, sprite);
    frame.surfaceQuads?.describeFace(sprite, box, face);
    if (isSolidPart) this.#state.set(SOLID_SPRITE, region.page, 'write', 'opaque');
    else this.#state.set(this.#material, region.page, 'test');
    list.addQuad(this.#state, this.#quad, style);
  }

  #lightPanel(box: Box, face: Exclude<Face, 'top'>): void {
    const away = LIGHT_OFFSET * Math.max(box.width, box.height);
    placeFace(this.#probe, box, face);
    const { lit } = this.#style.lightUnder(this.#probe.corners);
    lit[0]! += OUTWARD[face].x * away;
    lit[1]! += OUTWARD[face].y * away;
  }

  /** Gives each slice its part of the texels that the whole quad has. */
  #addSlices({ list, surfaceQuads, sway }: Frame, sprite: Sprite, slices: DepthSlices): void {
    const style = this.#style;
    const { left, top } = style;
    const whole = this.#quad.corners;
    const across = (style.right - left) / (whole[8]! - whole[0]!);
    const down = (style.bottom - top) / (whole[9]! - whole[1]!);
    for (let index = 0; index < slices.count; index++) {
      const slice = slices.quads[index]!;
      style.left = left + (slice.corners[0]! - whole[0]!) * across;
      style.top = top + (slice.corners[1]! - whole[1]!) * down;
      style.right = left + (slice.corners[8]! - whole[0]!) * across;
      style.bottom = top + (slice.corners[9]! - whole[1]!) * down;
      surfaceQuads?.describeSlice(slice, this.#quad);
      sway?.bend(sprite, this.#quad, slice);
      list.addQuad(this.#state, slice, style);
    }
  }
}

/** All of a map's quads have one material, so that they can share a draw call. */
export function spriteMaterialOf(map: TileMap): Material {
  return hasSlantedArt(map) ? INTERLOCKING_SPRITE : SPRITE;
}

/** The packed colour that a layer gives to something of its own. */
export function layerColour({ effective: { tint, opacity } }: Layer): number {
  return packColour(tint.rgb, clamp(tint.alpha * opacity, 0, 1));
}

function shrink(box: Box, out: Box): Box {
  const clearance = Math.min(CLEARANCE, box.width / 4, box.height / 4);
  out.x = box.x + clearance;
  out.y = box.y + clearance;
  out.width = box.width - 2 * clearance;
  out.height = box.height - 2 * clearance;
  return out;
}
