import { finite, flag, positive, refuse, share, whole } from '../checks/arguments.js';
import { TileprismError } from '../checks/error.js';
import { optionCheck } from '../checks/option-check.js';
import { ownAccessors } from '../checks/own-accessors.js';
import type { Point } from '../maths/rect.js';
import { clipOf, hasClip } from '../sheet/clips.js';
import type { SpriteSheet } from '../sheet/sprite-sheet.js';

/**
 * How a sprite's frames are drawn. Each is also a writable property of the sprite, where a value out of range throws
 * `invalid-argument`. None affects collisions, `pick` follows them, and snapshots hold them. Assigning `actor.sprite` a
 * sheet starts again from the defaults.
 *
 * An actor's feet are the middle of its box's southern edge in a view from overhead, and the middle of its box in the
 * others.
 */
export interface SpriteStyle {
  /**
   * The point that stands on the actor's feet, from 0, 0 at a frame's top-left to 1, 1 at its bottom-right. By default
   * each frame's own pivot.
   *
   * Trimmed frames differ in size, so give those a pivot instead.
   */
  readonly anchor?: Point | undefined;
  /** The size about the anchor, above 0, as one number or one for each axis. 1 by default. */
  readonly scale?: number | Point;
  /** Mirrors the picture about the anchor, on top of the sheet's own mirroring. */
  readonly flipX?: boolean;
  /** Turns the picture upside down, in the same place. */
  readonly flipY?: boolean;
  /** The `0xRRGGBB` that multiplies its colours. White by default. */
  readonly tint?: number;
  /** From 0, which is neither drawn nor picked, to 1, the default. */
  readonly alpha?: number;
  /**
   * Whether an oval shadow as wide as the actor's box lies on the floor below it. False by default, but in a world with
   * `gravityZ`, whatever falls or has no sprite also has one while it is in the air.
   */
  readonly shadow?: boolean;
}

const checkSource = /* @__PURE__ */ optionCheck<Exclude<SpriteSource, SpriteSheet>>(
  {
    sheet: true,
    clip: true,
    anchor: true,
    scale: true,
    flipX: true,
    flipY: true,
    tint: true,
    alpha: true,
    shadow: true,
  },
  ['flips', 'clips'],
);

/** A sheet, which starts on its clip `idle` or else its first; or a sheet with a style and the clip to start on. */
export type SpriteSource =
  | SpriteSheet
  | (SpriteStyle & { readonly sheet: SpriteSheet; readonly clip?: string | undefined });

const WHITE = 0xffffff;
const FULL_SIZE: Point = Object.freeze({ x: 1, y: 1 });

/**
 * What an actor looks like. Views choose the frame, as they alone know which way it faces on screen. See `SpriteStyle`
 * for what the other properties mean.
 */
export class Sprite {
  static #accessors: PropertyDescriptorMap | undefined;

  #sheet: SpriteSheet;
  #clip: string | undefined;
  #startedAt = 0;
  #anchor: Point | undefined;
  #scale = FULL_SIZE;
  #flipX = false;
  #flipY = false;
  #tint = WHITE;
  #alpha = 1;
  #shadow = false;

  /** @internal */
  constructor(source: SpriteSource, time: number) {
    const options = typeof source === 'object' && 'sheet' in source ? source : { sheet: source };
    const { sheet, clip } = checkSource('A sprite', options);
    this.#sheet = checkSheet('sprite', sheet);
    this.clip = clip ?? firstClipOf(sheet);
    this.#startedAt = time;
    setStyle(this, options);
    Object.defineProperties(
      this,
      (Sprite.#accessors ??= ownAccessors(Sprite.prototype, ['sheet', 'clip', 'startedAt'])),
    );
  }

  /** Assigning another keeps the style, and the clip too if the new sheet has it. Otherwise it plays `idle` or its first. */
  get sheet(): SpriteSheet {
    return this.#sheet;
  }
  set sheet(sheet: SpriteSheet) {
    this.#sheet = checkSheet('sheet', sheet);
    if (this.#clip !== undefined && !hasClip(sheet, this.#clip)) this.#clip = firstClipOf(sheet);
  }

  /** Without a clip, the sheet's first frame shows. A name that the sheet lacks is refused. */
  get clip(): string | undefined {
    return this.#clip;
  }
  set clip(clip: string | undefined) {
    if (clip !== undefined) clipOf(this.#sheet, clip);
    this.#clip = clip;
  }

  /** The world's time when the clip began, in seconds. Set it to `world.time` to restart the clip. */
  get startedAt(): number {
    return this.#startedAt;
  }
  set startedAt(startedAt: number) {
    this.#startedAt = finite('startedAt', startedAt);
  }

  /** See {@link SpriteStyle.anchor}. It reads as a frozen point, so assign a whole one. */
  get anchor(): Point | undefined {
    return this.#anchor;
  }
  set anchor(anchor: Point | undefined) {
    this.#anchor = anchor === undefined ? undefined : frozenPoint('anchor', anchor, finite);
  }

  /** See {@link SpriteStyle.scale}. It reads as a frozen point, so assign a number or a whole point. */
  get scale(): Point {
    return this.#scale;
  }
  set scale(scale: number | Point) {
    if (scale === 1) this.#scale = FULL_SIZE;
    else if (typeof scale === 'object') this.#scale = frozenPoint('scale', scale, positive);
    else this.#scale = Object.freeze({ x: positive('scale', scale), y: scale });
  }

  /** See {@link SpriteStyle.flipX}. */
  get flipX(): boolean {
    return this.#flipX;
  }
  set flipX(flipX: boolean) {
    this.#flipX = flag('flipX', flipX);
  }

  /** See {@link SpriteStyle.flipY}. */
  get flipY(): boolean {
    return this.#flipY;
  }
  set flipY(flipY: boolean) {
    this.#flipY = flag('flipY', flipY);
  }

  /** See {@link SpriteStyle.tint}. */
  get tint(): number {
    return this.#tint;
  }
  set tint(tint: number) {
    this.#tint = whole('tint', tint, 0, WHITE);
  }

  /** See {@link SpriteStyle.alpha}. */
  get alpha(): number {
    return this.#alpha;
  }
  set alpha(alpha: number) {
    this.#alpha = share('alpha', alpha);
  }

  /** See {@link SpriteStyle.shadow}. */
  get shadow(): boolean {
    return this.#shadow;
  }
  set shadow(shadow: boolean) {
    this.#shadow = flag('shadow', shadow);
  }

  /** What `JSON.stringify` writes: the clip and the style, without the sheet. */
  toJSON(): object {
    const { clip, startedAt, anchor, scale, flipX, flipY, tint, alpha, shadow } = this;
    return { clip, startedAt, anchor, scale, flipX, flipY, tint, alpha, shadow };
  }
}

function checkSheet(name: string, sheet: SpriteSheet): SpriteSheet {
  if (Array.isArray(sheet?.frames) && sheet.frames.length > 0) return sheet;
  throw new TileprismError('invalid-argument', `${name} must be a sheet with frames, such as sliceSheet returns.`);
}

function firstClipOf(sheet: SpriteSheet): string | undefined {
  return hasClip(sheet, 'idle') ? 'idle' : Object.keys(sheet.clips)[0];
}

/** Gives a sprite a whole style: what that leaves out goes back to its default. */
export function setStyle(sprite: Sprite, style: SpriteStyle): void {
  const { scale = 1, flipX = false, flipY = false, tint = WHITE, alpha = 1, shadow = false } = style;
  sprite.anchor = style.anchor;
  sprite.scale = scale;
  sprite.flipX = flipX;
  sprite.flipY = flipY;
  sprite.tint = tint;
  sprite.alpha = alpha;
  sprite.shadow = shadow;
}

/** A checked copy of what differs from the default style, or `undefined` if nothing does. */
export function copyStyle(style: SpriteStyle): SpriteStyle | undefined {
  const { anchor, scale = 1, flipX = false, flipY = false, tint = WHITE, alpha = 1, shadow = false } = style;
  const isFullSize = scale === 1 || scale === FULL_SIZE;
  const hasFlags = flag('flipX', flipX) || flag('flipY', flipY) || flag('shadow', shadow);
  if (anchor === undefined && isFullSize && !hasFlags && tint === WHITE && alpha === 1) return undefined;
  return {
    ...(anchor !== undefined && { anchor: { ...frozenPoint('anchor', anchor, finite) } }),
    ...(!isFullSize && {
      scale: typeof scale === 'object' ? { ...frozenPoint('scale', scale, positive) } : positive('scale', scale),
    }),
    ...(flag('flipX', flipX) && { flipX }),
    ...(flag('flipY', flipY) && { flipY }),
    ...(tint !== WHITE && { tint: whole('tint', tint, 0, WHITE) + 0 }),
    ...(alpha !== 1 && { alpha: share('alpha', alpha) + 0 }),
    ...(flag('shadow', shadow) && { shadow }),
  };
}

/** Frozen, so that a write to one part fails instead of slipping past the check. Adding 0 turns -0 into 0. */
function frozenPoint(name: string, point: Point, check: (name: string, value: number) => number): Point {
  if (typeof point !== 'object' || point === null) refuse(name, 'an object with an x and a y', point);
  return Object.freeze({ x: check(`${name}.x`, point.x) + 0, y: check(`${name}.y`, point.y) + 0 });
}
