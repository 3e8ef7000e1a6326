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

/** What {@link glowingWindows} takes. */
export interface GlowingWindowsOptions extends EffectOptions {
  /** The `0xRRGGBB` of the light. A lamp's yellow by default. */
  readonly colour?: number;
  /**
   * Up to 16 colours, as `0xRRGGBB`. Each pixel of a block, a popped-up thing or a sprite that has exactly one glows.
   *
   * So keep these colours out of the rest of the art. A layer's tint changes the colours of its blocks and things.
   */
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

/**
 * Lights the windows of buildings as the ambient light darkens, in raised views.
 *
 * They begin to glow as the luminance of `view.ambient` falls below 86%, and are fully lit at 42%. Shadows do not dim
 * them, fog does, and they fade with a house that hides the hero. They light the wall around them but are no lamps, so
 * the street stays dark. {@link bloom} gives them a halo. Worlds seen from the side do not show the effect.
 *
 * The guess reads the walls of what has popped up as a building. It looks for compact groups of panes in a frame, off
 * the ground: blue glass, dark panes, or paper in a dark lattice. It takes a small plain panel of light blue or black
 * for a window. Otherwise it would rather miss a window than light a wall, so state `colours` for:
 *
 * - Stained glass, curtains, and panes of the same colour as their frame or wall.
 * - Glass doors, shop fronts, and any window longer than 2.3 cells.
 * - Windows in roofs, in blocks, indoors, and in buildings over 32 cells across.
 *
 * Each distinct wall is searched once, in the first night that shows it. A map with windows takes a quarter of the
 * texture that the pictures of its buildings do. Under white light the effect adds no shader code.
 */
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
