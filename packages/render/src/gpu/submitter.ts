import { type BlendMode, type Layer, TileprismError } from '@tileprism/core';
import { type BLEND_MODES, type Container, type Geometry, State, type WebGLRenderer } from 'pixi.js';
import type { ViewSize } from '../optics/lens.js';
import { type Depth, type DrawList, type MeshDraw, QuadDraw } from './draw-list.js';
import { GroundPage } from './ground-page.js';
import type { MapTextures } from './map-textures.js';
import { Offscreen } from './offscreen.js';
import { PixelTexture } from './pixel-texture.js';
import { placeView, scissorToView } from './placement.js';
import { ATLAS_UNIT, DRAWN_UNIT, MAX_GROUND_LAYERS, PAGE_UNIT, Programs, type Variant } from './programs.js';
import { QUAD_INDICES } from './quad-batch.js';

/** A block is opaque even where its art is not, or where it has none. */
const BARE_BLOCK = [0.45, 0.46, 0.5, 1];
const CLEAR = [0, 0, 0, 0];
const PLAINEST = {
  surface: 'plain',
  layers: 0,
  interlocking: false,
  layerBlends: [],
  blend: 'normal',
  fog: false,
} as const;

/** Runs a draw list on the GPU, in the middle of Pixi's own drawing, and leaves the state as Pixi expects it. */
export class Submitter {
  readonly #renderer: WebGLRenderer;
  readonly #textures: MapTextures;
  readonly #programs = new Programs();
  readonly #state = State.for2d();
  #offscreen: Offscreen | undefined;
  /** That of the view as a whole. */
  #blendMode: BLEND_MODES = 'normal';
  #clipped = false;
  #hasDepth = false;

  constructor(renderer: WebGLRenderer, textures: MapTextures) {
    this.#renderer = renderer;
    this.#textures = textures;
  }

  submit(list: DrawList, container: Container, screen: ViewSize): void {
    const renderer = this.#renderer;
    const { uniforms } = this.#programs;
    list.batch.upload(list.draws.filter((draw) => draw instanceof QuadDraw));
    if (list.fog) {
      uniforms.fogColour.set(channelsOf(list.fog.colour));
      uniforms.fogRange.set([list.fog.from, list.fog.to]);
    }
    const isBlended = list.draws.some(({ blend }) => blend !== 'normal');
    try {
      const offscreen = isBlended ? this.#drawOffscreen(list, screen) : undefined;
      placeView(renderer, container, screen, uniforms);
      this.#blendMode = container.groupBlendMode;
      this.#clipped = !scissorToView(renderer, screen, uniforms);
      if (offscreen) this.#show(offscreen);
      else this.#drawAll(list);
    } finally {
      renderer.gl.disable(renderer.gl.SCISSOR_TEST);
      renderer.gl.depthFunc(renderer.gl.LESS);
      renderer.state.set(State.default2d);
      // Left bound, an integer texture fails the draws of shaders that declare more samplers than they bind.
      renderer.texture.unbindIntegerTextures(0);
    }
  }

  destroy(): void {
    this.#programs.destroy();
    this.#offscreen?.destroy();
  }

  #drawOffscreen(list: DrawList, screen: ViewSize): Offscreen {
    const { viewToClip, viewColour } = this.#programs.uniforms;
    viewColour.fill(1);
    this.#blendMode = 'normal';
    this.#clipped = false;
    this.#offscreen ??= new Offscreen(this.#renderer);
    this.#offscreen.capture(screen, viewToClip, () => this.#drawAll(list));
    return this.#offscreen;
  }

  #show({ picture: { source }, cover }: Offscreen): void {
    this.#renderer.texture.bindSource(source, ATLAS_UNIT);
    this.#programs.uniforms.texel.set([1 / source.pixelWidth, 1 / source.pixelHeight]);
    this.#setBlend('normal');
    this.#setDepth('none');
    this.#draw(cover.geometry, { surface: 'sprite' }, 0, 1);
  }

  #drawAll(list: DrawList): void {
    this.#hasDepth = false;
    for (const draw of list.draws) {
      const blend = this.#setBlend(draw.blend);
      if (draw instanceof QuadDraw) this.#drawQuads(draw, blend, list);
      else this.#drawMesh(draw, blend);
    }
  }

  #drawQuads({ material, depth, start, quads }: QuadDraw, blend: BlendMode, { batch, fog }: DrawList): void {
    if (depth === 'hidden' && !this.#hasDepth) return;
    let surface: Variant['surface'] = 'plain';
    let layers: readonly Layer[] = [];
    if (material instanceof PixelTexture) {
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
      fog: fog !== undefined && material !== 'backdrop',
    };
    this.#draw(batch.geometry, variant, start, quads);
  }

  #drawMesh({ mesh, layer, x, y, zoom }: MeshDraw, blend: BlendMode): void {
    this.#programs.uniforms.chunk.set([x, y, zoom * mesh.scale.x, zoom * mesh.scale.y]);
    this.#programs.uniforms.chunkColour.set(tintOf(layer));
    this.#bindAtlas(mesh.page);
    this.#setDepth('none');
    this.#draw(mesh.geometry, { surface: 'tilemap', blend }, 0, mesh.tiles);
  }

  #draw(geometry: Geometry, variant: Partial<Variant>, start: number, quads: number): void {
    const shader = this.#programs.get({ ...PLAINEST, ...variant, clipped: this.#clipped });
    this.#renderer.encoder.draw({ geometry, shader, state: this.#state, start, size: quads * QUAD_INDICES });
  }

  /** Leaves to the GPU's own blending the modes that it has, and returns what is left for the shader. */
  #setBlend(mode: BlendMode): BlendMode {
    const isBuiltIn = mode === 'add' || mode === 'screen';
    this.#state.blendMode = isBuiltIn ? mode : this.#blendMode;
    if (isBuiltIn || mode === 'normal') return 'normal';
    this.#renderer.texture.bindSource(this.#offscreen!.drawnSoFar(), DRAWN_UNIT);
    return mode;
  }

  #bindAtlas(atlas: PixelTexture): void {
    this.#renderer.texture.bindSource(atlas.current(), ATLAS_UNIT);
    this.#programs.uniforms.texel.set([1 / atlas.pixels.width, 1 / atlas.pixels.height]);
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
