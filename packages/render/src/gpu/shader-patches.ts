// An effect brings its own GLSL as patches. A patch of surfaces changes a `Surface` in the shader of every material of
// the world. A stage wraps the function that reads the picture, so all post-processing ends in one draw call. Shaders
// are kept for each sequence of patches.

import type { TextureSource, WebGLRenderer } from 'pixi.js';
import type { FrameExtension } from './draw-context.js';
import type { Picture } from './draw-state.js';
import type { MaterialExtension } from './material.js';
import { UNITS, type Uniforms } from './uniforms.js';

/** GLSL that an effect adds to shaders. Shaders are kept by its identity, so make each one once. */
export interface ShaderPatch {
  /** The function in `glsl` that is called. */
  readonly name: string;
  /** Patches run from the least of these to the greatest. */
  readonly order: number;
  readonly glsl: string;
  /** For a patch of surfaces: GLSL that defines `void <name>Vertex(vec3 at, vec4 facing)`, for what is linear across a face. */
  readonly vertex?: string;
  readonly uniforms?: Uniforms;
  /** Its samplers' names. They read the textures that are added with it, in the same order. */
  readonly samplers?: readonly string[];
}

/** Joins patches, given in their order, into GLSL. */
export type PatchLinker = (patches: readonly ShaderPatch[]) => MaterialExtension;

/** One for each of a patch's samplers. With `follow`, they can differ from one draw's picture to the next. */
export type PatchTextures = readonly TextureSource[] & { follow?(picture: Picture | undefined): void };

const FIRST_UNIT = UNITS.light + 1;
const NO_TEXTURES: PatchTextures = [];

/** One sequence of patches, and those that go on from it. */
interface Sequence {
  extension?: MaterialExtension;
  readonly longer: WeakMap<ShaderPatch, Sequence>;
}

const sequences = new WeakMap<PatchLinker, Sequence>();

/** What a sequence of patches adds to a material. */
export function linkPatches(patches: readonly ShaderPatch[], link: PatchLinker): MaterialExtension {
  const units = patches.flatMap(({ samplers = [] }) => samplers).map((name, index) => [name, FIRST_UNIT + index]);
  const uniforms = patches.flatMap((patch) => Object.entries(patch.uniforms ?? {}));
  const linked = link(patches);
  return { ...linked, uniforms: { ...linked.uniforms, ...Object.fromEntries([...uniforms, ...units]) } };
}

/** The patches of one frame, and their textures. A frame with the same ones as an earlier frame allocates nothing. */
export class ShaderPatches implements FrameExtension {
  count = 0;
  readonly #link: PatchLinker;
  readonly #patches: ShaderPatch[] = [];
  readonly #textures: PatchTextures[] = [];
  #extension: MaterialExtension | undefined;

  constructor(link: PatchLinker) {
    this.#link = link;
    if (!sequences.has(link)) sequences.set(link, { longer: new WeakMap() });
  }

  get extension(): MaterialExtension {
    return (this.#extension ??= this.#find());
  }

  clear(): void {
    this.count = 0;
    this.#extension = undefined;
  }

  /** @param textures One for each of its samplers. They are not read until the frame is drawn. */
  add(patch: ShaderPatch, textures = NO_TEXTURES): void {
    const patches = this.#patches;
    let place = this.count++;
    for (; place > 0 && patches[place - 1]!.order > patch.order; place--) {
      patches[place] = patches[place - 1]!;
      this.#textures[place] = this.#textures[place - 1]!;
    }
    patches[place] = patch;
    this.#textures[place] = textures;
    this.#extension = undefined;
  }

  bindTextures({ texture }: WebGLRenderer, picture?: Picture): void {
    for (let index = 0, unit = FIRST_UNIT; index < this.count; index++) {
      const sources = this.#textures[index]!;
      sources.follow?.(picture);
      for (let at = 0; at < sources.length; at++) texture.bindSource(sources[at]!, unit++);
    }
  }

  unbindTextures({ texture }: WebGLRenderer): void {
    for (let index = 0; index < this.count; index++) {
      const sources = this.#textures[index]!;
      for (let at = 0; at < sources.length; at++) texture.unbind(sources[at]!);
    }
  }

  #find(): MaterialExtension {
    let sequence = sequences.get(this.#link)!;
    for (let index = 0; index < this.count; index++) {
      const { longer } = sequence;
      const patch = this.#patches[index]!;
      if (!longer.has(patch)) longer.set(patch, { longer: new WeakMap() });
      sequence = longer.get(patch)!;
    }
    return (sequence.extension ??= linkPatches(this.#patches.slice(0, this.count), this.#link));
  }
}
