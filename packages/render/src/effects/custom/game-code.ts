import { TileprismError } from '@tileprism/core';
import type { WebGLRenderer } from 'pixi.js';
import { numberBetween, record, refuse } from '../../checks/arguments.js';

/** By name. A number is a `float`, and an array of two to four numbers a `vec2`, a `vec3` or a `vec4`. */
export type ShaderUniforms = Readonly<Record<string, number | readonly number[]>>;

/** How many a game's shader may have. */
const MOST_UNIFORMS = 16;
/** Goes before the names that a game declares, so that none can be one of ours too. */
const PREFIX = 'game_';
const NAME = /^[a-z]\w*$/i;
/** The number by which the compiler's messages name the game's text. */
const SOURCE_NUMBER = 1;

const VERTEX = '#version 300 es\nvoid main() {}';

/** Each of a game's uniforms has a `vec4` of these, and the world's time has the last. */
export function createGameUniforms(): Float32Array {
  return new Float32Array(4 * (MOST_UNIFORMS + 1));
}

/** A game's own GLSL, made ready to be joined to ours. */
export class GameCode {
  /** It declares `uGame`. Call `readGameUniforms()` before the game's functions, whose names `gameName` gives. */
  readonly glsl: string;
  readonly #title: string;
  readonly #lines: readonly string[];
  readonly #uniforms: ShaderUniforms;
  readonly #names: readonly string[];
  readonly #checked = new WeakSet<WebGLRenderer>();
  #hasFailed = false;

  /** @param title What messages call it. @param entry The function that the text must define. */
  constructor(title: string, entry: string, text: string, uniforms: ShaderUniforms) {
    if (typeof text !== 'string') refuse(`${title}'s GLSL`, 'a string', text);
    if (!declaredIn(text).includes(entry)) refuse(`${title}'s GLSL`, `code that defines the function ${entry}`, text);
    this.#title = title;
    this.#lines = text.split(/\r\n?|\n/);
    this.#uniforms = uniforms;
    this.#names = Object.keys(record('uniforms', uniforms));
    if (this.#names.length > MOST_UNIFORMS) refuse('uniforms', `at most ${MOST_UNIFORMS} values`, this.#names);
    const swizzles = this.#names.map((name, index) => ({ name, index, swizzle: swizzleOf(name, uniforms[name]!) }));
    if (!this.#names.includes('time')) swizzles.push({ name: 'time', index: MOST_UNIFORMS, swizzle: 'x' });
    const reads = swizzles.map(({ name, index, swizzle }) => `${PREFIX}${name} = uGame[${index}].${swizzle};`);
    const own = new Set([...declaredIn(text), ...this.#names, 'time']);
    this.glsl = [
      `uniform vec4 uGame[${MOST_UNIFORMS + 1}];`,
      // As variables, unlike macros, they can be hidden by a parameter or a local variable of the same name.
      ...swizzles.map(({ name, swizzle: { length } }) => `${length > 1 ? `vec${length}` : 'float'} ${PREFIX}${name};`),
      `void readGameUniforms() {${reads.join('')}}`,
      `#line 1 ${SOURCE_NUMBER}`,
      // Members keep their names, and our macros are all in capitals.
      text.replaceAll(/(?<![\w.])[a-z]\w*/gi, (name) => (own.has(name) || isInCapitals(name) ? PREFIX + name : name)),
      '#line 1 0',
    ].join('\n');
  }

  /** Copies the uniforms' present values. */
  write(values: Float32Array, time: number): void {
    for (let index = 0; index < this.#names.length; index++) {
      const value = this.#uniforms[this.#names[index]!]!;
      if (typeof value === 'number') values[4 * index] = value;
      else for (let part = 0; part < 4; part++) values[4 * index + part] = value[part] ?? 0;
    }
    values[4 * MOST_UNIFORMS] = time;
  }

  /**
   * Throws an error that names the line, unless the code compiles.
   * @param around Makes a whole fragment shader of `glsl`, with only what is promised to games.
   */
  check(renderer: WebGLRenderer, around: (glsl: string) => string): void {
    const { gl } = renderer;
    if (this.#checked.has(renderer) || gl.isContextLost()) return;
    const log = complaintsAbout(
      gl,
      `#version 300 es\nprecision highp float;\nprecision highp int;\n${around(this.glsl)}`,
    );
    if (log === undefined) return void this.#checked.add(renderer);
    // Compilers write a place as 1:12 or as 1(12), or else as 1:12(5) with its column.
    const [, source, line, problem = log] = /(\d+)[:(](\d+)\)?(?:\(\d+\))?\s*:\s*(.*)/.exec(log) ?? [];
    const text = Number(source) === SOURCE_NUMBER ? this.#lines[Number(line) - 1] : undefined;
    const place = text === undefined ? `line ${this.#lines.length}, at its end` : `line ${line}`;
    const message = `${this.#title}, ${place}: ${problem.replaceAll(PREFIX, '').trim()}\n${text?.trim() ?? ''}`;
    throw new TileprismError('invalid-argument', message.trim());
  }

  /** Whether it may be drawn with. Code that was given while the context was lost is checked here, and reported once. */
  isUsable(renderer: WebGLRenderer, around: (glsl: string) => string): boolean {
    try {
      if (!this.#hasFailed) this.check(renderer, around);
    } catch (error) {
      this.#hasFailed = true;
      reportError(error);
    }
    return !this.#hasFailed;
  }
}

/** What the game calls `name` is called this in `GameCode.glsl`. */
export function gameName(name: string): string {
  return PREFIX + name;
}

function swizzleOf(name: string, value: number | readonly number[]): string {
  const parts = typeof value === 'number' ? [value] : value;
  if (!NAME.test(name)) refuse("A uniform's name", 'a GLSL name that starts with a letter', name);
  if (!(parts?.length >= 1 && parts.length <= 4))
    refuse(`uniforms.${name}`, 'a number, or an array of up to four', value);
  for (const part of parts) numberBetween(`uniforms.${name}`, part);
  return 'xyzw'.slice(0, parts.length);
}

function isInCapitals(name: string): boolean {
  return /^(?!KIND_|GL_)[A-Z][A-Z\d_]+$/.test(name);
}

/** The names of the macros, functions, structs and variables that GLSL declares outside all brackets. */
function declaredIn(text: string): string[] {
  const code = text.replaceAll(/\/\/.*|\/\*[^]*?\*\//g, ' ');
  const macros = code.match(/(?<=#\s*define\s+)\w+/g) ?? [];
  let depth = 0;
  const outer = code.replaceAll(/#.*|[^]/g, (piece) => {
    const isOutside = depth === 0 && piece.length === 1;
    depth = Math.max(depth + Number('({'.includes(piece)) - Number(')}'.includes(piece)), 0);
    return isOutside ? piece : ' ';
  });
  return [
    ...macros,
    ...(outer.match(/(?<=(?:\b(?!precision|highp|mediump|lowp)\w+|\]|,)\s+|,)[a-z]\w*(?=\s*[(=;,[{])/gi) ?? []),
  ];
}

/** `undefined` if a fragment shader compiles and links. */
function complaintsAbout(gl: WebGL2RenderingContext, fragment: string): string | undefined {
  const program = gl.createProgram();
  const shaders = [VERTEX, fragment].map((source, stage) => {
    const shader = gl.createShader(stage === 0 ? gl.VERTEX_SHADER : gl.FRAGMENT_SHADER)!;
    gl.shaderSource(shader, source);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
    return shader;
  });
  gl.linkProgram(program);
  const isLinked: unknown = gl.getProgramParameter(program, gl.LINK_STATUS);
  const log = `${gl.getShaderInfoLog(shaders[1]!)}\n${gl.getProgramInfoLog(program)}`.replaceAll(/^WARNING.*/gm, '');
  for (const shader of shaders) gl.deleteShader(shader);
  gl.deleteProgram(program);
  return isLinked || gl.isContextLost() ? undefined : log;
}
