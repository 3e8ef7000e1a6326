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
