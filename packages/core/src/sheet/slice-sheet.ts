import { finite, notNegative, positive, whole } from '../checks/arguments.js';
import { TileprismError } from '../checks/error.js';
import { optionCheck } from '../checks/option-check.js';
import type { ImageRef } from '../map/image.js';
import type { Point } from '../maths/rect.js';
import { type ClipOptions, type StepFinder, createClips } from './clip-options.js';
import { type MirrorOptions, checkMirroring, stillClips } from './mirror.js';
import { type Clip, DEFAULT_DURATION, type Frame, MOST_FRAMES, type SpriteSheet } from './sprite-sheet.js';

/** What {@link sliceSheet} takes. */
export interface SliceOptions extends MirrorOptions {
  /** The picture's address, as a string or a `URL`. It is not opened here. */
  readonly image: string | { readonly href: string };
  /** In pixels. */
  readonly frameWidth: number;
  /** In pixels. */
  readonly frameHeight: number;
  /** Frames in a row. They are numbered from 0, along each row from the top-left. */
  readonly columns: number;
  /** Full rows of frames. Without this or `count`, as many as the clips reach, and at least one. */
  readonly rows?: number;
  /** The number of frames, for a sheet whose last row is not full. */
  readonly count?: number;
  /** Where the frames start, margin included, in a picture that holds other things too. */
  readonly offset?: Point;
  /** Pixels to the left of the first column and above the first row. */
  readonly margin?: number;
  /** Pixels between neighbouring frames. */
  readonly spacing?: number;
  /** Pixels of this `0xRRGGBB` colour are drawn transparent. */
  readonly colourKey?: number;
  /** The point that stands on the actor's feet, in pixels from a frame's top-left. Bottom centre by default. */
  readonly pivot?: Point;
  /** The animations, by name. Each lists its frames by their numbers. */
  readonly clips?: Readonly<Record<string, ClipOptions>>;
}

const checkOptions = /* @__PURE__ */ optionCheck<SliceOptions>({
  image: true,
  frameWidth: true,
  frameHeight: true,
  columns: true,
  rows: true,
  count: true,
  offset: true,
  margin: true,
  spacing: true,
  colourKey: true,
  pivot: true,
  clips: true,
  mirror: true,
  facing: true,
});

/**
 * Describes a picture that is a grid of equal frames, and the clips made of them.
 *
 * It opens no file, so it runs in a page, a worker or Node. A sheet may have 65,536 frames.
 *
 * @example
 * ```ts
 * const sheet = sliceSheet({
 *   image: 'hero.png',
 *   frameWidth: 16,
 *   frameHeight: 24,
 *   columns: 4,
 *   clips: { walk: { fps: 10, right: [0, 1, 2, 3] }, cheer: { loop: false, frames: [4, 5] } },
 * });
 * ```
 */
export function sliceSheet(options: SliceOptions): SpriteSheet {
  const columns = whole('columns', checkOptions("A sheet's options", options).columns, 1, MOST_FRAMES);
  const count = statedCount(options);
  const findSteps = numberedSteps(count ?? MOST_FRAMES);
  const mirroring = checkMirroring(options);
  const given = createClips(options.clips ?? {}, findSteps, mirroring);
  const clips = given.length > 0 ? Object.fromEntries(given) : stillClips(mirroring);
  return { frames: sliceFrames(options, count ?? countReached(Object.values(clips), columns)), clips };
}

function numberedSteps(frameCount: number): StepFinder<readonly number[]> {
  return (list, subject) => {
    if (!Array.isArray(list) || list.length === 0) {
      throw new TileprismError('invalid-argument', `${subject} must list at least one frame number.`);
    }
    return list.map((frame: number) => ({
      frame: whole(`${subject}: each frame`, frame, 0, frameCount - 1),
      duration: DEFAULT_DURATION,
    }));
  };
}

function sliceFrames(options: SliceOptions, count: number): Frame[] {
  const { columns, offset = { x: 0, y: 0 }, margin = 0, spacing = 0 } = options;
  const image = imageOf(options);
  const width = positive('frameWidth', options.frameWidth);
  const height = positive('frameHeight', options.frameHeight);
  const left = notNegative('offset.x', offset.x) + notNegative('margin', margin);
  const top = notNegative('offset.y', offset.y) + margin;
  notNegative('spacing', spacing);
  const { x, y } = options.pivot ?? { x: width / 2, y: height };
  const pivot = { x: finite('pivot.x', x), y: finite('pivot.y', y) };
  return Array.from({ length: count }, (_, index) => ({
    image,
    x: left + (index % columns) * (width + spacing),
    y: top + Math.floor(index / columns) * (height + spacing),
    width,
    height,
    pivot,
  }));
}

function statedCount({ columns, rows, count }: SliceOptions): number | undefined {
  if (rows === undefined) return count === undefined ? undefined : whole('count', count, 1, MOST_FRAMES);
  const room = columns * whole('rows', rows, 1, Math.floor(MOST_FRAMES / columns));
  return whole('count', count ?? room, 1, room);
}

/** The number of frames in the full rows that hold every frame of the clips. */
function countReached(clips: readonly Clip[], columns: number): number {
  const steps = clips.flatMap(({ directions }) => Object.values(directions).flat());
  const last = steps.reduce((highest, { frame }) => Math.max(highest, frame), 0);
  return Math.min((Math.floor(last / columns) + 1) * columns, MOST_FRAMES);
}

function imageOf({ image, colourKey }: SliceOptions): ImageRef {
  const url = typeof image === 'string' ? image : image?.href;
  if (!url) throw new TileprismError('invalid-argument', "image must be the picture's address, as a string or a URL.");
  return colourKey === undefined ? { url } : { url, colourKey: whole('colourKey', colourKey, 0, 0xffffff) };
}
