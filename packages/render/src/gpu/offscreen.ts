import { type Matrix, RenderTexture, type TextureSource, type WebGLRenderer } from 'pixi.js';
import { Quad } from '../optics/quad.js';
import type { ViewSize } from '../optics/lens.js';
import { QuadDraw } from './draw-list.js';
import { BACKDROP } from './finish.js';
import { QuadBatch } from './quad-batch.js';
import { Skin } from './skin.js';
import { maxTextureSize } from './webgl2.js';

/** Along a side. A view that is scaled far beyond the screen is not worth more memory. */
const MOST_PIXELS = 8192;

/**
 * A texture that a view draws into when it has a low resolution, must fade as a whole, or a blend mode must read what
 * is already drawn. The target that Pixi draws to cannot be relied on for that reading: it may be multisampled, or have
 * no alpha.
 */
export class Offscreen {
  readonly picture = RenderTexture.create({ scaleMode: 'nearest' });
  /** One quad that shows the picture over the whole view. */
  readonly cover = new QuadBatch();
  /** That quad as a draw in plain white. */
  readonly coverDraw = new QuadDraw('plain', BACKDROP, 'normal');
  /** What the picture was last captured at. */
  size: ViewSize = { width: 0, height: 0, resolution: 0 };
  readonly #copy = RenderTexture.create({ scaleMode: 'nearest' });
  readonly #renderer: WebGLRenderer;
  readonly #mostPixels: number;

  constructor(renderer: WebGLRenderer) {
    this.#renderer = renderer;
    this.#mostPixels = Math.min(maxTextureSize(renderer), MOST_PIXELS);
  }

  /** Runs `draw` with the cleared picture as the target, and `viewToClip` set to fill it. */
  capture(size: ViewSize, viewToClip: Matrix, draw: () => void): void {
    const { renderTarget } = this.#renderer;
    const { width, height, resolution } = (this.size = size);
    const density = Math.min(resolution, this.#mostPixels / Math.max(width, height));
    const pixelWidth = Math.max(Math.round(width * density), 1);
    const pixelHeight = Math.max(Math.round(height * density), 1);
    for (const texture of [this.picture, this.#copy]) texture.resize(pixelWidth, pixelHeight, 1);
    const [quad, run] = [new Quad(), this.coverDraw];
    run.quads = run.indexed = 0;
    quad.setRect(0, 0, width, height);
    this.cover.clear();
    this.cover.add(run, quad, new Skin().map(0, 0, pixelWidth, pixelHeight).tint(0xffffffff));
    this.cover.upload([run]);

    // Filters bind their targets without pushing them, so `push` and `pop` would come back to the wrong one.
    const previous = renderTarget.getBindState();
    renderTarget.bind({ target: this.picture, clear: true, clearColor: [0, 0, 0, 0] });
    this.fillTarget(viewToClip);
    try {
      draw();
    } finally {
      renderTarget.bind(previous);
    }
  }

  /** Sets `viewToClip` so that the cover fills a texture, whatever its size. */
  fillTarget(viewToClip: Matrix): void {
    viewToClip.set(2 / this.size.width, 0, 0, 2 / this.size.height, -1, -1);
  }

  /** A copy of what has been drawn so far. Making it takes over the first texture unit. */
  drawnSoFar(): TextureSource {
    const { pixelWidth: width, pixelHeight: height } = this.picture.source;
    this.#renderer.renderTarget.copyToTexture(
      this.picture,
      this.#copy,
      { x: 0, y: 0 },
      { width, height },
      { x: 0, y: 0 },
    );
    return this.#copy.source;
  }

  destroy(): void {
    this.picture.destroy(true);
    this.#copy.destroy(true);
    this.cover.destroy();
  }
}
