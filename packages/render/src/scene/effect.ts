import type { WebGLRenderer } from 'pixi.js';
import { refuse } from '../checks/arguments.js';
import type { Frame } from './frame.js';
import type { RaisedScene } from './raised-scene.js';

/**
 * Something that is added to a view's picture, such as bloom or rain. It owns nothing on the GPU, so one can serve
 * many views and needs no destroying.
 *
 * It is a small, frozen object: to animate one, assign a new one for each frame. Adding or removing an effect compiles
 * shaders in the next frame, and changing its options does not. One that is not imported is not downloaded, though
 * `diorama` imports its own. A morph dissolves between the effects of its two views, and `pick` takes no notice of any.
 *
 * Depth of field, bloom, grading and the vignette draw the view through one texture of its size, which is multisampled
 * if the renderer is, and share one final draw call. With the sun's shadows they take up to eight more changes of
 * render target. Their textures stay until the view is destroyed.
 *
 * A world seen from the side gets the effects that show in every view, {@link materialShader} and {@link depthOfField}.
 */
export interface Effect {
  /** An effect takes the place of another of the same name. Particles have none, so that any number can be shown. */
  readonly name: string | undefined;
  /** Tells an effect from any other object. */
  readonly isEffect: true;
  /** @internal Throws if a renderer cannot draw it. */
  check?(renderer: WebGLRenderer): void;
  /** @internal Called before a raised scene is recorded. It may call `addSurfacePatch`. */
  prepare?(frame: Frame, scene: RaisedScene): void;
  /** @internal Called before a world seen from the side is recorded. It may call `addStagePatch`. */
  prepareStage?(frame: Frame): void;
  /** @internal Called when the ground and the faces of a raised scene are recorded, and its sprites are not yet. */
  decorate?(frame: Frame, scene: RaisedScene): void;
  /** @internal Called when `frame.sprites` holds those of a raised scene, or of one copy of it, before they are recorded. */
  underSprites?(frame: Frame): void;
  /** @internal Called in every view, when the world is recorded. */
  finish?(frame: Frame): void;
}

export const NO_EFFECTS: readonly Effect[] = /* @__PURE__ */ Object.freeze([]);

/** Returns a frozen copy. */
export function checkEffects(effects: readonly Effect[]): readonly Effect[] {
  const isList: boolean = Array.isArray(effects);
  if (!isList || !Array.from(effects).every((effect) => effect?.isEffect))
    refuse('visualEffects', 'an array of effects, such as [bloom(), rain()]', effects);
  const names = effects.flatMap(({ name }) => name ?? []);
  if (new Set(names).size < names.length)
    refuse('visualEffects', 'an array with at most one effect of each name', names);
  return Object.freeze([...effects]);
}

const mergers = /* @__PURE__ */ new WeakMap<readonly Effect[], WeakMap<readonly Effect[], readonly Effect[]>>();

/** Both lists, without those of the first that the second has a namesake of. It is worked out once for each pair. */
export function mergeEffects(under: readonly Effect[], over: readonly Effect[]): readonly Effect[] {
  if (under.length === 0 || over.length === 0) return under.length === 0 ? over : under;
  if (!mergers.has(under)) mergers.set(under, new WeakMap());
  const byOver = mergers.get(under)!;
  if (!byOver.has(over)) byOver.set(over, /* @__NOINLINE__ */ merge(under, over));
  return byOver.get(over)!;
}

function merge(under: readonly Effect[], over: readonly Effect[]): readonly Effect[] {
  return [...under.filter(({ name }) => name === undefined || !over.some((other) => other.name === name)), ...over];
}
