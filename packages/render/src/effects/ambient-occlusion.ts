import type { WebGLRenderer } from 'pixi.js';
import { optionCheck } from '../checks/arguments.js';
import type { DrawContext } from '../gpu/draw-context.js';
import type { CustomDraw } from '../gpu/draw-list.js';
import { joinRunner, leaveRunner } from '../gpu/pixi-internals.js';
import type { ShaderPatch } from '../gpu/shader-patches.js';
import { heightsOf } from '../layers/heights.js';
import { clip, createRect, widen } from '../maths/rect.js';
import { FaceCasters } from '../passes/shadows/face-casters.js';
import { HeightMap } from '../passes/shadows/height-map.js';
import { HeightWindow } from '../passes/shadows/height-window.js';
import { SeenVolume } from '../passes/shadows/seen-volume.js';
import filter from '../passes/shadows/shaders/height-map.frag.glsl?raw';
import lookUp from '../passes/shadows/shaders/height-map.vert.glsl?raw';
import { SurfaceOrder, addSurfacePatch } from '../passes/surface-patches.js';
import { anchor, setAnchor } from '../passes/world-material.js';
import type { Effect } from '../scene/effect.js';
import type { Frame } from '../scene/frame.js';
import { addContactShadows } from './contact-shadows.js';
import { type EffectOptions, defineEffect, readStrength } from './effect-options.js';
import fragment from './shaders/ambient-occlusion.frag.glsl?raw';
import vertex from './shaders/ambient-occlusion.vert.glsl?raw';

const checkOptions = /* @__PURE__ */ optionCheck<EffectOptions>({ strength: true });

/** The share of the ambient light that is lost right under something, at a strength of 1. */
const DARKNESS = 0.34;
/** The opacity of the oval under a sprite, likewise. */
const CONTACT = 0.5;
/** In cells: how high a thing must be to darken anything. */
const LEAST_HEIGHT = 0.12;
/** The window's side in texels, and how many of them lie along a cell. */
const [SIDE, TEXELS_PER_CELL] = [512, 3];
/** In texels: it moves in steps of this length, so that it is seldom drawn again. */
const STEP = 24;

const uRoofWindow = /* @__PURE__ */ new Float32Array(12);

export const OCCLUSION_SURFACE: ShaderPatch = {
  name: 'ambientOcclusion',
  order: SurfaceOrder.light,
  glsl: /* @__PURE__ */ [filter, fragment].join('\n'),
  vertex: /* @__PURE__ */ [lookUp, vertex].join('\n'),
  uniforms: { uRoofWindow },
  samplers: ['uRoofMap'],
};

/**
 * Soft darkening in corners, along the feet of walls, and under bridges, trees and actors, in raised views.
 *
 * It goes by what is highest over each point, in thirds of a cell, within 85 cells of the camera's point. All that lies
 * under an upper floor is evenly darker. Voxel terrain has darkened corners of its own.
 */
export function ambientOcclusion(options: EffectOptions = {}): Effect {
  const strength = readStrength(checkOptions("ambientOcclusion's options", options));
  const contact = Math.min(CONTACT * strength, 1);
  return defineEffect('ambientOcclusion', strength, {
    prepare(frame) {
      frame.resources.get(RoofMap).record(frame);
      uRoofWindow[10] = DARKNESS * strength;
    },
    underSprites: (frame) => addContactShadows(frame, contact),
  });
}

/** The heights of all that is built around the camera's point. It is drawn again only when that changes. */
class RoofMap implements CustomDraw {
  readonly #renderer: WebGLRenderer;
  readonly #map = new HeightMap();
  readonly #window = new HeightWindow();
  /** Under a ceiling all of a room would be dark, and none of its corners would show. */
  readonly #faces = new FaceCasters(false);
  readonly #volume = new SeenVolume();
  readonly #area = createRect();
  #frame: Frame | undefined;
  #isStale = true;

  constructor(renderer: WebGLRenderer) {
    this.#renderer = renderer;
    joinRunner(renderer, 'contextChange', this);
  }

  record(frame: Frame): void {
    const window = this.#window;
    const volume = this.#volume;
    this.#frame = frame;
    this.#moveWindow(frame);
    volume.bottom = window.bottom;
    volume.top = window.top;
    volume.find(frame.camera);
    const seen = widen(volume.findFootprint(window, this.#area), frame.map.grid.cellHeight, this.#area);
    this.#faces.gather(frame, clip(seen, window.ground, this.#area));
    // What stands on a terrain rises and sinks as the eye moves.
    this.#isStale ||= this.#faces.hasChanged || frame.scene!.terrain !== undefined;
    if (this.#isStale) frame.list.addPrepass(this);
    this.#map.describe(window, anchor, uRoofWindow, 0);
    uRoofWindow[8] = 1 / SIDE;
    uRoofWindow[9] = LEAST_HEIGHT * frame.map.grid.cellHeight;
    addSurfacePatch(frame, OCCLUSION_SURFACE, this.#map.textures);
  }

  draw(context: DrawContext): void {
    this.#map.begin(context);
    setAnchor(this.#frame!);
    this.#faces.draw(context, this.#window.matrixFrom(anchor));
    this.#isStale = false;
  }

  /** Pixi calls this when a lost context is restored, without what was drawn. */
  contextChange(): void {
    this.#isStale = true;
  }

  destroy(): void {
    leaveRunner(this.#renderer, 'contextChange', this);
    this.#map.destroy();
    this.#faces.destroy();
  }

  #moveWindow({ map, popped, inputs }: Frame): void {
    const window = this.#window;
    const { ground } = window;
    const { pose } = inputs.camera;
    const texel = map.grid.cellHeight / TEXELS_PER_CELL;
    const x = (Math.round(pose.x / texel / STEP) * STEP - SIDE / 2) * texel;
    const y = (Math.round(pose.y / texel / STEP) * STEP - SIDE / 2) * texel;
    const bottom = map.elevation.lowest;
    const top = heightsOf(map, false, popped).skyline + map.grid.cellHeight;
    this.#isStale ||= x !== ground.x || y !== ground.y || bottom !== window.bottom || top !== window.top;
    ground.x = x;
    ground.y = y;
    ground.width = ground.height = SIDE * texel;
    window.texel = texel;
    window.bottom = bottom;
    window.top = top;
  }
}
