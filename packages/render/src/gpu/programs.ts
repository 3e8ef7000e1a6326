import type { BlendMode } from '@tileprism/core';
import { BLEND_MODES } from '@tileprism/core/internal';
import { GlProgram, Matrix, Shader, UniformGroup } from 'pixi.js';
import type { Sampling } from '../sampling.js';
import { PAGE_CELLS } from '../scene/occupancy.js';
import { Finish } from './finish.js';
import blending from './shaders/blend.glsl?raw';
import placing from './shaders/place.vert.glsl?raw';
import fragmentMain from './shaders/quad.frag.glsl?raw';
import quadVertex from './shaders/quad.vert.glsl?raw';
import samplings from './shaders/sampling.glsl?raw';
import { SPRITE_LEVELS } from './sprite-atlas.js';
import type { Surface } from './surfaces.js';

/** The texture units that every shader knows. A surface's own textures go on higher ones. */
export const UNITS = { atlas: 0, page: 1, drawn: 2, light: 3 } as const;
/** Their tints must fit the 224 uniform vectors that every WebGL2 device has. */
export const MAX_GROUND_LAYERS = 200;

/** A shader leaves out what its draw does not use, which weak GPUs repay well. */
export interface Variant {
  readonly surface: Surface;
  /** `Finish` bits. */
  readonly finish: number;
  readonly layers: number;
  /** Whether the layers' tiles complete one another, as isometric ones do. */
  readonly interlocking: boolean;
  /** How each layer meets those below it. Empty if all do so normally. */
  readonly layerBlends: readonly BlendMode[];
  /** How the result meets what is already drawn, of which the shader then needs a copy. */
  readonly blend: BlendMode;
  readonly sampling: Sampling;
  /** Whether no art is shrunk, so that the ground needs no mipmap. */
  readonly fullSize: boolean;
  /** Cuts the picture to the view's rectangle, for when a scissor cannot. */
  readonly clipped: boolean;
}

/** The values of the uniforms in `shaders/`. Write into them, then draw. */
export class Uniforms {
  readonly viewToClip = new Matrix();
  readonly viewColour = new Float32Array(4);
  readonly viewSize = new Float32Array(2);
  readonly fogColour = new Float32Array(3);
  readonly fogRange = new Float32Array(2);
  readonly lightMapping = new Float32Array(4);
  readonly lightArea = new Float32Array(4);
  readonly ambient = new Float32Array(3);
  readonly texel = new Float32Array(2);
  readonly slot = new Float32Array(3);
  readonly base = new Float32Array(4);
  readonly tints = new Float32Array(4 * MAX_GROUND_LAYERS);
  readonly chunk = new Float32Array(4);
  readonly chunkColour = new Float32Array(4);
}

/** One view's shaders. Pixi keeps the compiled programs, by their source, for every view to share. */
export class Programs {
  readonly uniforms = new Uniforms();
  readonly #shaders = new Map<string, Shader>();

  get(variant: Variant): Shader {
    const key = variant.surface.name + Object.values(variant).slice(1).join();
    const shader = this.#shaders.get(key) ?? this.#create(variant);
    this.#shaders.set(key, shader);
    return shader;
  }

  destroy(): void {
    for (const shader of this.#shaders.values()) shader.destroy();
  }

  #create(variant: Variant): Shader {
    const { surface, finish, layers, layerBlends, blend, sampling } = variant;
    const switches = {
      NEAREST: sampling === 'nearest',
      SMOOTH: sampling === 'smooth',
      FULL_SIZE: variant.fullSize,
      INTERLOCKING: variant.interlocking,
      CLIPPED: variant.clipped,
      OPAQUE: finish & Finish.opaque,
      FILLED: finish & Finish.filled,
      SOLID_PART: finish & Finish.solidPart,
      SHEER_PART: finish & Finish.sheerPart,
      CUT_OUT: finish & Finish.cutOut,
      ENLARGED: finish & Finish.enlarged,
      SLANTED: finish & Finish.slanted,
      FOG: !(finish & Finish.fogless),
      LIT: !(finish & Finish.unlit),
      TINTED: !(finish & Finish.untinted),
      ...(surface.define && { [surface.define]: true }),
    };
    const header = [
      '#version 300 es',
      `#define LAYERS ${layers}`,
      `#define SHADING ${surface.isGraded ? 'smooth' : 'flat'}`,
      `#define PAGE_CELLS ${PAGE_CELLS}`,
      `#define SPRITE_LEVELS ${SPRITE_LEVELS}`,
      ...Object.entries(switches).flatMap(([name, on]) => (on ? [`#define ${name}`] : [])),
      'precision highp int;',
    ];
    const blends = [
      ...(blend === 'normal' ? [] : [`#define BLEND ${constantOf(blend)}`]),
      ...(layerBlends.length === 0 ? [] : [`#define LAYER_BLENDS ${layerBlends.map(constantOf).join()}`]),
    ];
    if (blends.length > 0)
      blends.push(...BLEND_MODES.map((mode, index) => `#define ${constantOf(mode)} ${index}`), blending);
    const glProgram = GlProgram.from({
      name: `tileprism-${surface.name}`,
      vertex: [...header, placing, surface.vertex ?? quadVertex].join('\n'),
      fragment: [...header, ...blends, samplings, surface.fragment, fragmentMain].join('\n'),
      preferredFragmentPrecision: 'highp',
    });

    const { uniforms } = this;
    // Pixi shares upload code between groups that differ only in an array's size, and a size of 1 means no array.
    const tints = Math.max(layers, 2);
    // Textures are bound by unit instead of being resources of the shader, which must outlive any one of them.
    const group = new UniformGroup({
      uAtlas: { type: 'i32', value: UNITS.atlas },
      uPage: { type: 'i32', value: UNITS.page },
      uDrawn: { type: 'i32', value: UNITS.drawn },
      uLight: { type: 'i32', value: UNITS.light },
      uLightMapping: { type: 'vec4<f32>', value: uniforms.lightMapping },
      uAmbient: { type: 'vec3<f32>', value: uniforms.ambient },
      uLightArea: { type: 'vec4<f32>', value: uniforms.lightArea },
      uViewToClip: { type: 'mat3x3<f32>', value: uniforms.viewToClip },
      uViewColour: { type: 'vec4<f32>', value: uniforms.viewColour },
      uViewSize: { type: 'vec2<f32>', value: uniforms.viewSize },
      uFogColour: { type: 'vec3<f32>', value: uniforms.fogColour },
      uFogRange: { type: 'vec2<f32>', value: uniforms.fogRange },
      uTexel: { type: 'vec2<f32>', value: uniforms.texel },
      uSlot: { type: 'vec3<f32>', value: uniforms.slot },
      uBase: { type: 'vec4<f32>', value: uniforms.base },
      uTints: { type: 'vec4<f32>', value: uniforms.tints.subarray(0, 4 * tints), size: tints },
      uChunk: { type: 'vec4<f32>', value: uniforms.chunk },
      uChunkColour: { type: 'vec4<f32>', value: uniforms.chunkColour },
      ...surface.uniforms,
    });
    return new Shader({ glProgram, resources: { group } });
  }
}

function constantOf(mode: BlendMode): string {
  return mode.toUpperCase().replace('-', '_');
}
