import type { ImageRegion, Read } from '../map/image.js';
import type { BlendMode } from '../map/layer.js';
import type { Point, Rect } from '../maths/rect.js';

/** The ways a sprite can face on screen, clockwise. `down` looks at the viewer. */
export const DIRECTIONS = ['right', 'downRight', 'down', 'downLeft', 'left', 'upLeft', 'up', 'upRight'] as const;
/**
 * A way that a sprite can face on screen: `down` looks at the viewer.
 *
 * Each view shows the direction that is nearest to the actor's `heading` as that view sees it. So an actor that heads
 * east shows `right` in a flat view, `downRight` in an isometric one, and `up` to a Mode 7 eye that follows it. Exactly
 * between two of four directions, `left` and `right` win.
 */
export type Direction = (typeof DIRECTIONS)[number];

export const MOST_FRAMES = 1 << 16;
/** In seconds. */
export const DEFAULT_DURATION = 1 / 8;

/** One picture of a sheet: a rectangle of an image, and the point of it that stands on the actor's feet. */
export interface Frame extends ImageRegion {
  /** What its atlas calls it, or its image file as that was given. Frames sliced from a grid have no name. */
  readonly name?: string;
  /** The point that stands on the actor's feet, in pixels from the frame's top-left. It may lie outside a trimmed frame. */
  readonly pivot: Point;
  /** Whether the image holds it turned a quarter clockwise. From `x`, `y` it then takes `height` across and `width` down. */
  readonly rotated?: boolean;
  /** Pixels of the image to one pixel of the map: 2 in an @2x atlas. 1 by default. The other fields count the image's. */
  readonly resolution?: number;
  /** Whether it is drawn mirrored about its pivot. `frameOf` gives such a copy for a mirrored step. */
  readonly mirrored?: boolean;
  /**
   * The parts of the image that make up the picture, from the bottom to the top, in place of the one at `x`, `y`.
   * An empty frame has none.
   */
  readonly layers?: readonly FrameLayer[];
}

/** A rectangle of a frame's image that is drawn as one of its layers. */
export interface FrameLayer extends Rect {
  /** Where its top-left lies in the frame. */
  readonly offset: Point;
  /** `'normal'` by default. */
  readonly blendMode?: BlendMode;
}

/** One frame of a clip, and how long it shows. */
export interface ClipStep {
  /** An index into the sheet's frames. */
  readonly frame: number;
  /** In seconds. */
  readonly duration: number;
  /** Whether the frame is shown mirrored about its pivot. */
  readonly mirrored?: boolean;
}

/** An animation. One that looks the same from every side has only `down`. */
export interface Clip {
  /** The steps for each direction that it has: 1, 2, 4 or 8 of them. */
  readonly directions: Readonly<Partial<Record<Direction, readonly ClipStep[]>>>;
  /** A clip that does not loop stays on its last frame. */
  readonly loop: boolean;
}

/** Frames and named clips, as plain data. */
export interface SpriteSheet {
  /** In the order of the file or the grid. */
  readonly frames: readonly Frame[];
  /** The animations, by name. */
  readonly clips: Readonly<Record<string, Clip>>;
  /** How views get the sheet's images. Without it they fetch them. */
  readonly read?: Read;
}
