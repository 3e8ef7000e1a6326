import { type BlendMode, type Layer, TileprismError } from '@tileprism/core';
import { type BLEND_MODES, type Geometry, State, type TextureSource, type WebGLRenderer } from 'pixi.js';
import { channelsOf } from '../art/pixels.js';
import { type Draw, type DrawList, type MeshDraw, QuadDraw } from './draw-list.js';
import { Finish } from './finish.js';
import { GroundPage } from './ground-page.js';
import { setLight } from './lighting.js';
import type { MapTextures } from './map-textures.js';
import type { Offscreen } from './offscreen.js';
import { PixelTexture } from './pixel-texture.js';
import { MAX_GROUND_LAYERS, type Programs, UNITS, type Variant } from './programs.js';
import { QUAD_INDICES, type QuadBatch } from './quad-batch.js';
import { GROUND, ONE_TILE, PLAIN, SHRINK, SPRITE, SWATCH, SWATCH_CELL, type Surface, TILEMAP } from './surfaces.js';
import { Swatch } from './swatches/swatch.js';

/** A block is opaque even where its art is not, or where it has none. */
const BARE_BLOCK = [0.45, 0.46, 0.5, 1];
const CLEAR = [0, 0, 0, 0];
const NO_LAYERS: readonly Layer[] = [];
const DEPTH = Finish.tested | Finish.written | Finish.hidden;

/** How to draw onto the target that is bound. */
export interface Target {
  /** That of the view as a whole. */
  readonly blendMode: BLEND_MODES;
  /** Whether the shader must cut the picture to the view's rectangle. */
  readonly clipped: boolean;
  /** Whether the view's device pixels are the target's. */
  readonly onPixels?: boolean;
  /** The target itself, if it is one that blend modes can read. */
  readonly offscreen?: Offscreen;
}

/** What one pass draws. */
export interface Pass extends Partial<Pick<DrawList, 'fog' | 'light' | 'underlay'>> {
  readonly batch: QuadBatch;
  readonly sampling: DrawList['sampling'];
  readonly draws: readonly Draw[];
  /** Whether no art is shrunk. */
  readonly fullSize?: boolean;
}

/** What one call draws with, once its textures are bound. */
export interface Call extends Partial<Pick<Variant, 'sampling' | 'finish'>> {
  readonly surface: Surface;
  /** As `bindPage` returns them. */
  readonly layers?: readonly Layer[];
  readonly blend?: BlendMode;
}

/** Makes the GPU calls of one pass over one target: binds each draw's textures and state, and picks its shader. */
export class DrawCalls {
  readonly renderer: WebGLRenderer;
  readonly programs: Programs;
  readonly #textures: MapTextures;
  readonly #target: Target;
  readonly #state = State.for2d();
  #pass: Pass | undefined;
  #hasDepth = false;

  constructor(renderer: WebGLRenderer, textures: MapTextures, programs: Programs, target: Target) {
    this.renderer = renderer;
    this.programs = programs;
    this.#textures = textures;
    this.#target = target;
  }

  drawList(pass: Pass): void {
    const { fog, light, batch } = pass;
    const { fogColour, fogRange, viewColour } = this.programs.uniforms;
    this.#pass = pass;
    if (fog) {
      fogColour.set(channelsOf(fog.colour).map((channel, index) => channel * viewColour[index]!));
      fogRange.set([fog.from, fog.to]);
    }
    if (light) setLight(this.programs.uniforms, light);
    let last: Draw | undefined;
    for (const draw of pass.draws) {
      // Clipping can empty a draw, and to Pixi a size of 0 means all.
      if (draw instanceof QuadDraw && draw.quads === 0) continue;
      const repeats = draw instanceof QuadDraw && last instanceof QuadDraw && this.#drawAlike(draw, last);
      last = draw;
      if (repeats) continue;
      if (draw instanceof QuadDraw) this.#drawQuads(draw, batch);
      else if ('mesh' in draw) this.#drawMesh(draw);
      else draw.draw(this);
    }
    this.#pass = undefined;
  }

  drawOffscreen({ picture: { source }, cover }: Offscreen): void {
    this.bindPicture(source);
    this.draw(cover.geometry, { surface: SWATCH }, 0, QUAD_INDICES);
  }

  /** Draws a texture at a half or a quarter of its size. */
  drawShrunk(source: TextureSource, batch: QuadBatch, { start }: QuadDraw): void {
    this.bindPicture(source);
    this.draw(batch.geometry, { surface: SHRINK, sampling: 'smooth' }, start, QUAD_INDICES);
  }

  /** Draws `size` indices of any geometry with the pass's fog, light and depth. */
  draw(geometry: Geometry, call: Call, start: number, size: number): void {
    const pass = this.#pass;
    const { surface, layers = NO_LAYERS, sampling = pass?.sampling ?? 'nearest' } = call;
    let { finish = Finish.none } = call;
    const blend = this.#setBlend(call.blend ?? 'normal', finish);
    this.#setDepth(finish);
    this.programs.uniforms.base.set(this.#baseFor(finish));
    if (!pass?.fog) finish |= Finish.fogless;
    if (!pass?.light) finish |= Finish.unlit;
    else this.renderer.texture.bindSource(pass.light.texture, UNITS.light);
    if (this.programs.uniforms.viewColour.some((channel) => channel !== 1)) finish &= ~Finish.untinted;
    const layerBlends = layers.map((layer) => layer.blendMode);
    const shader = this.programs.get({
      surface,
      finish: finish & ~(DEPTH | Finish.exact),
      layers: layers.length,
      interlocking: layers.length > 1 && this.#textures.map.grid.orientation === 'isometric',
      layerBlends: layerBlends.slice(1).some((mode) => mode !== 'normal') ? layerBlends : [],
      blend,
      sampling,
      fullSize: pass?.fullSize ?? false,
      clipped: this.#target.clipped,
    });
    this.renderer.encoder.draw({ geometry, shader, state: this.#state, start, size });
  }

  bindPicture(source: TextureSource): void {
    const { texel } = this.programs.uniforms;
    this.renderer.texture.bindSource(source, UNITS.atlas);
    texel[0] = 1 / source.pixelWidth;
    texel[1] = 1 / source.pixelHeight;
  }

  /** Binds the ground's atlas, and a page if one is given. Returns the layer of each of the page's coats. */
  bindPage(page?: GroundPage): readonly Layer[] {
    const { texture, pictureSize, slotSize } = this.#textures.ground;
    const layers = page?.coats.map((coat) => coat.layer) ?? NO_LAYERS;
    if (layers.length > MAX_GROUND_LAYERS) {
      const problem = `A view draws at most ${MAX_GROUND_LAYERS} tile layers, not ${layers.length}.`;
      throw new TileprismError('limit-exceeded', `${problem} Merge or hide some.`);
    }
    layers.forEach((layer, index) => this.programs.uniforms.tints.set(tintOf(layer), 4 * index));
    // An upload rebinds whichever unit is active, so both come before either binding.
    const atlas = texture.current();
    if (page) this.renderer.texture.bindSource(page.texture.current(), UNITS.page);
    this.bindPicture(atlas);
    this.programs.uniforms.slot.set([pictureSize.width, pictureSize.height, slotSize]);
    return layers;
  }

  /** Swatches come by the dozen and differ only in their texture, so all but the first skip Pixi's setting up. */
  #drawAlike({ material, finish, blend, start, quads }: QuadDraw, last: QuadDraw): boolean {
    if (!(material instanceof Swatch && last.material instanceof Swatch)) return false;
    if (
      material.level > 0 !== last.material.level > 0 ||
      finish !== last.finish ||
      blend !== 'normal' ||
      last.blend !== blend
    )
      return false;
    this.renderer.texture.bindSource(material.texture.source, UNITS.atlas);
    this.renderer.geometry.draw(undefined, quads * QUAD_INDICES, start);
    return true;
  }

  #drawQuads(draw: QuadDraw, batch: QuadBatch): void {
    const { finish, blend, start, quads } = draw;
    if (finish & Finish.hidden && !this.#hasDepth) return;
    // Copying takes over the first texture unit, so it comes before the material's bindings.
    if (needsCopy(blend)) this.renderer.texture.bindSource(this.#target.offscreen!.drawnSoFar(), UNITS.drawn);
    this.draw(batch.geometry, { ...this.#bind(draw), finish, blend }, start, quads * QUAD_INDICES);
  }

  #bind({ material, finish }: QuadDraw): Call {
    if (material === 'plain') return { surface: PLAIN, sampling: 'nearest' };
    if (material === 'tile') return { surface: ONE_TILE, layers: this.bindPage() };
    if (material instanceof GroundPage) return { surface: GROUND, layers: this.bindPage(material) };
    if (material instanceof PixelTexture) {
      this.bindPicture(material.current());
      return { surface: SPRITE };
    }
    if (!(material instanceof Swatch)) return material.bind(this);
    this.bindPicture(material.texture.source);
    const surface = finish & Finish.oneCell ? SWATCH_CELL : SWATCH;
    if (finish & Finish.exact && this.#target.onPixels) return { surface, sampling: 'nearest' };
    // A shrunk swatch's texels are no pixels of art.
    const isSmooth = finish & Finish.slanted || (material.level > 0 && this.#pass!.sampling === 'crisp');
    return isSmooth ? { surface, sampling: 'smooth' } : { surface };
  }

  #drawMesh({ mesh, layer, x, y, zoom }: MeshDraw): void {
    this.programs.uniforms.chunk.set([x, y, zoom * mesh.scale.x, zoom * mesh.scale.y]);
    this.programs.uniforms.chunkColour.set(tintOf(layer));
    this.bindPicture(mesh.page.current());
    this.draw(mesh.geometry, { surface: TILEMAP }, 0, mesh.tiles * QUAD_INDICES);
  }

  /** Leaves to the GPU's own blending the modes that it has, and returns what is left for the shader. */
  #setBlend(mode: BlendMode, finish: number): BlendMode {
    const isBuiltIn = mode !== 'normal' && !needsCopy(mode);
    const covers = finish & (Finish.opaque | Finish.cutOut | Finish.solidPart);
    this.#state.blendMode = isBuiltIn ? mode : covers ? 'none' : this.#target.blendMode;
    return isBuiltIn ? 'normal' : mode;
  }

  #baseFor(finish: number): readonly number[] {
    if (!(finish & Finish.opaque)) return CLEAR;
    return finish & Finish.written ? BARE_BLOCK : [...channelsOf(this.#pass?.underlay ?? 0), 1];
  }

  /** A frame without blocks never touches the depth buffer. */
  #setDepth(finish: number): void {
    const { renderer } = this;
    const { gl } = renderer;
    const writes = (finish & Finish.written) !== 0;
    const firstWrite = writes && !this.#hasDepth;
    this.#hasDepth ||= firstWrite;
    this.#state.depthTest = this.#hasDepth && (finish & DEPTH) !== 0;
    this.#state.depthMask = writes;
    gl.depthFunc(finish & Finish.hidden ? gl.GREATER : gl.LEQUAL);
    if (!firstWrite) return;
    // Render textures and filters have no depth buffer until one is asked for, as Pixi's own masks do.
    renderer.renderTarget.ensureDepthStencil();
    renderer.state.set(this.#state);
    gl.clear(gl.DEPTH_BUFFER_BIT);
  }
}

/** Whether the shader works a mode out, from a copy of what is already drawn. */
function needsCopy(mode: BlendMode): boolean {
  return mode !== 'normal' && mode !== 'add' && mode !== 'screen';
}

function tintOf({ effective: { tint, opacity } }: Layer): number[] {
  const alpha = tint.alpha * opacity;
  return [...channelsOf(tint.rgb).map((channel) => channel * alpha), alpha];
}
