import type { FrameLight } from '../gpu/draw-list.js';
import type { Concealment } from '../layers/concealment.js';
import type { Frame } from './frame.js';
import type { Picked } from './picked.js';
import type { RaisedScene, SceneSettings } from './raised-scene.js';

/** The hooks by which a view draws fog of war. */
export interface Shroud extends Concealment {
  /** Catches up with the world and the clock. Call it before any of the others. */
  update(): void;
  /** The light for a frame that has no other. Surfaces read their fog where they read their light. */
  plainLight(frame: Frame): FrameLight;
  /** Called in the 2D path, before its sprites are gathered. */
  preparePicture(frame: Frame): void;
  /** The same for a world seen from the side in a raised view. */
  prepareStage(frame: Frame): void;
  /** Follows either, when the background is recorded and nothing else is. */
  coverPicture(frame: Frame): void;
  /** Called before a raised scene is recorded, and before its effects' `prepare`. */
  coverScene(frame: Frame, scene: RaisedScene, settings: SceneSettings): void;
  /** What the player may know of what was picked at a point of the screen. */
  censor(frame: Frame, picked: Picked | null, x: number, y: number): Picked | null;
}
