import { expect, test } from 'vitest';
import { commands } from 'vitest/browser';
import { Programs } from '../../packages/render/src/gpu/programs.js';
import type { Surface } from '../../packages/render/src/gpu/surfaces.js';
import { SURFACES, variantsOf } from './variants.js';

declare module 'vitest/browser' {
  interface BrowserCommands {
    compileShaders(sources: Record<string, string>): Promise<string>;
  }
}

const FILES = import.meta.glob<string>('../../packages/*/src/**/*.glsl', {
  query: '?raw',
  import: 'default',
  eager: true,
});

/** The sources that Pixi hands to WebGL, by file name. */
function shadersOf(surface: Surface): Record<string, string> {
  const programs = new Programs();
  return Object.fromEntries(
    variantsOf(surface).flatMap((variant, index) => {
      const { vertex, fragment } = programs.get(variant).glProgram;
      return [
        [`${surface.name}-${index}.vert`, vertex!],
        [`${surface.name}-${index}.frag`, fragment!],
      ];
    }),
  );
}

const SHADERS = new Map(SURFACES.map((surface) => [surface.name, shadersOf(surface)]));

test.for([...SHADERS.keys()])('glslang accepts the variants of %s', async (name) => {
  expect(await commands.compileShaders(SHADERS.get(name)!)).toBe('');
});

test('it refuses what only ANGLE forgives', async () => {
  const source = '#version 300 es\nvoid place() { gl_Position = vec4(0); }\ninvariant gl_Position;\nvoid main() {}';
  expect(await commands.compileShaders({ 'late.vert': source })).toMatch(/^late\.vert\nERROR.*invariant/);
});

test.for(Object.keys(FILES))('the variants hold %s with each of its macros on and off', (path) => {
  const macros = FILES[path].match(/(?<=^#(?:if|elif).*\b)[A-Z][A-Z_]+/gm) ?? [];
  const shaders = [...SHADERS.values()].flatMap((sources) => Object.values(sources));
  const holders = shaders.filter((shader) => shader.includes(FILES[path]));
  expect(holders.length).toBeGreaterThan(0);
  const isUntried = (macro: string) => {
    const isOn = new RegExp(`^#define ${macro}(?: [^0]|$)`, 'm');
    return holders.every((shader) => isOn.test(shader)) || !holders.some((shader) => isOn.test(shader));
  };
  expect([...new Set(macros)].filter(isUntried)).toEqual([]);
});
