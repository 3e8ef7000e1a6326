// Particles are drawn last. As sprites write no depth, their opaque texels are first drawn into the depth buffer.

import { Buffer, BufferUsage, Geometry } from 'pixi.js';
import type { DrawContext } from '../../gpu/draw-context.js';
import type { CustomDraw } from '../../gpu/draw-list.js';
import { DrawState } from '../../gpu/draw-state.js';
import { keepLoaded } from '../../gpu/keep-loaded.js';
import type { Material } from '../../gpu/material.js';
import { QUAD_INDICES, writeQuadIndices } from '../../gpu/quad-batch.js';
import { setColour } from '../../gpu/uniforms.js';
import { spriteMaterialOf } from '../../passes/sprite-pass.js';
import { setAnchor } from '../../passes/world-material.js';
import type { Effect } from '../../scene/effect.js';
import type { Frame } from '../../scene/frame.js';
import { defineEffect } from '../effect-options.js';
import { OCCLUDER, PARTICLE_UNIFORMS, Shape } from './particle-materials.js';

export interface ParticleLook {
  /** One of `Shape`. */
  readonly shape: number;
  /** In cells. */
  readonly radius: number;
  /** The seconds of its path that it is drawn out along. */
  readonly exposure: number;
  readonly opacity: number;
  readonly colour: number;
  readonly otherColour: number;
}

/** Particles whose places a vertex shader works out from their numbers and the time. */
export interface ParticleSystem {
  readonly material: Material;
  readonly look: ParticleLook;
  /** Sets the uniforms of its motion, and the state's picture if it has one. It returns how many particles to draw. */
  setUp(frame: Frame, state: DrawState): number;
}

/** In device pixels. */
const LEAST_RADIUS = 0.8;
/** A streak near the eye stays thin: for its width, a cell covers at most this share of the screen's shorter side. */
const WIDEST_STREAK = 1 / 8;

const occluder = /* @__PURE__ */ new DrawState(OCCLUDER);

/** An effect that draws a system after all else in the world, in one call. */
export function particleEffect(system: ParticleSystem, strength: number): Effect {
  const effect: Effect = defineEffect(undefined, strength, {
    finish: (frame) => frame.resources.get(ParticlePass).record(frame, system, frame.effects.indexOf(effect)),
  });
  return effect;
}

/** Draws one view's particles. Systems share uniforms, so each sets its own only when its turn to be drawn comes. */
class ParticlePass implements CustomDraw {
  /** By the index of their effect. */
  readonly #systems: ParticleSystem[] = [];
  readonly #indices = new Buffer({ data: new Uint32Array(0), usage: BufferUsage.INDEX | BufferUsage.COPY_DST });
  readonly #geometry = keepLoaded(new Geometry({ attributes: {}, indexBuffer: this.#indices }));
  /** Whether the sprites' depth is in place, or is not needed. */
  #hasOccluders = false;
  #state: DrawState | undefined;
  #frame: Frame | undefined;

  record(frame: Frame, system: ParticleSystem, index: number): void {
    this.#frame = frame;
    this.#systems[index] = system;
    this.#hasOccluders = frame.scene === undefined;
    if (frame.scene) frame.list.precompile(occluder.set(OCCLUDER));
    frame.list.precompile(this.#stateOf(system));
    frame.list.addCustom(this, index);
  }

  draw(context: DrawContext, index: number): void {
    const frame = this.#frame!;
    const system = this.#systems[index]!;
    const state = this.#stateOf(system);
    setAnchor(frame);
    const count = system.setUp(frame, state);
    if (count > 0 && !this.#hasOccluders) this.#drawOccluders(context, frame);
    if (count * QUAD_INDICES > this.#indices.data.length) this.#grow(2 * count);
    setLook(frame, system.look);
    // Water is clear, and so darkens nothing. The list is not told, as it would then draw through a texture.
    if (system.look.shape === Shape.streak) state.blend = 'screen';
    context.draw(state, this.#geometry, 0, count * QUAD_INDICES);
  }

  destroy(): void {
    this.#geometry.destroy();
    this.#indices.destroy();
  }

  /** Sprites are sorted, and so write no depth of their own. */
  #drawOccluders(context: DrawContext, { list, map }: Frame): void {
    const { count, geometry } = list.batch;
    const sprites = spriteMaterialOf(map);
    this.#hasOccluders = true;
    for (let start = 0, end = 0; start < count; start = end) {
      const state = list.stateAt(start);
      while (end < count && list.stateAt(end) === state) end++;
      if (state.material !== sprites || state.depth !== 'test' || state.blend !== 'normal') continue;
      occluder.set(OCCLUDER, state.picture, 'write');
      context.draw(occluder, geometry, start * QUAD_INDICES, (end - start) * QUAD_INDICES);
    }
  }

  #stateOf({ material }: ParticleSystem): DrawState {
    return (this.#state ??= new DrawState(material)).set(material, undefined, this.#frame!.scene ? 'test' : 'none');
  }

  #grow(quads: number): void {
    const indices = new Uint32Array(quads * QUAD_INDICES);
    for (let quad = 0; quad < quads; quad++) writeQuadIndices(indices, quad * QUAD_INDICES, 4 * quad);
    this.#indices.data = indices;
  }
}

function setLook({ camera, map }: Frame, look: ParticleLook): void {
  const { uLens, uLook, uColour, uOtherColour } = PARTICLE_UNIFORMS;
  uLens[0] = camera.perspective ? camera.focalLength * (camera.warp?.spriteScale ?? 1) : camera.zoom;
  uLens[1] = LEAST_RADIUS / camera.screen.resolution;
  uLens[2] = camera.safe.shorterSide * (look.shape === Shape.streak ? WIDEST_STREAK * look.radius : 1);
  uLens[3] = Number(camera.perspective);
  uLook[0] = look.shape;
  uLook[1] = look.radius * map.grid.cellHeight;
  uLook[2] = look.exposure;
  uLook[3] = look.opacity;
  setColour(uColour, look.colour);
  setColour(uOtherColour, look.otherColour);
}
