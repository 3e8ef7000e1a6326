import { Matrix, type UniformData, UniformGroup } from 'pixi.js';

/** The texture units that every shader knows. */
export const UNITS = { picture: 0, index: 1, drawn: 2, light: 3 } as const;

/** By name. A number is the texture unit of a sampler. */
export type Uniforms = Readonly<Record<string, Float32Array | Int32Array | number>>;

/**
 * Wraps arrays as the uniforms of the same names: write into one, then draw. Views draw one after another, so they
 * all share them. An array of more than 16 numbers is an array of `vec4`.
 */
export function uniformGroup(values: Uniforms): UniformGroup {
  const entries = Object.entries(values).map(([name, value]) => [name, { value, ...typeOf(value) }]);
  return new UniformGroup(Object.fromEntries(entries));
}

function typeOf(value: Uniforms[string]): Omit<UniformData, 'value'> {
  if (typeof value === 'number') return { type: 'i32' };
  if (value instanceof Int32Array) return { type: 'vec2<i32>' };
  if (value.length === 16) return { type: 'mat4x4<f32>' };
  if (value.length < 4) return { type: value.length === 2 ? 'vec2<f32>' : 'vec3<f32>' };
  return { type: 'vec4<f32>', size: value.length / 4 };
}

/** From the view's own frame, in CSS pixels, to clip space. */
export const viewToClip = /* @__PURE__ */ new Matrix();

/** The uniforms of `place.vert.glsl` and `main.frag.glsl`, and the size of the bound picture. */
export const COMMON = {
  uViewSize: new Float32Array(2),
  uFogColour: new Float32Array(3),
  uFogPlane: new Float32Array(3),
  uLightMapping: new Float32Array(4),
  uLightArea: new Float32Array(4),
  uAmbient: new Float32Array(3),
  uTexel: new Float32Array(2),
};

/** Textures are bound by unit, and are no resources of a shader, which outlives them. */
export function commonUniforms(): UniformGroup {
  return new UniformGroup({
    ...uniformGroup(COMMON).uniformStructures,
    uViewToClip: { type: 'mat3x3<f32>', value: viewToClip },
    uPicture: { type: 'i32', value: UNITS.picture },
    uIndex: { type: 'i32', value: UNITS.index },
    uDrawn: { type: 'i32', value: UNITS.drawn },
    uLight: { type: 'i32', value: UNITS.light },
  });
}

/** Writes the red, green and blue of `0xRRGGBB`, each from 0 to 1. */
export function setColour(uniform: Float32Array, rgb: number, at = 0): void {
  uniform[at] = (rgb >> 16) / 255;
  uniform[at + 1] = ((rgb >> 8) & 255) / 255;
  uniform[at + 2] = (rgb & 255) / 255;
}
