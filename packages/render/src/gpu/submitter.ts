import { type Layer, TileprismError } from '@tileprism/core';
import { type Container, type Geometry, State, type WebGLRenderer } from 'pixi.js';
import type { ViewSize } from '../optics/lens.js';
import { type Depth, type DrawList, type MeshDraw, QuadDraw } from './draw-list.js';
import { GroundPage } from './ground-page.js';
import type { MapTextures } from './map-textures.js';
import { PixelTexture } from './pixel-texture.js';
import { placeView, scissorToView } from './placement.js';
import { ATLAS_UNIT, MAX_GROUND_LAYERS, PAGE_UNIT, Programs, type Variant } from './programs.js';
import { QUAD_INDICES } from './quad-batch.js';

/** A block is opaque even where its art is not, or where it has none. */
const BARE_BLOCK = [0.45, 0.46, 0.5, 1];
const CLEAR = [0, 0, 0, 0];

/** Runs a draw list on the GPU, in the middle of Pixi's own drawing, and leaves the state as Pixi expects it. */
export class Submitter {
  readonly #renderer: WebGLRenderer;
  readonly #textures: MapTextures;
  readonly #programs = new Programs();
  readonly #state = State.for2d();
  #clipped = false;
  #hasDepth = false;

  constructor(renderer: WebGLRenderer, textures: MapTextures) {
    this.#renderer = renderer;
    this.#textures = textures;
  }

  submit(list: DrawList, container: Container, screen: ViewSize): void {
    const renderer = this.#renderer;
    const { gl } = renderer;
    const { uniforms } = this.#programs;
    list.batch.upload(list.draws.filter((draw) => draw instanceof QuadDraw));
    placeView(renderer, container, screen, uniforms);
    if (list.fog) {
      uniforms.fogColour.set(channelsOf(list.fog.colour));
      uniforms.fogRange.set([list.fog.from, list.fog.to]);
    }
    this.#state.blendMode = container.groupBlendMode;
    this.#hasDepth = false;
    this.#clipped = !scissorToView(renderer, screen, uniforms);
    try {
      for (const draw of list.draws) {
        if (draw instanceof QuadDraw) this.#drawQuads(draw, list);
        else this.#drawMesh(draw);
      }
    } finally {
      gl.disable(gl.SCISSOR_TEST);
      gl.depthFunc(gl.LESS);
      renderer.state.set(State.default2d);
      // Left bound, an integer texture fails the draws of shaders that declare more samplers than they bind.
      renderer.texture.unbindIntegerTextures(0);
    }
  }

  destroy(): void {
    this.#programs.destroy();
  }

  #drawQuads({ material, depth, start, quads }: QuadDraw, { batch, fog }: DrawList): void {
    if (depth === 'hidden' && !this.#hasDepth) return;
    let surface: Variant['surface'] = 'plain';
    let layers = 0;
    if (material instanceof PixelTexture) {
      surface = 'sprite';
      this.#bindAtlas(material);
    } else if (material === 'tile' || material instanceof GroundPage) {
      surface = material === 'tile' ? 'tile' : 'ground';
      layers = material === 'tile' ? 0 : this.#bindPage(material);
      const { texture, pictureSize, slotSize } = this.#textures.ground;
      this.#bindAtlas(texture);
      this.#programs.uniforms.slot.set([pictureSize.width, pictureSize.height, slotSize]);
      this.#programs.uniforms.base.set(depth === 'write' ? BARE_BLOCK : CLEAR);
    }
    this.#setDepth(depth);
    const interlocking = layers > 1 && this.#textures.map.grid.orientation === 'isometric';
    const foggy = fog !== undefined && material !== 'backdrop';
    this.#draw(batch.geometry, { surface, layers, interlocking, fog: foggy, clipped: this.#clipped }, start, quads);
  }

  #drawMesh({ mesh, layer, x, y, zoom }: MeshDraw): void {
    this.#programs.uniforms.chunk.set([x, y, zoom]);
    this.#programs.uniforms.chunkColour.set(tintOf(layer));
    this.#bindAtlas(mesh.page);
    this.#setDepth('none');
    const variant: Variant = { surface: 'tilemap', layers: 0, interlocking: false, fog: false, clipped: this.#clipped };
    this.#draw(mesh.geometry, variant, 0, mesh.tiles);
  }

  #draw(geometry: Geometry, variant: Variant, start: number, quads: number): void {
    const shader = this.#programs.get(variant);
    this.#renderer.encoder.draw({ geometry, shader, state: this.#state, start, size: quads * QUAD_INDICES });
  }

  #bindAtlas(atlas: PixelTexture): void {
    this.#renderer.texture.bindSource(atlas.current(), ATLAS_UNIT);
    this.#programs.uniforms.texel.set([1 / atlas.pixels.width, 1 / atlas.pixels.height]);
  }

  /** Returns the number of layers. */
  #bindPage({ texture, coats }: GroundPage): number {
    const layers = coats.map((coat) => coat.layer);
    if (layers.length > MAX_GROUND_LAYERS) {
      const problem = `A view draws at most ${MAX_GROUND_LAYERS} tile layers, not ${layers.length}.`;
      throw new TileprismError('limit-exceeded', `${problem} Merge or hide some.`);
    }
    layers.forEach((layer, index) => this.#programs.uniforms.tints.set(tintOf(layer), 4 * index));
    // An upload rebinds whichever unit is active, so the atlas's must not come after this.
    this.#textures.ground.texture.current();
    this.#renderer.texture.bindSource(texture.current(), PAGE_UNIT);
    return layers.length;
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
