import type { TextureSource } from 'pixi.js';
import { numberFrom, optionCheck } from '../checks/arguments.js';
import { addStagePatch } from '../flat/stage-surfaces.js';
import type { DrawContext } from '../gpu/draw-context.js';
import type { Offscreen } from '../gpu/offscreen.js';
import { clamp } from '../maths/vectors.js';
import { addSurfacePatch } from '../passes/surface-patches.js';
import type { Effect } from '../scene/effect.js';
import type { Frame } from '../scene/frame.js';
import {
  DEPTH_OF_FIELD_STAGE,
  DISC_BLUR,
  FOCUS_SURFACE,
  SHRINK_BY_BLUR,
  STAGE_FOCUS,
  uDefocus,
  uFocus,
  uStageFocus,
} from './depth-of-field-materials.js';
import { type EffectOptions, defineEffect, readStrength } from './effect-options.js';
import { Composer, type StagePasses } from './post/composer.js';
import { TexturePass } from './post/texture-pass.js';

/** What {@link depthOfField} takes. */
export interface DepthOfFieldOptions extends EffectOptions {
  /** How deep the sharp band is, from 0 to 1: in the default diorama, its share of the screen's height. 0.4 by default. */
  readonly sharp?: number;
}

const checkOptions = /* @__PURE__ */ optionCheck<DepthOfFieldOptions>({ strength: true, sharp: true });

/** The greatest radius of the blur at a strength of 1, as a share of the picture's shorter side. */
const RADIUS = 1 / 140;
/** In texels of the smaller copy. Nine reads cover no larger disc. */
const WIDEST_DISC = 2.5;
/** The tangent of the default diorama's tilt, by which `sharp` is measured. */
const TILT_SLOPE = 0.76;
/** In cells. An eye that is nearer to the camera's point, as in first person, focuses this far and blurs nothing nearer. */
const NEAREST_FOCUS = 8;
/** In a world seen from the side: by how much a layer's pace may differ from the actors' at a `sharp` of 1, and by how much more until its blur is full. */
const [STAGE_SHARP, STAGE_RAMP] = [0.06, 0.5];

/**
 * Blurs what is nearer or farther than the camera's point, in views in perspective, and the far layers of a world seen
 * from the side. The hero always stays sharp.
 *
 * The band in focus keeps every pixel. A blurred thing keeps a sharp outline where it passes in front of that band.
 * Seen from the side, each layer is blurred by its depth or its parallax. It adds two passes at half the size or less.
 */
export function depthOfField(options: DepthOfFieldOptions = {}): Effect {
  const { sharp = 0.4 } = checkOptions("depthOfField's options", options);
  const strength = readStrength(options);
  numberFrom('sharp', sharp, 0, 1);
  return defineEffect('depthOfField', strength, {
    prepare(frame, { atmosphere }) {
      if (!atmosphere.hasHorizon) return;
      setFocus(frame, sharp);
      addSurfacePatch(frame, FOCUS_SURFACE);
      addBlur(frame, strength);
    },

    prepareStage(frame) {
      uStageFocus[0] = sharp * STAGE_SHARP;
      uStageFocus[1] = 1 / STAGE_RAMP;
      addStagePatch(frame, STAGE_FOCUS);
      addBlur(frame, strength);
    },
  });
}

function addBlur(frame: Frame, strength: number): void {
  const composer = Composer.of(frame);
  const passes = frame.resources.get(DefocusPasses);
  composer.hasSharpness = true;
  passes.strength = strength;
  passes.textures[0] = composer.sharpness;
  composer.addStage(DEPTH_OF_FIELD_STAGE, passes);
}

function setFocus({ camera, inputs, map }: Frame, sharp: number): void {
  const { matrix, eye, safe, focalLength } = camera;
  const { pose } = inputs.camera;
  const distance = (pose.x - eye.x) * matrix[3]! + (pose.y - eye.y) * matrix[7]! + (pose.z - eye.z) * matrix[11]!;
  const nearest = NEAREST_FOCUS * map.grid.cellHeight;
  // The defocus of level ground at the top of the screen, seen at that tilt. Past 1 nothing would ever reach it.
  const edge = Math.min(safe.shorterSide / 2 / focalLength / TILT_SLOPE, 0.9);
  const ramp = Math.max(1 - sharp, 0.3);
  uFocus[0] = Math.max(distance, nearest);
  uFocus[2] = 1 / edge / ramp;
  uFocus[1] = uFocus[2] * clamp((2 * distance) / nearest - 1, 0, 1);
  uFocus[3] = sharp / ramp;
}

class DefocusPasses implements StagePasses {
  strength = 1;
  readonly #shrunk = new TexturePass(SHRINK_BY_BLUR);
  readonly #blurred = new TexturePass(DISC_BLUR);
  /** The composer's sharpness takes the first place. */
  readonly textures: TextureSource[] = [this.#blurred.texture, this.#blurred.texture];

  draw(context: DrawContext, picture: Offscreen): void {
    const source = picture.current();
    const radius = this.strength * RADIUS * Math.min(source.width, source.height);
    const times = Math.max(Math.ceil(radius / WIDEST_DISC), 2);
    uDefocus[0] = radius / times;
    uDefocus[1] = radius / times;
    this.#shrunk.shrinkFrom(source, times);
    this.#blurred.shrinkFrom(source, times);
    this.#shrunk.draw(context, picture, this.textures[0]);
    this.#blurred.draw(context, this.#shrunk);
  }

  destroy(): void {
    this.#shrunk.destroy();
    this.#blurred.destroy();
  }
}
