import type { ImageRef } from '../../map/image.js';
import type { Fields } from '../input/parse-file.js';
import type { Place } from '../input/place.js';
import { referenceTo } from './references.js';
import type { Saving } from './saving.js';
import { colourText } from './values.js';

/** The fields by which a tileset, a tile or an image layer names its picture. */
export function writeImage({ url, colourKey }: ImageRef, place: Place, saving: Saving): Fields {
  return {
    image: referenceTo(url, saving.url, place),
    transparentcolor:
      colourKey === undefined ? undefined : colourText('colour key', { rgb: colourKey, alpha: 1 }, place),
  };
}
