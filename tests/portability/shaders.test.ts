// Gives glslang the shaders as Pixi hands them to WebGL, squeezed as in a build.
//
// Each material is compiled with every combination of a frame's flags and samplings; of the terrain's, only the plainest
// and the fullest. Each exported patch is compiled into each material, alone and with all the others. glslang allows an
// input that no output feeds, which WebGL refuses, so that is looked for too.
//
// `variants.ts` finds materials in the `*-materials.ts` files. A material made elsewhere fails the check, as does a
// `.glsl` file or a condition that no variant tries both ways.
import { expect, test } from 'vitest';
import { commands } from 'vitest/browser';
import type { Sources } from './glslang.js';
import { MATERIAL_MODULES, PROGRAMS } from './variants.js';

declare module 'vitest/browser' {
  interface BrowserCommands {
    linkPrograms(programs: Record<string, Sources>): Promise<string>;
  }
}

const FILES = import.meta.glob<string>('../../packages/*/src/**/*.glsl', {
  query: '?raw',
  import: 'default',
  eager: true,
});
const MODULES = import.meta.glob<string>(['../../packages/render/src/**/*.ts', '!**/*.{test,d}.ts'], {
  query: '?raw',
  import: 'default',
  eager: true,
});
const SHADERS = [...PROGRAMS.values()].flat().flatMap(({ vertex, fragment }) => [vertex, fragment]);

test.for([...PROGRAMS.keys()])('glslang compiles and links the variants of %s', async (name) => {
  const programs = PROGRAMS.get(name)!.map((sources, index) => [`${name}-${index}`, sources]);
  expect(programs.length).toBeGreaterThan(0);
  expect(await commands.linkPrograms(Object.fromEntries(programs))).toBe('');
});

test.for([
  [
    'what only ANGLE forgives',
    'void place() { gl_Position = vec4(0); }\ninvariant gl_Position;\nout vec4 vTint;',
    /invariant/,
  ],
  ['stages that disagree about a type', 'out vec3 vTint;', /Types must match/],
  ['an input that no output feeds', 'out vec4 vOther;', /vTint is no output/],
] as const)('it refuses %s', async ([, declarations, complaint]) => {
  const vertex = `#version 300 es\n${declarations}\nvoid main() {}`;
  const fragment =
    '#version 300 es\nprecision highp float;\nin vec4 vTint;\nout vec4 colour;\nvoid main() { colour = vTint; }';
  expect(await commands.linkPrograms({ bad: { vertex, fragment } })).toMatch(complaint);
});

test('materials and programs are made only in the modules that the variants come from', () => {
  const makers = Object.keys(MODULES).filter((path) =>
    /new Material\(|worldMaterial\(|GlProgram(?:\.from)?\(/.test(MODULES[path]),
  );
  const others = makers.filter((path) => !(path in MATERIAL_MODULES)).map((path) => path.split('/src/')[1]);
  expect(new Set(others)).toEqual(new Set(['gpu/material.ts', 'light/light-pass.ts', 'passes/world-material.ts']));
});

test.for(Object.keys(FILES))('the variants hold %s with each of its conditions true and false', (path) => {
  const named = FILES[path].match(/(?<=^#(?:if|elif).*\b)[A-Z][A-Z_]+(?: > \d+)?/gm) ?? [];
  // A file's include guard is no condition.
  const conditions = named.filter((name) => !name.endsWith('_GLSL'));
  const holders = SHADERS.filter((shader) => shader.includes(FILES[path]));
  expect(holders.length).toBeGreaterThan(0);
  const isUntried = (condition: string) => {
    const [macro, above = '0'] = condition.split(' > ');
    const definition = new RegExp(`^#define ${macro}\\b(.*)`, 'm');
    const holds = (value?: string) => value !== undefined && !(Number.parseFloat(value) <= Number(above));
    return new Set(holders.map((shader) => holds(definition.exec(shader)?.[1]))).size < 2;
  };
  expect([...new Set(conditions)].filter(isUntried)).toEqual([]);
});
