import { type Container, State, type WebGLRenderer } from 'pixi.js';
import type { ViewSize } from '../optics/lens.js';
import type { Dissolve } from './dissolve.js';
import { DrawCalls, type Target } from './draw-calls.js';
import type { DrawList } from './draw-list.js';
import type { MapTextures } from './map-textures.js';
import { Offscreen } from './offscreen.js';
import { densityOf, liesOnPixels, placeView, scissorToView } from './placement.js';
import { Programs, type Uniforms } from './programs.js';

/** The size that a list was painted for. */
export interface DrawnSize extends ViewSize {
  /** Whether it is drawn at that resolution and then enlarged. */
  readonly isLow: boolean;
}

/** Puts a draw list where its view is, in the middle of Pixi's own drawing, and leaves the state as Pixi expects it. */
export class Submitter {
  /** Set by the view's first cross-fade. */
  dissolve: Dissolve | undefined;
  /** Those of the map that the view shows now. */
  textures: MapTextures;
  readonly #renderer: WebGLRenderer;
  readonly #programs = new Programs();
  #offscreen: Offscreen | undefined;

  constructor(renderer: WebGLRenderer, textures: MapTextures) {
    this.#renderer = renderer;
    this.textures = textures;
  }

  get uniforms(): Uniforms {
    return this.#programs.uniforms;
  }

  /** @param screen The view's own size, to which the picture is cut. A low resolution rounds `drawn` up from it. */
  submit(list: DrawList, container: Container, screen: ViewSize, drawn: DrawnSize): void {
    const renderer = this.#renderer;
    const { uniforms } = this;
    list.batch.upload(list.draws);
    try {
      placeView(renderer, container, screen, uniforms);
      // Faded or blended draw by draw, a view would show its layers through one another.
      const isMixedIn = uniforms.viewColour[3]! < 1 || container.groupBlendMode !== 'normal';
      const needsTexture =
        isMixedIn || drawn.isLow || this.dissolve?.isRunning || list.draws.some(({ blend }) => blend !== 'normal');
      const offscreen = needsTexture ? this.#capture(list, drawn) : undefined;
      if (offscreen) placeView(renderer, container, screen, uniforms);
      const clipped = !scissorToView(renderer, screen, uniforms);
      const calls = this.callsOnto({
        blendMode: container.groupBlendMode,
        clipped,
        onPixels: liesOnPixels(renderer, drawn, uniforms),
      });
      if (offscreen) calls.drawOffscreen(offscreen);
      else calls.drawList(list);
    } finally {
      this.#restoreState();
    }
  }

  /** Starts a cross-fade from the picture that `submit` would show, which includes what is left of an earlier fade. */
  fadeFrom(list: DrawList, container: Container, drawn: DrawnSize, seconds: number): void {
    list.batch.upload(list.draws);
    try {
      placeView(this.#renderer, container, drawn, this.uniforms);
      this.dissolve?.begin(this.#capture(list, drawn), seconds);
    } finally {
      this.#restoreState();
    }
  }

  callsOnto(target: Target): DrawCalls {
    return new DrawCalls(this.#renderer, this.textures, this.#programs, target);
  }

  destroy(): void {
    this.#programs.destroy();
    this.#offscreen?.destroy();
    this.dissolve?.destroy();
  }

  #capture(list: DrawList, drawn: DrawnSize): Offscreen {
    const { viewToClip, viewColour } = this.uniforms;
    const offscreen = (this.#offscreen ??= new Offscreen(this.#renderer));
    const resolution = drawn.isLow ? drawn.resolution : densityOf(this.#renderer, viewToClip);
    const onPixels = Math.abs(resolution - drawn.resolution) < 1e-6;
    const calls = this.callsOnto({ blendMode: 'normal', clipped: false, onPixels, offscreen });
    viewColour.fill(1);
    offscreen.capture({ ...drawn, resolution }, viewToClip, () => {
      calls.drawList(list);
      if (this.dissolve?.isRunning) this.dissolve.mixIn();
    });
    return offscreen;
  }

  #restoreState(): void {
    const renderer = this.#renderer;
    renderer.gl.disable(renderer.gl.SCISSOR_TEST);
    renderer.gl.depthFunc(renderer.gl.LESS);
    renderer.state.set(State.default2d);
    // Left bound, an integer texture fails the draws of shaders that declare more samplers than they bind.
    renderer.texture.unbindIntegerTextures(0);
  }
}
