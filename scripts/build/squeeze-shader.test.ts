import { readFileSync, readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { squeezeShader } from './squeeze-shader.js';

const SOURCE = new URL('../../packages/render/src/', import.meta.url);
const SHADERS = readdirSync(SOURCE, { recursive: true, encoding: 'utf8' }).filter((name) => name.endsWith('.glsl'));

test.each([
  ['float a = b * 2.0; // Twice.\n/* Then\nmore. */\nreturn a;', 'float a=b*2.0;return a;'],
  ['a = b - -c + ++d;', 'a=b- -c+ ++d;'],
  ['return .5;', 'return .5;'],
  [
    'in vec2 a;\n  #define B (1 + 2) // Three.\nin vec2 c;\n#endif\n',
    'in vec2 a;\n#define B (1 + 2)\nin vec2 c;\n#endif',
  ],
])('squeezes %j', (source, squeezed) => {
  expect(squeezeShader(source)).toBe(squeezed);
});

/** Whole directives, words and numbers, and the longest operator at each place, as GLSL reads them. */
function tokensOf(source: string): string[] {
  const tokens = source.match(/\/\/.*|#(?:(?!\/\/).)*|[\w.]+|<<=?|>>=?|\+\+|--|&&|\|\||\^\^|[-+*/%<>=!&|^]=|\S/g)!;
  return tokens.filter((token) => !token.startsWith('//')).map((token) => token.trim());
}

test.each(SHADERS)('%s keeps its tokens', (name) => {
  const source = readFileSync(new URL(name, SOURCE), 'utf8');
  expect(tokensOf(squeezeShader(source))).toEqual(tokensOf(source));
});
