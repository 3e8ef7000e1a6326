import { BufferImageSource, type TextureSourceOptions, type WebGLRenderer } from 'pixi.js';

/** A texture with its texels in memory, from which Pixi restores it after a lost context. */
export class DataTexture {
  readonly source: BufferImageSource;
  #changedFrom = Infinity;
  #changedTo = 0;

  constructor(
    texels: Uint8Array | Uint16Array | Float32Array,
    width: number,
    height: number,
    options: TextureSourceOptions,
  ) {
    const style = { magFilter: 'nearest', minFilter: 'nearest', alphaMode: 'premultiplied-alpha' } as const;
    this.source = new BufferImageSource({ ...style, ...options, resource: texels, width, height });
  }

  /** Notes that a run of texels, counted row by row, has been written. Pixi uploads only such runs, not rectangles. */
  changed(from: number, count: number): void {
    this.#changedFrom = Math.min(this.#changedFrom, from);
    this.#changedTo = Math.max(this.#changedTo, from + count);
  }

  /** The source, with the changes uploaded. */
  current(_renderer: WebGLRenderer): BufferImageSource {
    if (this.#changedFrom < this.#changedTo) this.source.update(this.#changedFrom, this.#changedTo);
    this.#changedFrom = Infinity;
    this.#changedTo = 0;
    return this.source;
  }

  destroy(): void {
    this.source.destroy();
  }
}
