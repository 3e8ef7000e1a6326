import { readFileSync } from 'node:fs';

/** @type {import('vite').Plugin} */
export const squeezeShaders = {
  name: 'squeeze-shaders',
  enforce: 'pre',
  load: {
    filter: { id: /\.glsl\?raw$/ },
    handler: (id) => `export default ${JSON.stringify(squeezeShader(readFileSync(id.replace('?raw', ''), 'utf8')))};`,
  },
};

/**
 * GLSL without its comments, or the spaces and line breaks that mean nothing. No minifier reaches into a string.
 *
 * @param {string} source
 * @returns {string}
 */
export function squeezeShader(source) {
  return (
    source
      .replaceAll(/\/\/.*|\/\*[^]*?\*\//g, ' ')
      .replaceAll('\\\n', '')
      // A directive ends with its line, and a space before a macro's bracket changes its meaning.
      .split(/^[ \t]*(#.*)/m)
      .map((part, index) => (index % 2 === 1 ? part : squeezeStatements(part)).trim())
      .filter(Boolean)
      .join('\n')
  );
}

/**
 * @param {string} code
 * @returns {string}
 */
function squeezeStatements(code) {
  // A space stays between two words, and between two operators, which could read as one: `a - -b`.
  return code.replaceAll(/\s+/g, ' ').replaceAll(/(?<![\w.]) (?![-+*/<>=&|^])|(?<![-+*/<>=&|^!%]) (?![\w.])/g, '');
}
