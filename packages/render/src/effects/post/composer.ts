// The ground and sprites write no depth. So for depth of field each surface writes its sharpness into a second picture,
// where that blends as its colour does.

import { RenderTarget, RenderTexture, TextureSource, type WebGLRenderer } from 'pixi.js';
import type { ViewSize } from '../../camera/render-camera.js';
import type { DrawContext } from '../../gpu/draw-context.js';
import type { DrawList, PostProcess } from '../../gpu/draw-list.js';
import { Offscreen } from '../../gpu/offscreen.js';
import { type ShaderPatch, ShaderPatches } from '../../gpu/shader-patches.js';
import type { Frame } from '../../scene/frame.js';
import { FINAL, linkStages } from './post-materials.js';

/** Makes smaller pictures from the view's, for its stage to read. */
export interface StagePasses {
  /** Those that the stage's samplers read. */
  readonly textures: readonly TextureSource[];
  draw(context: DrawContext, picture: Offscreen): void;
}

/** Draws one view into a texture, and shows that through all its stages in one draw call. */
export class Composer implements PostProcess {
  /** A second picture that surfaces can write beside their colour: 1 where they are in focus. */
  readonly sharpness: TextureSource;
  /** Whether they do in this frame. */
  hasSharpness = false;
  readonly #renderer: WebGLRenderer;
  readonly #stages = new ShaderPatches(linkStages);
  readonly #passes: StagePasses[] = [];
  readonly #colour: RenderTexture;
  #passCount = 0;
  #picture: Offscreen | undefined;
  #withSharpness: RenderTarget | undefined;

  /** The view's composer, which the frame is drawn through from now on. */
  static of({ list, resources }: Frame): Composer {
    const composer = resources.get(Composer);
    if (list.post === composer) return composer;
    list.post = composer;
    composer.#stages.clear();
    composer.#passCount = 0;
    composer.hasSharpness = false;
    return composer;
  }

  constructor(renderer: WebGLRenderer) {
    const options = {
      width: 1,
      height: 1,
      resolution: 1,
      scaleMode: 'linear',
      antialias: renderer.view.antialias,
    } as const;
    this.#renderer = renderer;
    this.#colour = RenderTexture.create(options);
    this.sharpness = new TextureSource({ ...options, format: 'r8unorm' });
  }

  addStage(stage: ShaderPatch, passes?: StagePasses): void {
    this.#stages.add(stage, passes?.textures);
    if (passes) this.#passes[this.#passCount++] = passes;
  }

  render(context: DrawContext, list: DrawList, drawn: ViewSize, resolution: number): void {
    const picture = (this.#picture ??= new Offscreen(this.#renderer, context.targets, this.#colour));
    if (this.hasSharpness) this.#withSharpness ??= new RenderTarget({ colorTextures: [this.#colour, this.sharpness] });
    picture.begin(drawn, resolution, this.hasSharpness ? this.#withSharpness : undefined);
    context.begin().readable = picture;
    context.isOnPixels = Math.abs(resolution - drawn.resolution) < 1e-6;
    list.draw(context);
    context.end();
    // This resolves a multisampled target.
    this.#renderer.renderTarget.finishRenderPass();
    for (let index = 0; index < this.#passCount; index++) this.#passes[index]!.draw(context, picture);
  }

  present(context: DrawContext): void {
    context.patches = this.#stages;
    this.#picture!.draw(context, -1, FINAL);
  }

  destroy(): void {
    this.#withSharpness?.destroy();
    this.sharpness.destroy();
    if (this.#picture) this.#picture.destroy();
    else this.#colour.destroy(true);
  }
}
