import { TileprismError } from '../../checks/error.js';
import type { ImageRef } from '../../map/image.js';
import { DEFAULT_DURATION } from '../../sheet/sprite-sheet.js';
import { Files } from '../files/files.js';
import { check } from '../input/fields.js';
import type { Place } from '../input/place.js';
import { readAnimations } from './animations.js';
import { readSprites } from './aseprite/read-sprites.js';
import type { Animation, Draft, DraftFrame } from './packs/draft.js';
import { checkSheetLimit } from './packs/limits.js';
import { type Access, type Pack, type Page, readPacks } from './packs/packs.js';
import { FrameFields } from './packs/schema.js';
import { readSubTextures } from './packs/starling.js';
import { withoutDefaultPivots } from './pivots.js';

export interface AtlasOptions extends Access {
  /** One for each page, in place of those that the files name. */
  readonly images?: readonly ImageRef[];
  /** The only layers to show. */
  readonly layers?: readonly string[];
}

/** As in `hero@2x.png`. */
const RESOLUTION_IN_NAME = /@(\d+(?:\.\d+)?)x[^/\\]*$/;

/** Reads the JSON of Aseprite or TexturePacker, or the XML of Starling. */
export async function readAtlas(url: string, options: AtlasOptions): Promise<Draft> {
  const packs = await readPacks(url, options);
  checkCounts(packs, options);
  let stepCount = 0;
  const reserve = (steps: number, place: Place): void => checkSheetLimit('steps', (stepCount += steps), place);

  const pages = packs.flatMap((pack) => pack.pages);
  const files = new Files(options.read);
  const drafts = packs.map((pack): Draft => {
    const images = pack.pages.map((page) => options.images?.[pages.indexOf(page)] ?? imageOf(page, pack, files));
    if (pack.syntax === 'xml') {
      const page = pack.pages[0]!;
      const attributes = page.frames.map(({ fields }) => fields);
      const { frames, animations } = readSubTextures(attributes, images[0]!, page.place);
      return { frames: withResolution(frames, page), animations };
    }
    const frames = pack.pages.flatMap((page, index) => withResolution(framesOf(page, images[index]!, pack), page));
    if (frames.length === 0 || !hasSprites(pack)) return { frames, animations: new Map() };
    // Without tags, Aseprite plays the whole sprite.
    const playsAll = isFromAseprite(pack) && Object.keys(pack.animations).length === 0;
    return readSprites(frames, pack, { layers: options.layers, playsAll, reserve });
  });

  const frames: DraftFrame[] = [];
  const animations = new Map<string, Animation>();
  for (const draft of drafts) {
    for (const [name, { steps, loop }] of draft.animations) {
      if (animations.has(name)) continue;
      animations.set(name, { steps: steps.map((step) => ({ ...step, frame: frames.length + step.frame })), loop });
    }
    for (const frame of draft.frames) frames.push(frame);
  }
  for (const [name, animation] of readAnimations(packs, frames, reserve)) {
    if (!animations.has(name)) animations.set(name, animation);
  }
  // A slice has a pivot only where an author has set one.
  return { frames: packs.some(hasSlices) ? frames : withoutDefaultPivots(frames), animations };
}

function checkCounts(packs: readonly Pack[], { images, layers }: AtlasOptions): void {
  const { place } = packs[0]!;
  const pages = packs.flatMap((pack) => pack.pages);
  const frameCount = pages.reduce((count, page) => count + page.frames.length, 0);
  const tagCount = packs.reduce(
    (sum, pack) => sum + pack.meta.frameTags.length + Object.keys(pack.animations).length,
    0,
  );
  checkSheetLimit('pages', pages.length, place);
  checkSheetLimit('frames', frameCount, place);
  checkSheetLimit('animations', tagCount, place);
  if (frameCount === 0) throw place.error('invalid-file', 'the sheet has no frames. Export it again with some.');
  if (images && images.length !== pages.length) {
    const problem = `image must give one picture for each page of the sheet: ${pages.length}, not ${images.length}.`;
    throw new TileprismError('invalid-argument', place.describe(problem));
  }
  if (layers !== undefined && !packs.some(hasSprites)) {
    throw new TileprismError('invalid-argument', place.describe('layers is for sheets that Aseprite has exported.'));
  }
}

function isFromAseprite({ meta }: Pack): boolean {
  return typeof meta.app === 'string' && /aseprite|libresprite/i.test(meta.app);
}

function hasSlices({ meta }: Pack): boolean {
  return meta.slices.length > 0;
}

/** Other programs write Aseprite's tags and slices too. */
function hasSprites(pack: Pack): boolean {
  return isFromAseprite(pack) || pack.meta.frameTags.length > 0 || hasSlices(pack);
}

function imageOf({ image, place }: Page, pack: Pack, files: Files): ImageRef {
  if (image === undefined) {
    throw place.error('invalid-file', 'it names no image. Export the image with it, or give the option `image`.');
  }
  // Early versions of Aseprite wrote where the image lay on the author's disk.
  const isOnDisk = isFromAseprite(pack) && /^(?:[a-z]:)?[\\/]/i.test(image);
  return files.image(isOnDisk ? image.split(/[\\/]/).at(-1)! : image, undefined, place);
}

/** As in Pixi, the scale that the file states wins over one in the name of its image. */
function withResolution(frames: readonly DraftFrame[], { scale, image = '' }: Page): readonly DraftFrame[] {
  const resolution = scale ?? (Number(RESOLUTION_IN_NAME.exec(image.slice(-100))?.[1]) || 1);
  return frames.map((frame) => ({ ...frame, resolution }));
}

function framesOf({ frames, place }: Page, image: ImageRef, pack: Pack): DraftFrame[] {
  const mayBePadded = isFromAseprite(pack);
  return frames.map(({ key, fields }, index) => {
    const at = place.at('frame', key ?? index);
    const entry = check(FrameFields, fields, at);
    if (entry.triangles) {
      const problem = 'it is a polygon, whose rectangle may hold parts of other frames.';
      throw at.error('unsupported', `${problem} Publish the sheet again with the trim mode "Trim".`);
    }
    const trim = entry.spriteSourceSize;
    // Aseprite counts its inner padding into a frame, but not into the part of the sprite that the frame shows.
    const excess = entry.frame.w - (trim.w ?? entry.frame.w);
    const padding = mayBePadded && excess > 0 && excess === entry.frame.h - trim.h! ? Math.floor(excess / 2) : 0;
    const [width, height] = [entry.frame.w - 2 * padding, entry.frame.h - 2 * padding];
    const { w, h } = entry.sourceSize ?? { w: trim.x + width, h: trim.y + height };
    const anchor = entry.anchor ?? entry.pivot;
    return {
      name: key ?? String(entry.filename ?? index),
      image,
      x: entry.frame.x + padding,
      y: entry.frame.y + padding,
      width,
      height,
      rotated: entry.rotated,
      untrimmed: { width: w, height: h },
      trim: { x: trim.x, y: trim.y },
      pivot: anchor ? { x: anchor.x * w, y: anchor.y * h } : undefined,
      duration: entry.duration ? entry.duration / 1000 : DEFAULT_DURATION,
    };
  });
}
