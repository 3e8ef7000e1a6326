import { numberFrom, optionCheck } from '../checks/arguments.js';
import type { DrawContext } from '../gpu/draw-context.js';
import type { Offscreen } from '../gpu/offscreen.js';
import type { Effect } from '../scene/effect.js';
import { BLOOM_STAGE, BRIGHT_PARTS, GLOW_ACROSS, GLOW_DOWN, uGlow } from './bloom-materials.js';
import { type EffectOptions, defineEffect, readStrength } from './effect-options.js';
import { Composer, type StagePasses } from './post/composer.js';
import { TexturePass } from './post/texture-pass.js';

/** What {@link bloom} takes. */
export interface BloomOptions extends EffectOptions {
  /** The brightness at which things begin to glow, from 0 to 1. 0.7 by default; a night wants less. */
  readonly threshold?: number;
}

const checkOptions = /* @__PURE__ */ optionCheck<BloomOptions>({ strength: true, threshold: true });

/** The share of the glow that is added at a strength of 1. */
const SHARE = 0.4;
/** The glow is worked out in this many texels along the picture's shorter side, so it looks alike at any size. */
const GLOW_TEXELS = 120;

/**
 * Lets bright things glow, in every view.
 *
 * Colours have eight bits, so it goes by how near to white a thing is: by day a white wall glows as a lamp does. It
 * adds three passes at about 120 lines.
 */
export function bloom(options: BloomOptions = {}): Effect {
  const { threshold = 0.7 } = checkOptions("bloom's options", options);
  const strength = readStrength(options);
  numberFrom('threshold', threshold, 0, 1);
  return defineEffect('bloom', strength, {
    finish(frame) {
      uGlow[0] = threshold;
      uGlow[1] = SHARE * strength;
      Composer.of(frame).addStage(BLOOM_STAGE, frame.resources.get(GlowPasses));
    },
  });
}

class GlowPasses implements StagePasses {
  readonly #bright = new TexturePass(BRIGHT_PARTS);
  readonly #across = new TexturePass(GLOW_ACROSS);
  readonly #down = new TexturePass(GLOW_DOWN);
  readonly textures = [this.#down.texture];

  draw(context: DrawContext, picture: Offscreen): void {
    const source = picture.current();
    const times = Math.max(Math.round(Math.min(source.width, source.height) / GLOW_TEXELS), 1);
    this.#bright.shrinkFrom(source, times);
    this.#across.shrinkFrom(source, times);
    this.#down.shrinkFrom(source, times);
    uGlow[2] = 0.25 / this.#bright.texture.width;
    uGlow[3] = 0.25 / this.#bright.texture.height;
    this.#bright.draw(context, picture);
    this.#across.draw(context, this.#bright);
    this.#down.draw(context, this.#across);
  }

  destroy(): void {
    for (const pass of [this.#bright, this.#across, this.#down]) pass.destroy();
  }
}
