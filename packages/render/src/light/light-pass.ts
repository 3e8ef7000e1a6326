import { BufferImageSource, Geometry, GlProgram, Shader, State, UniformGroup, type WebGLRenderer } from 'pixi.js';
import { enableColourWrites } from '../gpu/pixi-internals.js';
import { TargetSwitch } from '../gpu/target-switch.js';
import type { LightAtlas } from './light-atlas.js';
import { DATA_SHIFT, DATA_WIDTH, LightBatch, QUAD_KINDS } from './light-batch.js';
import { PATCH } from './patch.js';
import data from './shaders/data.glsl?raw';
import fragment from './shaders/light.frag.glsl?raw';
import vertex from './shaders/light.vert.glsl?raw';

/** What a pass needs to know of the light that it draws. */
export interface LightSettings {
  readonly density: number;
  readonly ambient: number;
  readonly indoors: number;
}

/** The programs that light a map, one for each kind of quad. Their `vertex` and `fragment` are the complete sources. */
export function lightPrograms(hasCeilings: boolean): GlProgram[] {
  return QUAD_KINDS.map((kind) => {
    const macros = [kind, `PATCH ${PATCH}`, `DATA_SHIFT ${DATA_SHIFT}`, ...(hasCeilings ? ['CEILINGS'] : [])];
    const header = ['#version 300 es', ...macros.map((macro) => `#define ${macro}`), data, ''].join('\n');
    const sources = { vertex: header + vertex, fragment: header + fragment };
    return GlProgram.from({ ...sources, name: 'tileprism-light', preferredFragmentPrecision: 'highp' });
  });
}

/** Draws batches into light maps in the middle of Pixi's own drawing, and leaves the state as Pixi expects it. */
export class LightPass {
  readonly batch = new LightBatch();
  readonly #renderer: WebGLRenderer;
  /** The atlas's width and height, the density, and the address of the quads. */
  readonly #layout = new Float32Array(4);
  /** Outdoors and then indoors. */
  readonly #colours = new Float32Array(6);
  /** It has no attributes: the vertex shader reads the quads from `#data`. */
  readonly #geometry = new Geometry();
  /** One for each kind of quad. */
  #calls: { geometry: Geometry; shader: Shader; state: State; size: number }[] = [];
  #hasCeilings: boolean | undefined;
  readonly #targets: TargetSwitch;
  #previousMask = 0;
  #data: BufferImageSource | undefined;

  constructor(renderer: WebGLRenderer) {
    this.#renderer = renderer;
    this.#targets = new TargetSwitch(renderer);
  }

  /** Compiles the shaders for a map unless they are ready, so that the first lamp to come into sight causes no hitch. */
  prepare(hasCeilings: boolean): void {
    if (hasCeilings === this.#hasCeilings) return;
    this.#hasCeilings = hasCeilings;
    const uniforms = new UniformGroup({
      uData: { type: 'i32', value: 0 },
      uLayout: { type: 'vec4<f32>', value: this.#layout },
      uColours: { type: 'vec3<f32>', value: this.#colours, size: 2 },
    });
    for (const { shader } of this.#calls) shader.destroy();
    this.#calls = [];
    for (const glProgram of lightPrograms(hasCeilings)) {
      const shader = new Shader({ glProgram, resources: { uniforms } });
      this.#renderer.shader.bind(shader);
      this.#calls.push({ geometry: this.#geometry, shader, state: State.for2d(), size: 0 });
    }
    // The ambient light replaces what a patch held.
    this.#calls[QUAD_KINDS.indexOf('AMBIENT')]!.state.blendMode = 'none';
  }

  /** Makes an atlas the target, until `end`. */
  begin({ texture, width, height }: LightAtlas, { density, ambient, indoors }: LightSettings): void {
    const renderer = this.#renderer;
    this.#layout[0] = width;
    this.#layout[1] = height;
    this.#layout[2] = density;
    for (let channel = 0; channel < 3; channel++) {
      this.#colours[channel] = (ambient >> (16 - 8 * channel)) & 255;
      this.#colours[3 + channel] = (indoors >> (16 - 8 * channel)) & 255;
    }
    this.#previousMask = enableColourWrites(renderer);
    this.#targets.bind(texture, false);
  }

  /** Draws the batch's quads, and makes room in it for more lamps. */
  draw(): void {
    const { batch } = this;
    const { quads } = batch;
    let start = batch.data.length;
    for (let kind = 0; kind < quads.length; kind++) batch.data.append(quads[kind]!);
    this.#upload();
    for (let kind = 0; kind < quads.length; kind++) {
      const call = this.#calls[kind]!;
      this.#layout[3] = start / 4;
      start += quads[kind]!.length;
      call.size = (quads[kind]!.length / 8) * 6;
      if (call.size > 0) this.#renderer.encoder.draw(call);
    }
    batch.clearLamps();
  }

  end(): void {
    this.#renderer.colorMask.setMask(this.#previousMask);
    this.#targets.restore();
  }

  destroy(): void {
    this.#geometry.destroy();
    for (const { shader } of this.#calls) shader.destroy();
    this.#data?.destroy();
  }

  #upload(): void {
    const { values, length } = this.batch.data;
    if (this.#data?.resource === values) {
      // Whole rows go in one call.
      this.#data.update(0, Math.ceil(length / 4 / DATA_WIDTH) * DATA_WIDTH);
    } else {
      this.#data?.destroy();
      const style = { format: 'rgba32float', scaleMode: 'nearest', alphaMode: 'no-premultiply-alpha' } as const;
      const size = { width: DATA_WIDTH, height: values.length / 4 / DATA_WIDTH };
      this.#data = new BufferImageSource({ ...style, ...size, resource: values });
    }
    this.#renderer.texture.bindSource(this.#data, 0);
  }
}
