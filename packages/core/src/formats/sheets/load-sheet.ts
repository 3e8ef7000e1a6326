import { checkPoint, positive, record, refuse } from '../../checks/arguments.js';
import { TileprismError } from '../../checks/error.js';
import { optionCheck } from '../../checks/option-check.js';
import type { Read } from '../../map/image.js';
import type { Point } from '../../maths/rect.js';
import { type ClipOptions, createClips } from '../../sheet/clip-options.js';
import { type MirrorOptions, checkMirroring, stillClips } from '../../sheet/mirror.js';
import type { Clip, Frame, SpriteSheet } from '../../sheet/sprite-sheet.js';
import { checkOptions, untilAborted } from '../files/source.js';
import { urlOf } from '../files/source-url.js';
import type { AbortSignalLike, UrlLike } from '../input/globals.js';
import { Place } from '../input/place.js';
import { readAtlas } from './atlas.js';
import { type FrameList, stepFinderOf } from './frame-lists.js';
import { readImageList } from './image-list.js';
import { clipsOf } from './named-clips.js';
import type { Draft, DraftFrame } from './packs/draft.js';

/** A URL, or in Node a path. */
export type SheetSource = string | UrlLike;

export interface LoadSheetOptions extends MirrorOptions {
  /** Supplies the bytes of every file, images included, in place of the network or the disk. */
  readonly read?: Read;
  /** An `AbortSignal`. Aborting rejects the promise with the signal's reason. */
  readonly signal?: AbortSignalLike;
  /** Clips to add to those of the file, or to replace those of the same name. */
  readonly clips?: Readonly<Record<string, ClipOptions<FrameList>>>;
  /** A picture of the same layout, to use in place of the one that the file names. For a multipack, one a page. */
  readonly image?: SheetSource | readonly SheetSource[];
  /** The point that stands on the actor's feet, in pixels from each untrimmed frame's top-left. It wins over the file's. */
  readonly pivot?: Point;
  /** The same as `pivot`, in fractions of each untrimmed frame's size: `{ x: 0.5, y: 1 }` is the bottom centre. */
  readonly anchor?: Point;
  /** Pixels of the image to one pixel of the map. By default the atlas's `scale`, or the `@2x` in its image's name, or 1. */
  readonly resolution?: number;
  /** The only layers to show, of a sheet that Aseprite exported with "Split Layers". By default, all of them. */
  readonly layers?: readonly string[];
}

const checkNames = /* @__PURE__ */ optionCheck<LoadSheetOptions>({
  read: true,
  signal: true,
  clips: true,
  image: true,
  pivot: true,
  anchor: true,
  resolution: true,
  layers: true,
  mirror: true,
  facing: true,
});

const IMAGE_FILE = /^[^?]*\.(?:png|jpe?g|gif|bmp|webp|ase|aseprite)(?:\?|$)/i;

/**
 * Loads the JSON that Aseprite or TexturePacker exports or the XML of a Starling atlas, or makes a frame of each file in
 * a list of images. Tags and animations become clips. It decodes no image.
 *
 * @param source A `URL`, or a string: a URL in a page or a worker, a file path in Node. Or a list of them.
 * @throws {TileprismError} If a file is missing, damaged or too large, or a clip names a frame that is not there.
 * @example
 * const hero = await loadSheet('hero.json');
 * const guard = await loadSheet('town.json', { clips: { walk: { frames: 'guard/walk/*', fps: 10 } } });
 * const coin = await loadSheet(['coin-1.png', 'coin-2.png'], { clips: { idle: { frames: [0, 1] } } });
 */
export async function loadSheet(
  source: SheetSource | readonly SheetSource[],
  options: LoadSheetOptions = {},
): Promise<SpriteSheet> {
  const { read, signal, resolution, clips = {} } = checkOptions(options, checkNames);
  const pivotOf = pivotRule(options);
  const mirroring = checkMirroring(options);
  if (resolution !== undefined) positive('resolution', resolution);
  const draft = await untilAborted(readDraft(source, options), signal);
  return {
    frames: draft.frames.map((frame) => finishFrame(frame, pivotOf(frame), resolution ?? frame.resolution)),
    clips: finishClips(draft, record('clips', clips), mirroring),
    ...(read && { read }),
  };
}

function isList(source: SheetSource | readonly SheetSource[]): source is readonly SheetSource[] {
  return Array.isArray(source);
}

async function readDraft(source: SheetSource | readonly SheetSource[], options: LoadSheetOptions): Promise<Draft> {
  const { read, signal, image, layers } = options;
  if (isList(source)) {
    if (image !== undefined) refuse('image', 'left out when the source is a list of images', image);
    if (layers !== undefined) refuse('layers', 'left out when the source is a list of images', layers);
    return readImageList(source, options);
  }
  const url = urlOf(source, read, 'a sheet');
  const images = image === undefined ? undefined : [image].flat().map((one) => ({ url: urlOf(one, read, 'an image') }));
  try {
    return await readAtlas(url, { read, signal, images, layers });
  } catch (cause) {
    if (!(cause instanceof TileprismError && cause.code === 'invalid-file' && IMAGE_FILE.test(url))) throw cause;
    const cure = 'Give the JSON exported with it, cut it with sliceSheet, or put it in a list to make it one frame.';
    throw new Place(url).error('invalid-argument', `this is an image, not a sheet's JSON. ${cure}`, cause);
  }
}

/** Where a frame's pivot lies in its untrimmed picture. */
function pivotRule({ pivot, anchor }: LoadSheetOptions): (frame: DraftFrame) => Point {
  if (pivot !== undefined && anchor !== undefined) refuse('anchor', 'left out when pivot is given', anchor);
  const fixed = pivot === undefined ? undefined : checkPoint('pivot', pivot);
  const { x, y } = anchor === undefined ? { x: 0.5, y: 1 } : checkPoint('anchor', anchor);
  return ({ pivot: stated, untrimmed }) =>
    fixed ?? (anchor ? undefined : stated) ?? { x: x * untrimmed.width, y: y * untrimmed.height };
}

/** A trimmed frame needs nothing but a pivot that has moved by what was cut off. */
function finishFrame(frame: DraftFrame, pivot: Point, resolution = 1): Frame {
  const { name, image, x, y, width, height, rotated, layers, trim } = frame;
  return {
    name,
    image,
    x,
    y,
    width,
    height,
    pivot: { x: pivot.x - trim.x, y: pivot.y - trim.y },
    ...(rotated && { rotated }),
    ...(resolution !== 1 && { resolution }),
    ...(layers && { layers }),
  };
}

function finishClips(
  draft: Draft,
  given: NonNullable<LoadSheetOptions['clips']>,
  mirroring: MirrorOptions,
): Record<string, Clip> {
  // The caller's come first, because an actor with no `idle` starts on the first clip.
  const clips = [
    ...createClips(given, stepFinderOf(draft), mirroring),
    ...[...clipsOf(draft.animations, mirroring)].filter(([name]) => !Object.hasOwn(given, name)),
  ];
  return clips.length > 0 ? Object.fromEntries(clips) : stillClips(mirroring);
}
