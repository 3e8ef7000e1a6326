import type { Container, WebGLRenderer } from 'pixi.js';
import { packColour } from '../art/pixels.js';
import type { ViewSize } from '../camera/render-camera.js';
import type { Dissolve } from './dissolve.js';
import { DrawContext } from './draw-context.js';
import type { DrawList } from './draw-list.js';
import { ShaderFlag } from './material.js';
import { Offscreen } from './offscreen.js';
import { blendModeOf } from './pixi-internals.js';
import { colourOfView, densityOf, liesOnPixels, placeView, scissorToView } from './placement.js';
import { COMMON } from './uniforms.js';

const PLAIN = /* @__PURE__ */ packColour(0xffffff);

/** Puts a view's draw list where Pixi wants that view, in the middle of Pixi's own drawing. */
export class Submitter {
  /** Set by the view's first cross-fade. */
  dissolve: Dissolve | undefined;
  readonly #renderer: WebGLRenderer;
  readonly #view: Container;
  readonly #context: DrawContext;
  #offscreen: Offscreen | undefined;

  constructor(renderer: WebGLRenderer, view: Container) {
    this.#renderer = renderer;
    this.#view = view;
    this.#context = new DrawContext(renderer);
  }

  /**
   * @param screen The view's own size, to which the picture is cut.
   * @param drawn The size that the list was recorded for. At a low resolution it is rounded up from `screen`.
   * @param isLow Whether to draw it at that resolution and then enlarge it.
   */
  submit(list: DrawList, screen: ViewSize, drawn: ViewSize, isLow: boolean): void {
    const renderer = this.#renderer;
    const context = this.#context;
    const colour = colourOfView(renderer, this.#view);
    const blendMode = blendModeOf(this.#view);
    // Faded or blended draw by draw, a view would show its layers through one another.
    const isMixedIn = colour !== PLAIN || blendMode !== 'normal';
    const needsTexture = isMixedIn || isLow || (list.hasBlendModes && !list.post) || this.dissolve?.isRunning;
    try {
      const offscreen = this.#drawTextures(list, drawn, isLow, needsTexture === true);
      placeView(renderer, this.#view);
      context.begin().blendMode = blendMode;
      context.isOnPixels = liesOnPixels(renderer, drawn);
      if (!scissorToView(renderer, screen)) context.flags = ShaderFlag.CLIPPED;
      COMMON.uViewSize[0] = screen.width;
      COMMON.uViewSize[1] = screen.height;
      if (offscreen) offscreen.draw(context, colour);
      else drawPicture(context, list);
    } finally {
      context.end();
    }
  }

  /** Starts a cross-fade from the picture that `submit` would show, which includes what is left of an earlier fade. */
  fadeFrom(list: DrawList, drawn: ViewSize, isLow: boolean, seconds: number): void {
    try {
      this.dissolve?.begin(this.#context, this.#drawTextures(list, drawn, isLow, true)!, seconds);
    } finally {
      this.#context.end();
    }
  }

  destroy(): void {
    this.#context.destroy();
    this.#offscreen?.destroy();
    this.dissolve?.destroy();
  }

  /** Draws all that goes into textures, and returns to Pixi's target. @param captures Whether the picture itself does. */
  #drawTextures(list: DrawList, drawn: ViewSize, isLow: boolean, captures: boolean): Offscreen | undefined {
    const context = this.#context;
    placeView(this.#renderer, this.#view);
    const resolution = isLow ? drawn.resolution : densityOf(this.#renderer);
    try {
      list.drawPrepasses(context);
      list.post?.render(context, list, drawn, resolution);
      if (!captures) return undefined;
      const offscreen = (this.#offscreen ??= new Offscreen(this.#renderer, context.targets));
      offscreen.begin(drawn, resolution);
      context.begin().readable = offscreen;
      context.isOnPixels = Math.abs(resolution - drawn.resolution) < 1e-6;
      drawPicture(context, list);
      context.end();
      if (this.dissolve?.isRunning) this.dissolve.mixIn(context);
      return offscreen;
    } finally {
      context.targets.restore();
    }
  }
}

function drawPicture(context: DrawContext, list: DrawList): void {
  if (list.post) list.post.present(context);
  else list.draw(context);
}
