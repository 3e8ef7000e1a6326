import type { TextureSource } from 'pixi.js';
import { checkColour, flag, optionCheck, refuse } from '../../checks/arguments.js';
import { DataTexture } from '../../gpu/data-texture.js';
import type { Picture } from '../../gpu/draw-state.js';
import type { ShaderPatch } from '../../gpu/shader-patches.js';
import { setColour } from '../../gpu/uniforms.js';
import { SurfaceOrder, addSurfacePatch } from '../../passes/surface-patches.js';
import type { Effect } from '../../scene/effect.js';
import { daylightOf } from '../daylight-share.js';
import { type EffectOptions, defineEffect, readStrength } from '../effect-options.js';
import { GlowPages } from './glow-pages.js';
import glsl from './shaders/glowing-windows.glsl?raw';

export interface GlowingWindowsOptions extends EffectOptions {
  /** The `0xRRGGBB` of the light. A lamp's yellow by default. */
  readonly colour?: number;
  /** Up to 16 colours, as `0xRRGGBB`. Each pixel of a block, a popped-up thing or a sprite that has exactly one glows. */
  readonly colours?: readonly number[];
  /** Whether windows are looked for in the walls of popped-up buildings. True by default. */
  readonly guess?: boolean;
}

const checkOptions = /* @__PURE__ */ optionCheck<GlowingWindowsOptions>({
  strength: true,
  colour: true,
  colours: true,
  guess: true,
});

const MOST_COLOURS = 16;

const uWindowLight = /* @__PURE__ */ new Float32Array(4);
/** How many colours are stated and the strength, and from the fifth number on the colours. A float holds 24 bits exactly. */
const uStatedPanes = /* @__PURE__ */ new Float32Array(4 + MOST_COLOURS);

export const WINDOWS_SURFACE: ShaderPatch = {
  name: 'glowingWindows',
  order: SurfaceOrder.light + 0.5,
  glsl,
  uniforms: { uWindowLight, uStatedPanes },
  samplers: ['uWindowMap'],
};

/** Lights the windows of buildings as the ambient light darkens, in raised views. */
export function glowingWindows(options: GlowingWindowsOptions = {}): Effect {
  const { colour = 0xffcf70, colours = [], guess = true } = checkOptions("glowingWindows's options", options);
  const strength = readStrength(options);
  checkColour('colour', colour);
  flag('guess', guess);
  const stated = Float32Array.of(checkColours(colours).length, strength, 0, 0, ...colours);
  return defineEffect('glowingWindows', strength, {
    prepare(frame) {
      // Without light there is no night, and every material has other shaders anyway.
      if (!frame.list.light) return;
      const { sources } = frame.resources.get(GlowSampler);
      setColour(uWindowLight, colour);
      uWindowLight[3] = 1 - daylightOf(frame) ** 2;
      uStatedPanes.set(stated);
      sources.pages = undefined;
      addSurfacePatch(frame, WINDOWS_SURFACE, sources);
    },

    // The faces in sight have put their pictures into the atlas by now.
    decorate(frame) {
      if (!guess || !frame.popped || daylightOf(frame) === 1) return;
      const pages = frame.textures.resource(GlowPages);
      frame.resources.get(GlowSampler).sources.pages = pages;
      if (pages.catchUp()) frame.isPoppingUp = true;
    },
  });
}

function checkColours(colours: readonly number[]): readonly number[] {
  const isList: boolean = Array.isArray(colours);
  if (!isList || colours.length > MOST_COLOURS)
    refuse('colours', `an array of at most ${MOST_COLOURS} colours`, colours);
  for (const [index, colour] of colours.entries()) checkColour(`colours[${index}]`, colour);
  return colours;
}

/** Binds the emissive map that goes with each draw's picture, or a blank one. */
class GlowSampler {
  readonly #blank = new DataTexture(new Uint8Array(4), 1, 1, { format: 'rgba8unorm' });
  readonly sources = Object.assign<TextureSource[], { pages?: GlowPages | undefined; follow(picture?: Picture): void }>(
    [this.#blank.source],
    { follow: (picture) => void (this.sources[0] = this.sources.pages?.find(picture) ?? this.#blank.source) },
  );

  destroy(): void {
    this.#blank.destroy();
  }
}
