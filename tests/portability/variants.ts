import type { BlendMode } from '@tileprism/core';
import { BLEND_MODES } from '@tileprism/core/internal';
import { FOG_PICTURE, linkPicturePatch } from '../../packages/render/src/effects/fog-of-war/fog-materials.js';
import { FINAL, linkStages } from '../../packages/render/src/effects/post/post-materials.js';
import { linkStagePatches } from '../../packages/render/src/flat/stage-surfaces.js';
import { Material, type MaterialExtension, ShaderFlag } from '../../packages/render/src/gpu/material.js';
import { SAMPLINGS } from '../../packages/render/src/gpu/sampling.js';
import { type PatchLinker, type ShaderPatch, linkPatches } from '../../packages/render/src/gpu/shader-patches.js';
import { lightPrograms } from '../../packages/render/src/light/light-pass.js';
import { linkSurfacePatches } from '../../packages/render/src/passes/surface-patches.js';
import { terrainMaterials } from '../../packages/render/src/passes/terrain-materials.js';
import { MOST_STOPS } from '../../packages/render/src/terrain/ramp.js';
import { indexMaterial } from '../../packages/render/src/textures/baked/bake-materials.js';
import { LayerRun, MAX_INDEXED_LAYERS } from '../../packages/render/src/textures/layer-run.js';
import type { Sources } from './glslang.js';

const ALL_FLAGS = Object.values(ShaderFlag).reduce((all, bit) => all | bit, 0);

/** The modules that may make materials, by path. */
export const MATERIAL_MODULES = import.meta.glob<object>('../../packages/render/src/**/*-materials.ts', {
  eager: true,
});

function materialsIn(value: unknown): Material[] {
  if (value instanceof Material) return [value];
  return value && typeof value === 'object' ? Object.values(value).flatMap(materialsIn) : [];
}

function runOf(layers: number, isBlended: boolean, orientation: string) {
  const modeOf = (layer: number) => (isBlended ? BLEND_MODES[layer % BLEND_MODES.length] : 'normal');
  const channels = Array.from({ length: layers }, (_, layer) => ({ layer: { blendMode: modeOf(layer) } }));
  const run = Object.assign(new LayerRun(0, [], undefined, true), { channels });
  return { run, map: { grid: { orientation } } as never };
}

/** The first four layers are written out and the rest are a loop. */
const RUNS = [1, 2, 3, 4, 5, MAX_INDEXED_LAYERS].flatMap((layers) =>
  [false, true].flatMap((isBlended) =>
    ['orthogonal', 'isometric'].map((orientation) => runOf(layers, isBlended, orientation)),
  ),
);
const RUN_DEFINES = RUNS.map(({ run, map }) => run.defines(map));

const sourcesOf = ({ vertex, fragment }: Partial<Sources>): Sources => ({ vertex: vertex!, fragment: fragment! });

/** With every combination of a frame's flags and samplings, and blended in the shader with all flags off and all on. */
function variantsOf(material: Material): Sources[] {
  const plain = Array.from({ length: ALL_FLAGS + 1 }, (_, flags) =>
    SAMPLINGS.map((sampling) => material.shader(flags, sampling, 'normal')),
  );
  return [...plain.flat().map(({ glProgram }) => sourcesOf(glProgram)), ...extremesOf(material, 'multiply')];
}

function extremesOf(material: Material, blend: BlendMode = 'normal'): Sources[] {
  return [0, ALL_FLAGS].map((flags) => sourcesOf(material.shader(flags, 'crisp', blend).glProgram));
}

const FIXED = materialsIn(Object.values(MATERIAL_MODULES));
const NAMES = new Set(FIXED.map(({ source }) => source.name));

const PATCH_MODULES = import.meta.glob<object>(
  ['../../packages/render/src/{effects,flat,passes}/**/*.ts', '!**/*.test.ts'],
  { eager: true },
);
const PATCHES = Object.values(PATCH_MODULES)
  .flatMap((exported) => Object.values(exported))
  .filter((value): value is ShaderPatch => typeof value?.glsl === 'string')
  .toSorted((a, b) => a.order - b.order);

/** Those for a world seen from the side are named so. */
const [STAGE_PATCHES, OTHER_PATCHES] = [true, false].map((isOfStage) =>
  PATCHES.filter(({ name }) => name.startsWith('stage') === isOfStage),
);
/** The 2D path draws quads and particles. */
const FLAT_MATERIALS = FIXED.filter(
  ({ source }) => source.isExtensible && (!source.vertex || source.vertex.includes('placeParticle')),
).filter((material) => material !== FINAL);

/** Each patch alone and all of them together, with a frame's flags all off and all on. */
function patchedVariantsOf(material: Material, patches: ShaderPatch[], link: PatchLinker): Sources[] {
  return [patches, ...patches.map((patch) => [patch])].flatMap((some) =>
    extendedVariantsOf(material, linkPatches(some, link)),
  );
}

function raisedVariantsOf(material: Material): Sources[] {
  const isFinal = material === FINAL;
  const patches = OTHER_PATCHES.filter(({ name, glsl }) => glsl.includes(`${isFinal ? 'vec4' : 'void'} ${name}(`));
  return patchedVariantsOf(material, patches, isFinal ? linkStages : linkSurfacePatches);
}

function extendedVariantsOf(material: Material, extension: MaterialExtension): Sources[] {
  return [0, ALL_FLAGS].map((flags) => sourcesOf(material.shader(flags, 'crisp', 'normal', extension).glProgram));
}

const GROUPS: [name: string, programs: Sources[]][] = [
  ...Array.from(NAMES, (name): [string, Sources[]] => [
    name,
    FIXED.filter(({ source }) => source.name === name).flatMap(variantsOf),
  ]),
  // A mode sets the value of one macro, in code that all materials share.
  ['blend-modes', BLEND_MODES.flatMap((blend) => extremesOf(FIXED[0], blend))],
  [
    'tile-index',
    RUNS.flatMap(({ run, map }) => [false, true].map((isFullSize) => indexMaterial(map, run, isFullSize))).flatMap(
      variantsOf,
    ),
  ],
  // Every variant for every run would be thousands of programs, so only the plainest and the fullest terrain get them all.
  ['terrain', [...terrainMaterials(1), ...terrainMaterials(MOST_STOPS, RUN_DEFINES.at(-1))].flatMap(variantsOf)],
  [
    'terrain-layers',
    RUN_DEFINES.map((defines) => terrainMaterials(2, defines))
      .flatMap((materials) => [materials[0], materials.at(-1)!])
      .flatMap((material) => extremesOf(material)),
  ],
  [
    'patches',
    [...FIXED, terrainMaterials(1)[0], terrainMaterials(2, RUN_DEFINES.at(-1)).at(-1)!]
      .filter(({ source }) => source.isExtensible)
      .flatMap(raisedVariantsOf),
  ],
  [
    'fog-of-war',
    FLAT_MATERIALS.flatMap((material) => extendedVariantsOf(material, linkPatches([FOG_PICTURE], linkPicturePatch))),
  ],
  ['stage', FLAT_MATERIALS.flatMap((material) => patchedVariantsOf(material, STAGE_PATCHES, linkStagePatches))],
  ['light', [...lightPrograms(false), ...lightPrograms(true)].map(sourcesOf)],
];

/** The sources that Pixi hands to WebGL, each program once. */
export const PROGRAMS = new Map(
  GROUPS.map(([name, programs]) => [
    name,
    [...new Map(programs.map((one) => [one.vertex + one.fragment, one])).values()],
  ]),
);
