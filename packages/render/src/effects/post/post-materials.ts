import { Material, type MaterialSource } from '../../gpu/material.js';
import type { PatchLinker } from '../../gpu/shader-patches.js';
import final from './shaders/final.frag.glsl?raw';
import vertex from './shaders/pass.vert.glsl?raw';

/** Shows the view's picture through a frame's stages. */
export const FINAL = /* @__PURE__ */ new Material({ name: 'final', fragment: final, isExtensible: true });

/** The `order` of each stage. Each is a `vec4 name(vec2 place)`, and calls `pictureAt` for the stage before it. */
export const StageOrder = { blur: 0, bloom: 1, grade: 2, vignette: 3, game: 4 } as const;

export const linkStages: PatchLinker = (stages) => {
  const names = ['stage0', ...stages.map(({ name }) => name)];
  const code = stages.map(({ glsl }, index) => `#define pictureAt ${names[index]}\n${glsl}\n#undef pictureAt`);
  const ends = [
    `vec4 lastStage(vec2 place) {return ${names.at(-1)}(place);}`,
    'vec4 patched(vec4 colour, vec4 light) {return colour;}',
  ];
  return { vertex: '', fragment: [...code, ...ends].join('\n'), uniforms: {} };
};

/** For a `TexturePass`. Its fragment shader reads `vPlace`. */
export function passMaterial(source: Pick<MaterialSource, 'name' | 'fragment' | 'defines' | 'uniforms'>): Material {
  return new Material({ ...source, vertex });
}
