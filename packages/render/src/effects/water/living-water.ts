import type { Rect, TileMap } from '@tileprism/core';
import type { TextureSource, WebGLRenderer } from 'pixi.js';
import { packColour } from '../../art/pixels.js';
import { optionCheck } from '../../checks/arguments.js';
import { DataTexture } from '../../gpu/data-texture.js';
import type { ShaderPatch } from '../../gpu/shader-patches.js';
import { cellsUnder } from '../../layers/cells.js';
import { createCellRect } from '../../maths/rect.js';
import { SurfaceOrder, addLocalPatch, addSurfacePatch } from '../../passes/surface-patches.js';
import { WORLD } from '../../passes/world-material.js';
import type { Effect } from '../../scene/effect.js';
import type { Frame } from '../../scene/frame.js';
import type { GroundParts, RaisedScene } from '../../scene/raised-scene.js';
import { type EffectOptions, defineEffect, readStrength } from '../effect-options.js';
import flood from './shaders/flood.glsl?raw';
import main from './shaders/living-water.glsl?raw';
import surface from './shaders/water-surface.glsl?raw';
import { WaterChunks } from './water-chunks.js';
import { WATER_UNIFORMS, placeWindow, setSurface } from './water-uniforms.js';
import { WaterWindow } from './water-window.js';
import { createWaveTexture } from './wave-texture.js';

const checkOptions = /* @__PURE__ */ optionCheck<EffectOptions>({ strength: true });

export const WATER_SURFACE: ShaderPatch = {
  name: 'livingWater',
  // It tells sunlight from shadow by the ambient light, before anything else has changed that.
  order: SurfaceOrder.shadows + 0.5,
  glsl: /* @__PURE__ */ [surface, flood, main].join('\n'),
  uniforms: WATER_UNIFORMS,
  samplers: ['uWaterCells', 'uShores', 'uWavePatch'],
};

/**
 * Gives water a shore, ripples, a reflection of the sky and glints of the sun, in raised views. It finds the water that
 * is painted on the map, and does the same for `view.water`.
 *
 * Water keeps its author's colours. Worlds seen from the side do not show the effect.
 *
 * - The shore is lapping foam, and lighter shallows for one cell. It follows the bank to the pixel, and goes round each
 *   cell that stands out of `view.water`.
 * - Ripples move with `world.time`, and keep to the art's pixel grid.
 * - The reflection has the colours of `view.sky` and `view.fog`, more strongly from a low angle. Things do not show in
 *   it.
 * - Glints come from `view.sun`. There are none in a shadow, at night or indoors.
 *
 * **The guess.** A tile is water if pop-up takes it for a liquid and it is blue. It must also be animated, or solid, or
 * cover a wide stretch outdoors, which keeps rugs dry but takes a wide floor of ice for water. Its colours are then
 * looked for in the tiles of its banks. What is painted over it, such as a bridge or a lily, stays dry and gets a shore
 * of its own. Edits show in the next frame.
 *
 * - For water that is not blue, or a small still pool to wade in, give the tile that is all water the class `water`.
 *   That also mends a still, blue tile that is first painted while the game runs.
 * - A map whose only water is in bank tiles needs a tile that is all water somewhere.
 * - It misses isometric, staggered and hexagonal art; fountains, waterfalls, storeys, tile objects and the tops of
 *   blocks; and water more than about 110 cells from the camera.
 *
 * **Cost.** Water is read in chunks of 16 × 16 cells as they come into sight, for 1.5 ms of a frame. A map with water
 * takes up to 4 MB of texture, and each view 0.6 MB. A map whose tilesets have none gets no shader code for it. On a
 * level map only the chunks that hold water run that code, in draw calls of their own. On any other all the ground
 * does, which a software rasteriser pays for wet or dry.
 */
export function livingWater(options: EffectOptions = {}): Effect {
  const strength = readStrength(checkOptions("livingWater's options", options));
  return defineEffect('livingWater', strength, {
    prepare(frame, scene) {
      WATER_UNIFORMS.uWaterLook[0] = strength;
      frame.resources.get(WaterTextures).record(frame, scene);
    },
  });
}

/** What one view's shaders read. A dry map that could get wet has the same shaders, but they read nothing. */
class WaterTextures implements GroundParts {
  hasPlain = false;
  readonly #cells = createCellRect();
  readonly #renderer: WebGLRenderer;
  readonly #blank = new DataTexture(new Uint8Array(4), 1, 1, { format: 'rgba8unorm' });
  readonly #sources: TextureSource[] = [];
  #window: WaterWindow | undefined;
  #waves: DataTexture | undefined;
  /** Set while it has painted water. */
  #wetMap: TileMap | undefined;

  constructor(renderer: WebGLRenderer) {
    this.#renderer = renderer;
  }

  record(frame: Frame, scene: RaisedScene): void {
    const { uWaterLook, uShoreAtlas } = WATER_UNIFORMS;
    const sources = this.#sources;
    const chunks = frame.textures.resource(WaterChunks).follow();
    const { painted, palette } = chunks;
    if ((palette?.staysDry ?? true) && !scene.atmosphere.water) return;
    sources[0] = sources[1] = sources[2] = this.#blank.source;
    uWaterLook[1] = painted ? 1 : 0;
    this.hasPlain = false;
    this.#wetMap = painted && frame.map;
    // Some GPUs pay for a branch that no pixel takes, so where all water lies on one plane, dry ground goes without.
    const isOnePlane = frame.map.elevation.isLevel && !scene.terrain && !scene.atmosphere.water;
    if (isOnePlane) addLocalPatch(frame, WATER_SURFACE, sources, this);
    else addSurfacePatch(frame, WATER_SURFACE, sources);
    if (!painted && !scene.atmosphere.hasWaterSurface) return;

    const window = (this.#window ??= new WaterWindow());
    window.update(frame, chunks, scene.repeats);
    sources[0] = window.texture.current(this.#renderer);
    if (painted) sources[1] = painted.atlas.texture.current(this.#renderer);
    sources[2] = (this.#waves ??= createWaveTexture()).source;
    const isAtSea = scene.plainTile
      ? palette?.hasTile(scene.plainTile)
      : palette?.hasColour(packColour(scene.plainColour) >>> 0);
    uShoreAtlas[2] = painted?.atlas.across ?? 1;
    uShoreAtlas[3] = isAtSea ? 1 : 0;
    this.hasPlain = isAtSea === true;
    placeWindow(frame, window);
    setSurface(frame, scene, palette?.evidence.setting.isIndoors ?? false);
    WORLD.uDeep[3] = 0;
  }

  reachInto(area: Rect): boolean {
    return this.#wetMap !== undefined && this.#window!.isWetIn(cellsUnder(this.#wetMap, area, this.#cells));
  }

  destroy(): void {
    for (const part of [this.#blank, this.#window, this.#waves]) part?.destroy();
  }
}
