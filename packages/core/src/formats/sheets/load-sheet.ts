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

/** What {@link loadSheet} takes. */
export interface LoadSheetOptions extends MirrorOptions {
  /** Supplies the bytes of every file, images included, in place of the network or the disk. */
  readonly read?: Read;
  /** An `AbortSignal`. Aborting rejects the promise with the signal's reason. */
  readonly signal?: AbortSignalLike;
  /** Clips to add to those of the file, or to replace those of the same name. */
  readonly clips?: Readonly<Record<string, ClipOptions<FrameList>>>;
  /**
   * A picture of the same layout, to use in place of the one that the file names. It is found as the source is. For a
   * multipack, give one for each page. Use it for several skins of one JSON file, or where a bundler renames or inlines
   * the files.
   */
  readonly image?: SheetSource | readonly SheetSource[];
  /**
   * The point that stands on the actor's feet, in pixels from each untrimmed frame's top-left. It wins over the file's.
   *
   * Without this or `anchor`, a frame stands on the pivot in its file, or else on its bottom centre. Packers write the
   * middle or the top-left corner when nobody has set a pivot, so those count as none, unless another frame of the same
   * numbered sequence has a pivot elsewhere. For a sprite that is centred on the feet, give
   * `anchor: { x: 0.5, y: 0.5 }`.
   */
  readonly pivot?: Point;
  /** The same as `pivot`, in fractions of each untrimmed frame's size: `{ x: 0.5, y: 1 }` is the bottom centre. */
  readonly anchor?: Point;
  /**
   * Pixels of the image to one pixel of the map. By default the atlas's `scale`, or the `@2x` in its image's name, or
   * 1.
   *
   * At 2, a frame of 32 pixels covers 16 of the map. Frames keep their sizes and pivots in the image's pixels.
   */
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
 * It runs in a page, a worker or Node. It does not open an atlas's image: the view or Pixi's `Assets` reports one that
 * is missing, or too small for its frames.
 *
 * **Directions.** Tags or animations that differ only in a last word for a direction join as one clip, and each also
 * stays a clip of its own: `walk_left`, `walk-down`, `walkUp` and `walk right` make `walk`. Up and down alone do not
 * join, and a tag that already has the shared name wins. `Walk` and `Idle`, in any case, also answer to `walk` and
 * `idle`, which behaviours play. The words, in any case, are:
 *
 * - `left`, `west` or `w`; `right`, `east` or `e`.
 * - `up`, `back`, `north` or `n`; `down`, `front`, `south` or `s`.
 * - `up_left`, `upLeft`, `left up`, `northwest`, `nw` and so on for the diagonals.
 * - `side`, which looks right unless `facing` is `'left'`.
 *
 * **Aseprite.** Export the sheet with JSON data, as a hash or an array, and with tags. Frames keep the file's order,
 * names and durations, and may be trimmed, padded, extruded or merged. Each tag is a clip; of two with one name the
 * first counts, and a sprite without tags has one clip, `all`. Pivots come from the slice named `pivot`, or else from
 * the first slice that has one, and follow its keys from frame to frame.
 *
 * | A tag on frames 1 to 3 | Looping | With a repeat of 2 |
 * | --- | --- | --- |
 * | Forward | 1 2 3, and again | 1 2 3 1 2 3 |
 * | Reverse | 3 2 1, and again | 3 2 1 3 2 1 |
 * | Ping-pong | 1 2 3 2, and again | 1 2 3 2 1 |
 * | Ping-pong reverse | 3 2 1 2, and again | 3 2 1 2 3 |
 *
 * A tag with a repeat count stays on its last frame, and also plays out wherever it lies inside a longer tag. One that
 * loops is a clip of its own only: a longer tag shows its frames once, in the longer tag's direction.
 *
 * Aseprite lists tags by the frame numbers of the whole sprite, whichever frames it exports, so each frame is found by
 * its name. Keep the default item filename, or one with `{tag}`, `{layer}` and `{frame}` or `{tagframe}`. Of its export
 * options:
 *
 * - Split Tags gives the same clips as without it.
 * - With Split Layers, the layers are drawn together, with their z-index and blend mode, and frames are numbered and
 *   named as without it. The modes Hue, Saturation, Color, Luminosity, Subtract and Divide are refused with
 *   `unsupported`.
 * - With Ignore Empty, a frame that was left out shows nothing, for as long as the frame before it. The file's own
 *   frames keep their places, and one empty frame follows them.
 * - One tag, or selected frames, give clips for the tags that were exported. A range of frames needs the tags in the
 *   names, as Split Tags puts them.
 * - Several sprites each have their own tags: `bat/walk` names the tag `walk` of `bat.aseprite`.
 * - Split Grid gives a frame for each cell. With tags it is refused, since nothing says which cell they play.
 *
 * Where two ways of exporting give the same file, it is refused with `invalid-file`:
 *
 * - A tag runs past the last frame, and no name holds a tag. Either the last frames were empty, or a range was
 *   exported.
 * - The names are `hero 1.aseprite` and up, and the last frame has no tag. Either the first frame was empty, or the
 *   item filename counts from 1.
 * - The numbers start again, or all frames have one name, and the listed tags and layers do not explain it.
 *
 * **TexturePacker.** JSON (Hash), JSON (Array) and the PixiJS and Phaser formats are read, with trimmed and rotated
 * frames and their `pivot` or `anchor`. Each of the `animations` is a looping clip of 8 frames a second. A multipack
 * gives one sheet, whether its files are linked by `related_multi_packs` or it is one file with `textures`. Its pages
 * are in the order in which they are listed, after the file that you name.
 *
 * **Starling and Sparrow.** A `<TextureAtlas>` of `<SubTexture>` elements is read with its trimmed and rotated frames,
 * and with `pivotX` and `pivotY`. Frames whose names differ only in a last number make a looping clip of 8 frames a
 * second: `walk_01.png` and `walk_02.png` make `walk`. One without a pivot takes that of its clip, since Adobe Animate
 * writes it on the first frame only.
 *
 * **Single images.** Each file is one frame, named as you gave it. The files are read for the sizes in their headers,
 * and must be PNG, JPEG, WebP, GIF or BMP.
 *
 * **Limits.** A sheet may have 65,536 frames, 256 pages, and 16,384 tags and animations with 1,000,000 steps in all,
 * repeats included. Repeating tags may lie 16 deep inside one another. The limits on a file are those of a map. Polygon
 * meshes, flipped `SubTexture`s and TexturePacker's generic XML are refused with `unsupported`. Nine-slice borders are
 * not read.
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
