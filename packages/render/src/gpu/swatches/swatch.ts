import type { BlendMode, Rect, TileLayer } from '@tileprism/core';
import { RenderTexture } from 'pixi.js';
import { widen } from '../../optics/rect.js';
import type { TileRole } from '../../scene/tile-roles.js';
import type { Skin } from '../skin.js';

/** Texels along a swatch's side. Scrolling composes a row of swatches at once, and smaller ones spread that work. */
export const SWATCH_TEXELS = 256;
/** Texels of its neighbours that a swatch repeats on each side, so that filtering finds no seam. */
export const GUTTER = 1;
export const TEXTURE_SIDE = SWATCH_TEXELS + 2 * GUTTER;

/** Layers that are shown as one picture: their tiles that have the `role`, or all. */
export interface Run {
  readonly layers: readonly TileLayer[];
  readonly role: TileRole | undefined;
}

/** How layers meet what is under them. Several are blended with one another as they are put together, and then lie normally. */
export function blendOf(layers: readonly TileLayer[]): BlendMode {
  return layers.length === 1 ? layers[0]!.blendMode : 'normal';
}

/** A square of the editor's picture of some layers, composed once so that a frame draws it as one plain quad. */
export class Swatch {
  readonly run: Run;
  /** A texel is two to this power pixels of the picture wide. */
  readonly level: number;
  readonly area: Rect;
  /** The same with the gutter. */
  readonly paintedArea: Rect;
  /** How its layers looked when it was composed, or `undefined` if it has to be composed again. */
  look: string | undefined;
  /** The part of the picture that edits have changed since, if any. */
  damage: Rect | undefined;
  /** The animated tiles in it when it was last composed, or `undefined` before that. */
  animated: ReadonlySet<number> | undefined;
  /** The pages or chunks that it was composed from, if it is animated and so will soon need them again. */
  sources: readonly object[] = [];
  #texture: RenderTexture | undefined;

  constructor(run: Run, level: number, area: Rect) {
    this.run = run;
    this.level = level;
    this.area = area;
    this.paintedArea = widen(this.area, GUTTER * 2 ** level);
  }

  /** One that has never held a tile takes no memory, and is not drawn. */
  get isBlank(): boolean {
    return !this.#texture;
  }

  get texture(): RenderTexture {
    return (this.#texture ??= createTarget(TEXTURE_SIDE));
  }

  /** Maps a skin to a part of its area. */
  map(skin: Skin, part: Rect): Skin {
    const scale = 2 ** -this.level;
    const left = GUTTER + (part.x - this.area.x) * scale;
    const top = GUTTER + (part.y - this.area.y) * scale;
    return skin.map(left, top, left + part.width * scale, top + part.height * scale);
  }

  markFresh(look: string): void {
    this.look = look;
    this.damage = undefined;
  }

  destroy(): void {
    this.#texture?.destroy(true);
  }
}

export function createTarget(side: number): RenderTexture {
  return RenderTexture.create({ width: side, height: side, resolution: 1, antialias: false, scaleMode: 'linear' });
}
