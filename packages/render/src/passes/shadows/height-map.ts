import { RenderTarget, TextureSource } from 'pixi.js';
import type { DrawContext } from '../../gpu/draw-context.js';
import { viewToClip } from '../../gpu/uniforms.js';
import type { WorldPoint } from '../../maths/vectors.js';
import type { HeightWindow } from './height-window.js';

/** The texture grows by so many texels at a time, and never shrinks. */
const GROWTH = 512;

/** A depth texture that `HeightWindow`s lie in. Shaders read it with `height-map.vert.glsl` and `height-map.frag.glsl`. */
export class HeightMap {
  readonly texture = new TextureSource({
    width: GROWTH,
    height: GROWTH,
    resolution: 1,
    format: 'depth16unorm',
    scaleMode: 'linear',
    compare: 'less-equal',
  });
  /** For `ShaderPatches.add`. */
  readonly textures = [this.texture];
  readonly #target = new RenderTarget({ colorTextures: 0, depthStencilTexture: this.texture });

  makeRoomFor({ ground, texel, column }: HeightWindow): void {
    const { texture } = this;
    const width = Math.max(Math.ceil((column + ground.width / texel) / GROWTH) * GROWTH, texture.width);
    const height = Math.max(Math.ceil(ground.height / texel / GROWTH) * GROWTH, texture.height);
    if (width > texture.width || height > texture.height) texture.resize(width, height, 1);
  }

  /** Writes the eight numbers of a window of `height-map.vert.glsl`. */
  describe(window: HeightWindow, anchor: WorldPoint, uniform: Float32Array, at: number): void {
    const matrix = window.matrixFrom(anchor);
    uniform[at] = matrix[12]!;
    uniform[at + 1] = matrix[13]!;
    uniform[at + 2] = (matrix[14]! + 1) / 2;
    uniform[at + 3] = window.texel;
    uniform[at + 4] = matrix[8]!;
    uniform[at + 5] = matrix[9]!;
    uniform[at + 6] = matrix[10]! / 2;
    uniform[at + 7] = matrix[0]!;
  }

  /** Makes the cleared texture the target, in texels. */
  begin(context: DrawContext): void {
    context.targets.bind(this.#target, true);
    context.begin(true);
    viewToClip.set(2 / this.texture.width, 0, 0, 2 / this.texture.height, -1, -1);
  }

  /** Confines what is drawn next to one window. */
  select({ renderer: { gl } }: DrawContext, { ground, texel, column }: HeightWindow): void {
    gl.enable(gl.SCISSOR_TEST);
    gl.scissor(column, 0, Math.round(ground.width / texel), Math.round(ground.height / texel));
  }

  destroy(): void {
    this.#target.destroy();
    this.texture.destroy();
  }
}
