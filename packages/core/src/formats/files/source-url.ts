import { locate } from '#host';
import { TileprismError } from '../../checks/error.js';
import type { Read } from '../../map/image.js';
import type { UrlLike } from '../input/globals.js';
import { quote } from '../input/place.js';

/** Where the file that a caller names is. A caller's `read` gets the source as it was given. */
export function urlOf(source: string | UrlLike, read?: Read, what = 'a map'): string {
  const text: unknown = typeof source === 'object' && source !== null ? source.href : source;
  const refusal = `The source of ${what} must be a URL or a path, not ${quote(text ?? source)}.`;
  if (typeof text !== 'string' || text === '') throw new TileprismError('invalid-argument', refusal);
  try {
    return read ? text : locate(text);
  } catch (cause) {
    throw new TileprismError('invalid-argument', refusal, { cause });
  }
}
