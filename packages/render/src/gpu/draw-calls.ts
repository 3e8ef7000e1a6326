import { type BlendMode, type Layer, TileprismError } from '@tileprism/core';
import { type BLEND_MODES, type Geometry, State, type TextureSource, type WebGLRenderer } from 'pixi.js';
import { type Depth, type DrawList, type MeshDraw, QuadDraw } from './draw-list.js';
import { GroundPage } from './ground-page.js';
import type { MapTextures } from './map-textures.js';
import type { Offscreen } from './offscreen.js';
import { PixelTexture } from './pixel-texture.js';
import { ATLAS_UNIT, DRAWN_UNIT, MAX_GROUND_LAYERS, PAGE_UNIT, type Programs, type Variant } from './programs.js';
import { QUAD_INDICES, type QuadBatch } from './quad-batch.js';
import { Swatch } from './swatches/swatch.js';

/** A block is opaque even where its art is not, or where it has none. */
const BARE_BLOCK = [0.45, 0.46, 0.5, 1];
const CLEAR = [0, 0, 0, 0];
const PLAINEST = {
  surface: 'plain',
  layers: 0,
  interlocking: false,
  layerBlends: [],
  blend: 'normal',
  sampling: 'nearest',
  fullSize: false,
  fog: false,
} as const;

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
export interface Pass extends Pick<DrawList, 'batch' | 'fog' | 'sampling'> {
  readonly draws: readonly (QuadDraw | MeshDraw)[];
  /** Whether no art is shrunk. */
  readonly fullSize?: boolean;
}

/** Makes the GPU calls of one pass over one target: binds each draw's textures and state, and picks its shader. */
export class DrawCalls {
  readonly #renderer: WebGLRenderer;
  readonly #textures: MapTextures;
  readonly #programs: Programs;
  readonly #target: Target;
  readonly #state = State.for2d();
  #hasDepth = false;

  constructor(renderer: WebGLRenderer, textures: MapTextures, programs: Programs, target: Target) {
    this.#renderer = renderer;
    this.#textures = textures;
    this.#programs = programs;
    this.#target = target;
  }

  drawList(list: Pass): void {
    if (list.fog) {
      this.#programs.uniforms.fogColour.set(channelsOf(list.fog.colour));
      this.#programs.uniforms.fogRange.set([list.fog.from, list.fog.to]);
    }
    let last: QuadDraw | MeshDraw | undefined;
    for (const draw of list.draws) {
      const repeats = draw instanceof QuadDraw && last instanceof QuadDraw && this.#drawAlike(draw, last);
      last = draw;
      if (repeats) continue;
      if (draw instanceof QuadDraw) this.#drawQuads(draw, this.#setBlend(draw.blend), list);
      else this.#drawMesh(draw, list);
    }
  }

  drawOffscreen({ picture: { source }, cover }: Offscreen): void {
    this.#drawPicture(source, cover, 'swatch', 0);
  }

  /** Draws a texture at a half or a quarter of its size. */
  drawShrunk(source: TextureSource, batch: QuadBatch, { start }: QuadDraw): void {
    this.#drawPicture(source, batch, 'shrink', start);
  }

  /** Swatches come by the dozen and differ only in their texture, so all but the first skip Pixi's setting up. */
  #drawAlike({ material, depth, blend, start, quads }: QuadDraw, last: QuadDraw): boolean {
    if (!(material instanceof Swatch && last.material instanceof Swatch)) return false;
    if (material.level !== last.material.level || depth !== last.depth || blend !== 'normal' || last.blend !== blend)
      return false;
    this.#renderer.texture.bindSource(material.texture.source, ATLAS_UNIT);
    this.#renderer.geometry.draw(undefined, quads * QUAD_INDICES, start);
    return true;
  }

  #drawPicture(source: TextureSource, batch: QuadBatch, surface: Variant['surface'], start: number): void {
    this.#bindPicture(source);
    this.#setBlend('normal');
    this.#setDepth('none');
    this.#draw(batch.geometry, { surface }, start, 1);
  }

  #drawQuads({ material, depth, start, quads }: QuadDraw, blend: BlendMode, pass: Pass): void {
    const { batch, fog, fullSize = false } = pass;
    let { sampling } = pass;
    if (depth === 'hidden' && !this.#hasDepth) return;
    let surface: Variant['surface'] = 'plain';
    let layers: readonly Layer[] = [];
    if (material instanceof Swatch) {
      surface = 'swatch';
      // A shrunk swatch's texels are no pixels of art.
      if (material.level > 0 && sampling === 'crisp') sampling = 'smooth';
      if (this.#target.onPixels && material.exactFor.includes(sampling)) sampling = 'nearest';
      this.#bindPicture(material.texture.source);
    } else if (material instanceof PixelTexture) {
      surface = 'sprite';
      this.#bindAtlas(material);
    } else if (material === 'tile' || material instanceof GroundPage) {
      surface = material === 'tile' ? 'tile' : 'ground';
      if (material !== 'tile') layers = this.#bindPage(material);
      const { texture, pictureSize, slotSize } = this.#textures.ground;
      this.#bindAtlas(texture);
      this.#programs.uniforms.slot.set([pictureSize.width, pictureSize.height, slotSize]);
      this.#programs.uniforms.base.set(depth === 'write' ? BARE_BLOCK : CLEAR);
    }
    this.#setDepth(depth);
    const layerBlends = layers.map((layer) => layer.blendMode);
    const variant = {
      surface,
      layers: layers.length,
      interlocking: layers.length > 1 && this.#textures.map.grid.orientation === 'isometric',
      layerBlends: layerBlends.slice(1).some((mode) => mode !== 'normal') ? layerBlends : [],
      blend,
      sampling: surface === 'plain' ? 'nearest' : sampling,
      fullSize,
      fog: fog !== undefined && material !== 'backdrop',
    };
    this.#draw(batch.geometry, variant, start, quads);
  }

  #drawMesh({ mesh, layer, x, y, zoom }: MeshDraw, { sampling }: Pass): void {
    this.#programs.uniforms.chunk.set([x, y, zoom * mesh.scale.x, zoom * mesh.scale.y]);
    this.#programs.uniforms.chunkColour.set(tintOf(layer));
    this.#bindAtlas(mesh.page);
    this.#setBlend('normal');
    this.#setDepth('none');
    this.#draw(mesh.geometry, { surface: 'tilemap', sampling }, 0, mesh.tiles);
  }

  #draw(geometry: Geometry, variant: Partial<Variant>, start: number, quads: number): void {
    const shader = this.#programs.get({ ...PLAINEST, ...variant, clipped: this.#target.clipped });
    this.#renderer.encoder.draw({ geometry, shader, state: this.#state, start, size: quads * QUAD_INDICES });
  }

  /** Leaves to the GPU's own blending the modes that it has, and returns what is left for the shader. */
  #setBlend(mode: BlendMode): BlendMode {
    const isBuiltIn = mode === 'add' || mode === 'screen';
    this.#state.blendMode = isBuiltIn ? mode : this.#target.blendMode;
    if (isBuiltIn || mode === 'normal') return 'normal';
    this.#renderer.texture.bindSource(this.#target.offscreen!.drawnSoFar(), DRAWN_UNIT);
    return mode;
  }

  #bindAtlas(atlas: PixelTexture): void {
    this.#bindPicture(atlas.current());
  }

  #bindPicture(source: TextureSource): void {
    const { texel } = this.#programs.uniforms;
    this.#renderer.texture.bindSource(source, ATLAS_UNIT);
    texel[0] = 1 / source.pixelWidth;
    texel[1] = 1 / source.pixelHeight;
  }

  /** Returns the layer of each coat. */
  #bindPage({ texture, coats }: GroundPage): Layer[] {
    const layers = coats.map((coat) => coat.layer);
    if (layers.length > MAX_GROUND_LAYERS) {
      const problem = `A view draws at most ${MAX_GROUND_LAYERS} tile layers, not ${layers.length}.`;
      throw new TileprismError('limit-exceeded', `${problem} Merge or hide some.`);
    }
    layers.forEach((layer, index) => this.#programs.uniforms.tints.set(tintOf(layer), 4 * index));
    // An upload rebinds whichever unit is active, so the atlas's must not come after this.
    this.#textures.ground.texture.current();
    this.#renderer.texture.bindSource(texture.current(), PAGE_UNIT);
    return layers;
  }

  /** A frame without blocks never touches the depth buffer. */
  #setDepth(depth: Depth): void {
    const renderer = this.#renderer;
    const { gl } = renderer;
    const firstWrite = depth === 'write' && !this.#hasDepth;
    this.#hasDepth ||= firstWrite;
    this.#state.depthTest = this.#hasDepth && depth !== 'none';
    this.#state.depthMask = depth === 'write';
    gl.depthFunc(depth === 'hidden' ? gl.GREATER : gl.LEQUAL);
    if (!firstWrite) return;
    // Render textures and filters have no depth buffer until one is asked for, as Pixi's own masks do.
    renderer.renderTarget.ensureDepthStencil();
    renderer.state.set(this.#state);
    gl.clear(gl.DEPTH_BUFFER_BIT);
  }
}

function channelsOf(rgb: number): number[] {
  return [16, 8, 0].map((shift) => ((rgb >> shift) & 255) / 255);
}

function tintOf({ effective: { tint, opacity } }: Layer): number[] {
  const alpha = tint.alpha * opacity;
  return [...channelsOf(tint.rgb).map((channel) => channel * alpha), alpha];
}
