import type { BlendMode } from '@tileprism/core';
import { type BLEND_MODES, type Geometry, type Shader, State, type TextureSource, type WebGLRenderer } from 'pixi.js';
import type { DepthMode, DrawState, Picture } from './draw-state.js';
import type { MaterialExtension } from './material.js';
import { joinRunner, leaveRunner } from './pixi-internals.js';
import type { Sampling } from './sampling.js';
import { TargetSwitch } from './target-switch.js';
import { COMMON, UNITS, viewToClip } from './uniforms.js';

/** A render target that blend modes can read back. */
export interface Readable {
  /** A copy of what has been drawn so far. Making it takes over the first texture unit. */
  drawnSoFar(): TextureSource;
}

/** What a frame adds to its materials, and the textures that this reads. */
export interface FrameExtension {
  readonly extension: MaterialExtension;
  bindTextures(renderer: WebGLRenderer, picture?: Picture): void;
  /** Left bound, a shadow map fails the draws of shaders that declare more samplers than they bind. */
  unbindTextures(renderer: WebGLRenderer): void;
}

/** WebGL's optional extensions that a draw can use, each `null` where the browser lacks it. */
export interface Extensions {
  readonly multiDraw: WEBGL_multi_draw | null;
  readonly provokingVertex: {
    readonly FIRST_VERTEX_CONVENTION_WEBGL: number;
    readonly LAST_VERTEX_CONVENTION_WEBGL: number;
    provokingVertexWEBGL(convention: number): void;
  } | null;
}

/** Makes draw calls on the bound target, through Pixi, in the middle of Pixi's own drawing. */
export class DrawContext {
  readonly renderer: WebGLRenderer;
  /** All of a frame's passes share it, so that none goes back to Pixi's target in between. */
  readonly targets: TargetSwitch;
  /** The `ShaderFlag` bits of the frame. */
  flags = 0;
  sampling: Sampling = 'nearest';
  /** How draws without a mode of their own meet the target. */
  blendMode: BLEND_MODES = 'normal';
  /** Whether the view's device pixels are the target's. */
  isOnPixels = false;
  readable: Readable | undefined;
  /** The light map of the next draw, if the frame has any. */
  light: TextureSource | undefined;
  patches: FrameExtension | undefined;
  /** A restored context has others. */
  #extensions: Extensions | undefined;
  readonly #state = State.for2d();
  #compiled = new WeakSet<Shader>();
  #hasDepth = false;

  constructor(renderer: WebGLRenderer) {
    this.renderer = renderer;
    this.targets = new TargetSwitch(renderer);
    joinRunner(renderer, 'contextChange', this);
  }

  get extensions(): Extensions {
    const { gl } = this.renderer;
    return (this.#extensions ??= {
      multiDraw: gl.getExtension('WEBGL_multi_draw'),
      provokingVertex: gl.getExtension('WEBGL_provoking_vertex'),
    });
  }

  /**
   * Starts on a newly bound target, with the plainest settings.
   * @param hasDepth Whether the target has a depth buffer that is cleared already.
   */
  begin(hasDepth = false): this {
    this.patches?.unbindTextures(this.renderer);
    this.flags = 0;
    this.sampling = 'nearest';
    this.blendMode = 'normal';
    this.isOnPixels = false;
    this.#hasDepth = hasDepth;
    this.readable = this.light = this.patches = undefined;
    return this;
  }

  /** Leaves the GL state as Pixi expects it. */
  end(): void {
    const { gl, state, texture } = this.renderer;
    gl.disable(gl.SCISSOR_TEST);
    if (this.#hasDepth) gl.depthFunc(gl.LESS);
    state.set(State.default2d);
    // Left bound, an integer texture fails the draws of shaders that declare more samplers than they bind.
    texture.unbindIntegerTextures(0);
    this.patches?.unbindTextures(this.renderer);
    this.patches = undefined;
  }

  /** Compiles the shader for a state now, so that the frame which first draws with it does not stall. */
  compile(state: DrawState): void {
    const shader = this.#shaderFor(state);
    if (this.#compiled.has(shader)) return;
    this.#compiled.add(shader);
    this.renderer.shader.bind(shader, true);
  }

  /** Draws `count` indices of a geometry, or vertices if it has no indices. */
  draw(state: DrawState, geometry: Geometry, start: number, count: number, instances = 1): void {
    // To Pixi a count of 0 means all.
    if (count === 0 || (state.depth === 'hidden' && !this.#hasDepth)) return;
    this.bind(state, geometry);
    this.renderer.geometry.draw(undefined, count, start, instances);
  }

  /** Sets all up for a draw call that the caller makes. */
  bind(state: DrawState, geometry: Geometry): void {
    const { renderer } = this;
    const { blend, picture } = state;
    // Uploading and copying take over texture units, so they come before anything is bound.
    const source = picture?.current(renderer);
    if (isBlendedInShader(blend)) renderer.texture.bindSource(this.readable!.drawnSoFar(), UNITS.drawn);
    if (this.light) renderer.texture.bindSource(this.light, UNITS.light);
    (state.patches ?? this.patches)?.bindTextures(renderer, picture);
    if (source) {
      renderer.texture.bindSource(source, UNITS.picture);
      COMMON.uTexel[0] = 1 / source.pixelWidth;
      COMMON.uTexel[1] = 1 / source.pixelHeight;
    }
    const shader = this.#shaderFor(state);
    renderer.shader.bind(shader);
    renderer.geometry.bind(geometry, shader.glProgram);

    this.#state.blendMode =
      blend === 'opaque' ? 'none' : blend === 'add' || blend === 'screen' ? blend : this.blendMode;
    this.#state.culling = state.cullsBackFaces;
    // Front faces run clockwise in the view's frame, which the view's transform or the target may mirror.
    const isMirrored = viewToClip.a * viewToClip.d < viewToClip.b * viewToClip.c;
    this.#state.clockwiseFrontFace = state.cullsBackFaces && isMirrored !== renderer.renderTarget.isFrontFaceInverted();
    this.#setDepth(state.depth);
  }

  /** Pixi calls this when a lost context is restored, without its programs. */
  contextChange(): void {
    this.#compiled = new WeakSet();
    this.#extensions = undefined;
  }

  destroy(): void {
    leaveRunner(this.renderer, 'contextChange', this);
  }

  #shaderFor({ material, sampling, blend, patches = this.patches }: DrawState): Shader {
    const own = sampling === 'exact' ? (this.isOnPixels ? 'nearest' : undefined) : sampling;
    const mode = isBlendedInShader(blend) ? blend : 'normal';
    return material.shader(this.flags, own ?? this.sampling, mode, patches?.extension);
  }

  /** A frame in which nothing writes depth never touches the depth buffer. */
  #setDepth(mode: DepthMode): void {
    const { gl, state, renderTarget } = this.renderer;
    const isFirstWrite = mode === 'write' && !this.#hasDepth;
    this.#hasDepth ||= isFirstWrite;
    this.#state.depthTest = this.#hasDepth && mode !== 'none';
    this.#state.depthMask = mode === 'write';
    state.set(this.#state);
    if (this.#hasDepth) gl.depthFunc(mode === 'hidden' ? gl.GREATER : gl.LEQUAL);
    if (!isFirstWrite) return;
    // Render textures and filters have no depth buffer until one is asked for, as Pixi's own masks do.
    renderTarget.ensureDepthStencil();
    gl.clear(gl.DEPTH_BUFFER_BIT);
  }
}

/** The GPU's own blending has the others. */
function isBlendedInShader(mode: DrawState['blend']): mode is BlendMode {
  return mode !== 'normal' && mode !== 'opaque' && mode !== 'add' && mode !== 'screen';
}
