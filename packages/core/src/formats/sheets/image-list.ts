import { TileprismError } from '../../checks/error.js';
import { DEFAULT_DURATION } from '../../sheet/sprite-sheet.js';
import { Files } from '../files/files.js';
import { urlOf } from '../files/source-url.js';
import type { UrlLike } from '../input/globals.js';
import { Place } from '../input/place.js';
import type { Draft, DraftFrame } from './packs/draft.js';
import { checkSheetLimit } from './packs/limits.js';
import type { Access } from './packs/packs.js';

/** Systems limit the files that a program may have open. */
const FILES_AT_ONCE = 32;

/** One frame for each image file, named as the file was given. */
export async function readImageList(sources: readonly (string | UrlLike)[], { read, signal }: Access): Promise<Draft> {
  if (sources.length === 0) throw new TileprismError('invalid-argument', 'A list of images needs at least one.');
  checkSheetLimit('frames', sources.length, new Place('The list of images'));
  const files = new Files(read, signal);

  const frameOf = async (source: string | UrlLike, index: number): Promise<DraftFrame> => {
    const image = { url: urlOf(source, read, `frame ${index}`) };
    const size = await files.imageSize(image, new Place(image.url, `Frame ${index} of the list of images`));
    if (!size?.width || !size.height) {
      const cure = 'Save it as PNG, JPEG, WebP, GIF or BMP.';
      throw new Place(image.url).error('invalid-file', `no image size could be read from its header. ${cure}`);
    }
    const name = typeof source === 'string' ? source : source.href;
    return { name, image, x: 0, y: 0, ...size, untrimmed: size, trim: { x: 0, y: 0 }, duration: DEFAULT_DURATION };
  };

  const frames: DraftFrame[] = [];
  for (let start = 0; start < sources.length; start += FILES_AT_ONCE) {
    const batch = Array.from(sources.slice(start, start + FILES_AT_ONCE), (source, at) => frameOf(source, start + at));
    frames.push(...(await Promise.all(batch)));
  }
  return { frames, animations: new Map() };
}
