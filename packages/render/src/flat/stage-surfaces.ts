// A world seen from the side has shader patches of its own, which work out each vertex's depth from its plane. Its
// shadow map is the same stage drawn from the sun, and each plane has one blur.

import type { CustomDraw } from '../gpu/draw-list.js';
import { type PatchTextures, type ShaderPatch, ShaderPatches } from '../gpu/shader-patches.js';
import { setSurfaceUniforms, surfaceLinker } from '../passes/surface-patches.js';
import { anchor, setAnchor } from '../passes/world-material.js';
import type { Frame } from '../scene/frame.js';
import vertex from './shaders/stage.vert.glsl?raw';
import type { PlaneLook } from './stage-plan.js';
import type { Stage } from './stage.js';

const UNIFORMS = {
  uStageScreen: /* @__PURE__ */ new Float32Array(4),
  uStageEye: /* @__PURE__ */ new Float32Array(3),
  uPlane: /* @__PURE__ */ new Float32Array(4),
};

export const linkStagePatches = /* @__PURE__ */ surfaceLinker(vertex, UNIFORMS);

/** What the sun and effects add to the shaders of a world seen from the side. It tells them which plane each draw is on. */
export class StageSurfaces implements CustomDraw {
  readonly patches = new ShaderPatches(linkStagePatches);
  readonly #screen = new Float32Array(4);
  readonly #eye = new Float32Array(3);
  readonly #looks: PlaneLook[] = [];
  #lookCount = 0;
  #cellHeight = 1;

  /** Has a frame drawn with the patches, if there are any. Call it before any quad is added. */
  applyTo(frame: Frame, { eye }: Stage): void {
    if (this.patches.count === 0) return;
    const { origin, zoom } = frame.camera;
    setAnchor(frame);
    setSurfaceUniforms(frame);
    this.#screen[0] = origin.x + anchor.x * zoom;
    this.#screen[1] = origin.y + anchor.y * zoom;
    this.#screen[2] = 1 / zoom;
    this.#eye[0] = eye.x - anchor.x;
    this.#eye[1] = eye.y - anchor.y;
    this.#eye[2] = eye.distance;
    this.#cellHeight = frame.map.grid.cellHeight;
    this.#lookCount = 0;
    frame.list.patches = this.patches;
  }

  /** Says which plane the next quads are on. */
  select({ list }: Frame, look: PlaneLook): void {
    if (this.patches.count === 0) return;
    this.#looks[this.#lookCount] = look;
    list.addCustom(this, this.#lookCount++);
  }

  draw(_: unknown, index: number): void {
    const { uStageScreen, uStageEye, uPlane } = UNIFORMS;
    const { depth, parallax, kind, shadowed } = this.#looks[index]!;
    uStageScreen.set(this.#screen);
    uStageEye.set(this.#eye);
    uPlane[0] = depth * this.#cellHeight;
    uPlane[1] = parallax;
    uPlane[2] = kind;
    uPlane[3] = shadowed;
  }

  destroy(): void {}
}

/** For an effect's `prepareStage`. @param textures As for `ShaderPatches.add`. */
export function addStagePatch(frame: Frame, patch: ShaderPatch, textures?: PatchTextures): void {
  frame.resources.get(StageSurfaces).patches.add(patch, textures);
}
