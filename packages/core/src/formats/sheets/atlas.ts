import { TileprismError } from '../../error.js';
import type { ImageRef } from '../../image.js';
import { DEFAULT_DURATION } from '../../sheet/clip-options.js';
import { check } from '../fields.js';
import { Files } from '../files.js';
import { readAnimations } from './animations.js';
import { type Draft, type DraftFrame, stepOf } from './draft.js';
import { checkSheetLimit } from './limits.js';
import { type Access, type Pack, type Page, readPacks } from './packs.js';
import { FrameFields } from './schema.js';
import { withSlicePivots } from './slices.js';

/**
 * Reads the JSON of Aseprite or TexturePacker.
 * @param images One for each page, in place of those that the files name.
 */
export async function readAtlas(url: string, access: Access, images?: readonly ImageRef[]): Promise<Draft> {
  const packs = await readPacks(url, access);
  const { place } = packs[0]!;
  const pages = packs.flatMap((pack) => pack.pages);
  const frameCount = pages.reduce((count, page) => count + page.frames.length, 0);
  checkSheetLimit('pages', pages.length, place);
  checkSheetLimit('frames', frameCount, place);
  if (frameCount === 0) throw place.error('invalid-file', 'the sheet has no frames. Export it again with some.');
  if (images && images.length !== pages.length) {
    const problem = `image must give one picture for each page of the sheet: ${pages.length}, not ${images.length}.`;
    throw new TileprismError('invalid-argument', place.describe(problem));
  }

  const framesByPack = packs.map((pack) => {
    const frames = pack.pages.flatMap((page) => framesOf(page, images?.[pages.indexOf(page)] ?? imageOf(page, pack)));
    return withSlicePivots(frames, pack);
  });
  const frames = framesByPack.flat();
  const animations = readAnimations(packs, framesByPack);
  // Without tags, Aseprite plays the whole sprite.
  if (animations.size === 0 && isFromAseprite(packs[0]!)) {
    animations.set('all', { steps: frames.map((_, frame) => stepOf(frames, frame)), loop: true });
  }
  return { frames, animations };
}

function isFromAseprite({ meta }: Pack): boolean {
  return typeof meta.app === 'string' && /aseprite|libresprite/i.test(meta.app);
}

function imageOf({ image, place }: Page, pack: Pack): ImageRef {
  if (image === undefined) {
    throw place.error('invalid-file', 'it names no image. Export the image with it, or give the option `image`.');
  }
  // Early versions of Aseprite wrote where the image lay on the author's disk.
  const isOnDisk = isFromAseprite(pack) && /^(?:[a-z]:)?[\\/]/i.test(image);
  return new Files().image(isOnDisk ? image.split(/[\\/]/).at(-1)! : image, undefined, place);
}

function framesOf({ frames, place }: Page, image: ImageRef): DraftFrame[] {
  return frames.map(({ key, fields }, index) => {
    const entry = check(FrameFields, fields, place.at('frame', key ?? index));
    const { x, y, w: width, h: height } = entry.frame;
    const trim = entry.spriteSourceSize;
    const { w, h } = entry.sourceSize ?? { w: trim.x + width, h: trim.y + height };
    const anchor = entry.anchor ?? entry.pivot;
    return {
      name: key ?? String(entry.filename ?? index),
      image,
      x,
      y,
      width,
      height,
      rotated: entry.rotated,
      untrimmed: { width: w, height: h },
      trim,
      pivot: anchor ? { x: anchor.x * w, y: anchor.y * h } : undefined,
      duration: entry.duration ? entry.duration / 1000 : DEFAULT_DURATION,
    };
  });
}
