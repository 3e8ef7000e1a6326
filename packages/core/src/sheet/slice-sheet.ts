import { finite, notNegative, positive, whole } from '../arguments.js';
import { TileprismError } from '../error.js';
import type { ImageRef, Point } from '../image.js';
import { type ClipOptions, createClip } from './clip-options.js';
import type { Frame, SpriteSheet } from './sprite-sheet.js';

const MOST_FRAMES = 1 << 16;

export interface SliceOptions {
  /** The picture's address, as a string or a `URL`. It is not opened here. */
  readonly image: string | { readonly href: string };
  /** In pixels. */
  readonly frameWidth: number;
  readonly frameHeight: number;
  /** Frames in a row. They are numbered from 0, along each row from the top-left. */
  readonly columns: number;
  /** Full rows of frames. 1 unless this or `count` is given. */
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
  readonly clips?: Readonly<Record<string, ClipOptions>>;
}

/** Describes a picture that is a grid of equal frames, and the clips made of them. */
export function sliceSheet(options: SliceOptions): SpriteSheet {
  const frames = sliceFrames(options);
  const clips = Object.entries(options.clips ?? {}).map(
    ([name, clip]) => [name, createClip(name, clip, frames.length)] as const,
  );
  return { frames, clips: Object.fromEntries(clips) };
}

function sliceFrames(options: SliceOptions): Frame[] {
  const { offset = { x: 0, y: 0 }, margin = 0, spacing = 0 } = options;
  const image = imageOf(options);
  const width = positive('frameWidth', options.frameWidth);
  const height = positive('frameHeight', options.frameHeight);
  const columns = whole('columns', options.columns, 1, MOST_FRAMES);
  const left = notNegative('offset.x', offset.x) + notNegative('margin', margin);
  const top = notNegative('offset.y', offset.y) + margin;
  notNegative('spacing', spacing);
  const { x, y } = options.pivot ?? { x: width / 2, y: height };
  const pivot = { x: finite('pivot.x', x), y: finite('pivot.y', y) };
  return Array.from({ length: countFrames(options) }, (_, index) => ({
    image,
    x: left + (index % columns) * (width + spacing),
    y: top + Math.floor(index / columns) * (height + spacing),
    width,
    height,
    pivot,
  }));
}

function countFrames({ columns, rows, count }: SliceOptions): number {
  if (rows === undefined) return whole('count', count ?? columns, 1, MOST_FRAMES);
  const room = columns * whole('rows', rows, 1, Math.floor(MOST_FRAMES / columns));
  return whole('count', count ?? room, 1, room);
}

function imageOf({ image, colourKey }: SliceOptions): ImageRef {
  const url = typeof image === 'string' ? image : image?.href;
  if (!url) throw new TileprismError('invalid-argument', "image must be the picture's address, as a string or a URL.");
  return colourKey === undefined ? { url } : { url, colourKey: whole('colourKey', colourKey, 0, 0xffffff) };
}
