import type { RenderTarget, RenderTexture, TextureSource, WebGLRenderer } from 'pixi.js';

type BindOptions = ReturnType<WebGLRenderer['renderTarget']['getBindState']>;

/** Draws into textures in the middle of Pixi's own drawing, and then gives Pixi its target back. */
export class TargetSwitch {
  readonly #renderer: WebGLRenderer;
  /** Filters bind their targets without pushing them, so `push` and `pop` would come back to the wrong one. */
  #previous: BindOptions | undefined;
  #options: BindOptions | undefined;
  #isAway = false;

  constructor(renderer: WebGLRenderer) {
    this.#renderer = renderer;
  }

  bind(target: RenderTarget | RenderTexture | TextureSource, clear: boolean): void {
    const { gl, renderTarget } = this.#renderer;
    if (!this.#isAway) this.#previous = renderTarget.getBindState(this.#previous);
    this.#isAway = true;
    // A target is cleared as it is bound, and the last one's scissor must not limit that.
    gl.disable(gl.SCISSOR_TEST);
    const options: BindOptions = (this.#options ??= { target, clearColor: [0, 0, 0, 0] });
    options.target = target;
    options.clear = clear;
    renderTarget.bind(options);
  }

  restore(): void {
    if (this.#isAway) this.#renderer.renderTarget.bind(this.#previous!);
    this.#isAway = false;
  }
}
