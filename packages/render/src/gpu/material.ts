import type { BlendMode } from '@tileprism/core';
import { BLEND_MODES } from '@tileprism/core/internal';
import { GlProgram, Shader } from 'pixi.js';
import { SAMPLINGS, type Sampling } from './sampling.js';
import blending from './shaders/blend.glsl?raw';
import main from './shaders/main.frag.glsl?raw';
import placing from './shaders/place.vert.glsl?raw';
import quadVertex from './shaders/quad.vert.glsl?raw';
import samplings from './shaders/sampling.glsl?raw';
import { type Uniforms, commonUniforms, uniformGroup } from './uniforms.js';

/** What a frame can add to a material's colour. Each bit defines the macro of its name, so a frame without it pays nothing. */
export const ShaderFlag = { LIT: 1, FOG: 2, WATER: 4, CLIPPED: 8 } as const;

/** It comes last, as Firefox has `main` clear every output and global, even those that are declared after it. */
const ENTRY = 'void main() {drawPixel();}';

export interface MaterialSource {
  readonly name: string;
  /** Has a `main` that calls `place`. By default that of a `QuadBatch`. */
  readonly vertex?: string;
  /** Defines `vec4 surface()`, which returns a premultiplied colour. */
  readonly fragment: string;
  /** Macros for both. One that is `false` is left out. */
  readonly defines?: Readonly<Record<string, boolean | number | string>>;
  /** The `ShaderFlag` bits that apply to it, besides `CLIPPED`, which always does. */
  readonly flags?: number;
  /** Whether it follows the view's `sampling`. */
  readonly isSampled?: boolean;
  /** Its own, as for `uniformGroup`. */
  readonly uniforms?: Uniforms;
  /** Whether a frame's `MaterialExtension` applies to it. */
  readonly isExtensible?: boolean;
}

/** GLSL that a frame adds to materials. It defines the macro `PATCHED`, and the functions that they then call. */
export interface MaterialExtension {
  readonly vertex: string;
  readonly fragment: string;
  readonly uniforms: Uniforms;
}

/** Says what colour a surface has. Light, fog, water and blending are added to it, in one way for all materials. */
export class Material {
  readonly source: MaterialSource;
  /** By their extension, or under the material itself if they have none. */
  readonly #shaders = new WeakMap<object, Map<number, Shader>>();

  constructor(source: MaterialSource) {
    this.source = source;
  }

  /** @param blend A mode that the shader must work out from a copy of what is already drawn, or `'normal'`. */
  shader(frameFlags: number, frameSampling: Sampling, blend: BlendMode, frameExtension?: MaterialExtension): Shader {
    const extension = this.source.isExtensible ? frameExtension : undefined;
    const flags = frameFlags & ((this.source.flags ?? 0) | ShaderFlag.CLIPPED);
    const sampling = this.source.isSampled ? frameSampling : 'nearest';
    const key = flags | (SAMPLINGS.indexOf(sampling) << 4) | (BLEND_MODES.indexOf(blend) << 6);
    let shaders = this.#shaders.get(extension ?? this);
    if (!shaders) this.#shaders.set(extension ?? this, (shaders = new Map<number, Shader>()));
    let shader = shaders.get(key);
    if (!shader) shaders.set(key, (shader = this.#create(flags, sampling, blend, extension)));
    return shader;
  }

  #create(flags: number, sampling: Sampling, blend: BlendMode, extension?: MaterialExtension): Shader {
    const { name, vertex = quadVertex, fragment } = this.source;
    const uniforms = { ...this.source.uniforms, ...extension?.uniforms };
    const defines = {
      ...Object.fromEntries(Object.entries(ShaderFlag).map(([flag, bit]) => [flag, (flags & bit) !== 0])),
      [sampling.toUpperCase()]: true,
      BLEND: blend !== 'normal' && blendMacro(blend),
      PATCHED: extension !== undefined,
      ...this.source.defines,
    };
    const header = ['#version 300 es', ...Object.entries(defines).map(define), 'precision highp int;'];
    const blends = blend !== 'normal' || this.source.defines?.['LAYER_BLENDS'];
    const modes = blends ? [...BLEND_MODES.map((mode, index) => define([blendMacro(mode), index])), blending] : [];
    const glProgram = GlProgram.from({
      name: `tileprism-${name}`,
      vertex: [...header, placing, extension?.vertex, vertex].join('\n'),
      fragment: [...header, ...modes, samplings, fragment, main, extension?.fragment, ENTRY].join('\n'),
      preferredFragmentPrecision: 'highp',
    });
    return new Shader({ glProgram, resources: { common: commonUniforms(), own: uniformGroup(uniforms) } });
  }
}

/** The name of a mode in `blend.glsl`. */
export function blendMacro(mode: BlendMode): string {
  return mode.toUpperCase().replace('-', '_');
}

function define([name, value]: [string, boolean | number | string]): string {
  return value === false ? '' : `#define ${name} ${value === true ? '' : value}`;
}
