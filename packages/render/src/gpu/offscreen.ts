import { type RenderTarget, RenderTexture, type TextureSource, type WebGLRenderer } from 'pixi.js';
import type { ViewSize } from '../camera/render-camera.js';
import { Quad } from '../maths/quad.js';
import { createRect } from '../maths/rect.js';
import { COLOUR, TINTED_PICTURE } from './basic-materials.js';
import type { DrawContext, Readable } from './draw-context.js';
import { DrawState, type Picture } from './draw-state.js';
import { QUAD_INDICES, QuadBatch } from './quad-batch.js';
import { QuadStyle } from './quad-style.js';
import { TargetSwitch } from './target-switch.js';
import { viewToClip } from './uniforms.js';
import { maxTextureSize } from './webgl2.js';

/** Along a side. A view that is scaled far beyond the screen is not worth more memory. */
const MOST_PIXELS = 8192;

/**
 * A texture that a view draws into when it has a low resolution, is tinted or faded as a whole, or has a blend mode
 * that must read what is already drawn. Pixi's own target cannot be relied on for that: it may be multisampled, or have
 * no alpha.
 */
export class Offscreen implements Picture, Readable {
  /** What the picture was last drawn at. */
  readonly size = { width: 0, height: 0, resolution: 0 };
  readonly #picture: RenderTexture;
  readonly #copy = RenderTexture.create({ scaleMode: 'nearest' });
  readonly #renderer: WebGLRenderer;
  readonly #targets: TargetSwitch;
  readonly #mostPixels: number;
  readonly #batch = new QuadBatch();
  readonly #quad = new Quad();
  readonly #style = new QuadStyle();
  readonly #state = new DrawState(TINTED_PICTURE);
  readonly #texels = createRect();
  #target: RenderTarget | RenderTexture | undefined;

  /** @param picture What it draws into, which it owns from now on. */
  constructor(
    renderer: WebGLRenderer,
    targets = new TargetSwitch(renderer),
    picture = RenderTexture.create({ scaleMode: 'nearest' }),
  ) {
    this.#renderer = renderer;
    this.#targets = targets;
    this.#picture = picture;
    this.#mostPixels = Math.min(maxTextureSize(renderer), MOST_PIXELS);
  }

  /**
   * Makes the cleared picture the target, until `end`.
   * @param target One that has the picture as its first attachment, if others are to be drawn into as well.
   */
  begin({ width, height }: ViewSize, resolution: number, target?: RenderTarget): void {
    const density = Math.min(resolution, this.#mostPixels / Math.max(width, height));
    const texels = this.#texels;
    texels.width = Math.max(Math.round(width * density), 1);
    texels.height = Math.max(Math.round(height * density), 1);
    this.size.width = width;
    this.size.height = height;
    this.size.resolution = resolution;
    if (this.#picture.width !== texels.width || this.#picture.height !== texels.height) {
      for (const texture of [this.#picture, this.#copy]) texture.resize(texels.width, texels.height, 1);
    }
    this.#target = target ?? this.#picture;
    this.#targets.bind(this.#target, true);
    this.fillTarget();
  }

  end(): void {
    this.#targets.restore();
  }

  /** Sets `viewToClip` so that this picture fills a texture, whatever its size. */
  fillTarget(): void {
    viewToClip.set(2 / this.size.width, 0, 0, 2 / this.size.height, -1, -1);
  }

  /** Draws the picture over the whole view, times a packed colour. */
  draw(context: DrawContext, colour: number, material = TINTED_PICTURE): void {
    this.#cover(context, this.#state.set(material, this), colour);
  }

  /** Draws the colour alone. */
  fill(context: DrawContext, colour: number): void {
    this.#cover(context, this.#state.set(COLOUR), colour);
  }

  current(): TextureSource {
    return this.#picture.source;
  }

  drawnSoFar(): TextureSource {
    const { width, height } = this.#texels;
    const corner = { x: 0, y: 0 };
    this.#renderer.renderTarget.copyToTexture(this.#target!, this.#copy, corner, { width, height }, corner);
    // After copying from a multisampled target, Pixi draws into its resolved texture, which the next resolve overwrites.
    if (this.#picture.source.antialias) this.#targets.bind(this.#target!, false);
    return this.#copy.source;
  }

  destroy(): void {
    this.#picture.destroy(true);
    this.#copy.destroy(true);
    this.#batch.destroy();
  }

  #cover(context: DrawContext, state: DrawState, colour: number): void {
    const { width, height } = this.size;
    const { corners } = this.#quad;
    const style = this.#style;
    const isSameSize = corners[8] === width && corners[9] === height;
    const isSamePicture = style.right === this.#texels.width && style.bottom === this.#texels.height;
    if (this.#batch.count === 0 || !isSameSize || !isSamePicture || style.topColour !== colour) {
      this.#quad.setRect(0, 0, width, height);
      this.#batch.clear();
      this.#batch.add(0, this.#quad, style.show(this.#texels).tint(colour));
      this.#batch.upload();
    }
    context.draw(state, this.#batch.geometry, 0, QUAD_INDICES);
  }
}
