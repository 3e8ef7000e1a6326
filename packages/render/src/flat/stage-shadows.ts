import { RenderTexture, type WebGLRenderer } from 'pixi.js';
import { aimParallel } from '../camera/parallel.js';
import type { DrawContext } from '../gpu/draw-context.js';
import { type CustomDraw, DrawList } from '../gpu/draw-list.js';
import { Offscreen } from '../gpu/offscreen.js';
import type { ShaderPatch } from '../gpu/shader-patches.js';
import { setShadowColour, uShadowColour } from '../passes/shadows/shade.js';
import shade from '../passes/shadows/shaders/shade.glsl?raw';
import { SurfaceOrder } from '../passes/surface-patches.js';
import { anchor, setAnchor } from '../passes/world-material.js';
import type { Sun } from '../scene/atmosphere.js';
import { Frame } from '../scene/frame.js';
import { beginSprites } from './flat-pipeline.js';
import caster from './shaders/stage-caster.glsl?raw';
import fragment from './shaders/stage-shadows.frag.glsl?raw';
import vertex from './shaders/stage-shadows.vert.glsl?raw';
import { addFaceOutlines } from './stage-faces.js';
import { addPlanes, gatherActors } from './stage-planes.js';
import { ACTORS, DEEPEST_PLANE, FACES, type StagePlan } from './stage-plan.js';
import { StageSurfaces, addStagePatch } from './stage-surfaces.js';
import { Stage, faceSun } from './stage.js';

/** How many texels lie along a cell, at most and to within a power of two. */
const TEXELS_PER_CELL = 16;
/** In texels. The map's sides are multiples of this, so that a zoom seldom resizes it. */
const SIZE_STEP = 64;
/** In heights of the map. From so far, the sun's rays are parallel to within a small part of a texel. */
const SUN_DISTANCE = 1000;
/** How far a shadow's edge spreads, for each pixel that it lies behind the actors. */
const PENUMBRA = 0.025;

const UNIFORMS = {
  uStageMap: /* @__PURE__ */ new Float32Array(4),
  uStageSun: /* @__PURE__ */ new Float32Array(4),
  uShadowColour,
};

export const STAGE_CASTER: ShaderPatch = { name: 'stageCaster', order: SurfaceOrder.output, glsl: caster };

export const STAGE_SHADOWS: ShaderPatch = {
  name: 'stageShadows',
  order: SurfaceOrder.shadows,
  glsl: /* @__PURE__ */ [shade, fragment].join('\n'),
  vertex,
  uniforms: UNIFORMS,
  samplers: ['uShadowMap'],
};

/** One view's shadow map of a world seen from the side: the same stage, drawn as the sun sees it. */
export class StageShadows implements CustomDraw {
  readonly #renderer: WebGLRenderer;
  readonly #texture = RenderTexture.create({ scaleMode: 'linear', resolution: 1 });
  readonly #textures = [this.#texture.source];
  readonly #list = new DrawList();
  readonly #surfaces = new StageSurfaces();
  readonly #stage = new Stage();
  readonly #sunView = { distance: SUN_DISTANCE, right: 0.5, up: 0.5 };
  #map: Offscreen | undefined;
  /** What the sun sees. */
  #frame: Frame | undefined;

  constructor(renderer: WebGLRenderer) {
    this.#renderer = renderer;
    this.#surfaces.patches.add(STAGE_CASTER);
  }

  /** Call it before the frame's own sprites are gathered. @param seen The stage as the eye sees it. */
  record(frame: Frame, seen: Stage, plan: StagePlan, sun: Sun): void {
    const { world, inputs, textures, atmosphere, resources } = frame;
    if (this.#frame?.textures !== textures)
      this.#frame = new Frame(world, inputs.camera, textures, { list: this.#list, atmosphere, resources });
    faceSun(sun, this.#sunView);
    this.#aim(frame, seen);
    this.#addCasters(plan);
    this.#setUniforms(frame, sun);
    addStagePatch(frame, STAGE_SHADOWS, this.#textures);
    frame.list.addPrepass(this);
  }

  draw(context: DrawContext): void {
    this.#map ??= new Offscreen(this.#renderer, context.targets, this.#texture);
    this.#map.begin(this.#frame!.camera.screen, 1);
    context.begin().isOnPixels = true;
    this.#list.draw(context);
  }

  destroy(): void {
    this.#list.destroy();
    if (this.#map) this.#map.destroy();
    else this.#texture.destroy(true);
  }

  /** Texels keep to the world's grid, and only ever double or halve, so shadows hold still as the camera moves. */
  #aim({ camera: { screen, safe, centre, zoom, layout }, map: { grid } }: Frame, { eye }: Stage): void {
    const { camera } = this.#frame!;
    const finest = Math.min(Math.round(Math.log2(TEXELS_PER_CELL / grid.cellHeight)), 0);
    const depth = DEEPEST_PLANE * grid.cellHeight;
    // The deepest plane shows more of itself, and off to one side. The sun's rays lean by no more than they go deep.
    const spread = 1 + depth / eye.distance;
    const aside = Math.max(Math.abs(eye.x - centre.x), Math.abs(eye.y - centre.y)) * (spread - 1);
    const margin = 2 * (aside + depth);
    camera.zoom = 2 ** Math.min(Math.floor(Math.log2(zoom * screen.resolution)), finest);
    camera.screen.width =
      Math.ceil(((((2 * safe.reachX) / zoom) * spread + margin) * camera.zoom) / SIZE_STEP) * SIZE_STEP;
    camera.screen.height =
      Math.ceil(((((2 * safe.reachY) / zoom) * spread + margin) * camera.zoom) / SIZE_STEP) * SIZE_STEP;
    camera.screen.resolution = 1;
    camera.safe.fit(camera.screen);
    camera.centre.x = Math.round(centre.x * camera.zoom) / camera.zoom;
    camera.centre.y = Math.round(centre.y * camera.zoom) / camera.zoom;
    aimParallel(camera, { layout, overhead: true, flattens: true, bounded: false });
    this.#stage.aim(camera, this.#sunView);
  }

  #addCasters({ casters, among }: StagePlan): void {
    const frame = this.#frame!;
    const stage = this.#stage;
    const surfaces = this.#surfaces;
    this.#list.clear();
    surfaces.applyTo(frame, stage);
    const pass = beginSprites(frame);
    addPlanes(frame, stage, surfaces, casters);
    surfaces.select(frame, FACES);
    addFaceOutlines(frame, stage);
    surfaces.select(frame, ACTORS);
    const { sprites, count } = gatherActors(frame, among);
    for (let index = 0; index < count; index++) {
      // A layer with a blend mode holds light or shade, and no things.
      if ((sprites[index]!.layer?.blendMode ?? 'normal') === 'normal') pass.addSprite(frame, sprites[index]!, 'none');
    }
  }

  #setUniforms(frame: Frame, sun: Sun): void {
    const { uStageMap, uStageSun } = UNIFORMS;
    const { origin, zoom, screen } = this.#frame!.camera;
    setAnchor(frame);
    uStageMap[0] = (origin.x + anchor.x * zoom) / screen.width;
    uStageMap[1] = (origin.y + anchor.y * zoom) / screen.height;
    uStageMap[2] = zoom / screen.width;
    uStageMap[3] = zoom / screen.height;
    uStageSun[0] = this.#sunView.right;
    uStageSun[1] = -this.#sunView.up;
    uStageSun[2] = PENUMBRA;
    setShadowColour(sun);
  }
}
