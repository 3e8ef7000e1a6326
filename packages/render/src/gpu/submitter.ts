import { type Container, State, type WebGLRenderer } from 'pixi.js';
import type { ViewSize } from '../optics/lens.js';
import { DrawCalls, type Target } from './draw-calls.js';
import type { DrawList } from './draw-list.js';
import type { MapTextures } from './map-textures.js';
import { Offscreen } from './offscreen.js';
import { densityOf, liesOnPixels, placeView, scissorToView } from './placement.js';
import { Programs } from './programs.js';

/** Puts a draw list where its view is, in the middle of Pixi's own drawing, and leaves the state as Pixi expects it. */
export class Submitter {
  readonly #renderer: WebGLRenderer;
  readonly #textures: MapTextures;
  readonly #programs = new Programs();
  #offscreen: Offscreen | undefined;

  constructor(renderer: WebGLRenderer, textures: MapTextures) {
    this.#renderer = renderer;
    this.#textures = textures;
  }

  submit(list: DrawList, container: Container, screen: ViewSize): void {
    const renderer = this.#renderer;
    const { uniforms } = this.#programs;
    list.batch.upload(list.draws);
    try {
      placeView(renderer, container, screen, uniforms);
      // Faded or blended draw by draw, a view would show its layers through one another.
      const isMixedIn = uniforms.viewColour[3]! < 1 || container.groupBlendMode !== 'normal';
      const needsTexture = isMixedIn || list.draws.some(({ blend }) => blend !== 'normal');
      const offscreen = needsTexture ? this.#capture(list, screen) : undefined;
      if (offscreen) placeView(renderer, container, screen, uniforms);
      const clipped = !scissorToView(renderer, screen, uniforms);
      const calls = this.#callsOnto({
        blendMode: container.groupBlendMode,
        clipped,
        onPixels: liesOnPixels(renderer, screen, uniforms),
      });
      if (offscreen) calls.drawOffscreen(offscreen);
      else calls.drawList(list);
    } finally {
      renderer.gl.disable(renderer.gl.SCISSOR_TEST);
      renderer.gl.depthFunc(renderer.gl.LESS);
      renderer.state.set(State.default2d);
      // Left bound, an integer texture fails the draws of shaders that declare more samplers than they bind.
      renderer.texture.unbindIntegerTextures(0);
    }
  }

  destroy(): void {
    this.#programs.destroy();
    this.#offscreen?.destroy();
  }

  #capture(list: DrawList, screen: ViewSize): Offscreen {
    const { viewToClip, viewColour } = this.#programs.uniforms;
    const offscreen = (this.#offscreen ??= new Offscreen(this.#renderer));
    const resolution = densityOf(this.#renderer, viewToClip);
    const onPixels = Math.abs(resolution - screen.resolution) < 1e-6;
    const calls = this.#callsOnto({ blendMode: 'normal', clipped: false, onPixels, offscreen });
    viewColour.fill(1);
    offscreen.capture({ ...screen, resolution }, viewToClip, () => calls.drawList(list));
    return offscreen;
  }

  #callsOnto(target: Target): DrawCalls {
    return new DrawCalls(this.#renderer, this.#textures, this.#programs, target);
  }
}
