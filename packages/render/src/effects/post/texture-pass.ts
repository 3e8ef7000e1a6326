import { Geometry, TextureSource } from 'pixi.js';
import type { DrawContext } from '../../gpu/draw-context.js';
import { DrawState, type Picture } from '../../gpu/draw-state.js';
import { keepLoaded } from '../../gpu/keep-loaded.js';
import type { Material } from '../../gpu/material.js';
import { UNITS } from '../../gpu/uniforms.js';

/** A smoothly filtered texture that one material fills from another picture. */
export class TexturePass implements Picture {
  readonly texture = new TextureSource({ width: 1, height: 1, resolution: 1, scaleMode: 'linear' });
  readonly #state: DrawState;
  /** It has no attributes: the vertex shader goes by each vertex's number. */
  readonly #geometry = keepLoaded(new Geometry());

  constructor(material: Material) {
    this.#state = new DrawState(material);
  }

  /** Makes it so many times smaller than another texture. */
  shrinkFrom({ width, height }: TextureSource, times: number): void {
    const { texture } = this;
    const across = Math.ceil(width / times);
    const down = Math.ceil(height / times);
    if (texture.width !== across || texture.height !== down) texture.resize(across, down, 1);
  }

  /** @param second A second picture, for a sampler on the unit `UNITS.index`. */
  draw(context: DrawContext, picture: Picture, second?: TextureSource): void {
    // Clearing spares a tiling GPU from loading what was there.
    context.targets.bind(this.texture, true);
    if (second) context.renderer.texture.bindSource(second, UNITS.index);
    context.begin().draw(this.#state.set(this.#state.material, picture, 'none', 'opaque'), this.#geometry, 0, 3);
  }

  current(): TextureSource {
    return this.texture;
  }

  destroy(): void {
    this.texture.destroy();
    this.#geometry.destroy();
  }
}
