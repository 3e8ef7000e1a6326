import type { XmlElement } from '@rgrove/parse-xml';
import type { ImageRef } from '../../../map/image.js';
import type { Point } from '../../../maths/rect.js';
import { DEFAULT_DURATION } from '../../../sheet/sprite-sheet.js';
import { check } from '../../input/fields.js';
import type { Place } from '../../input/place.js';
import {
  type Animation,
  type Draft,
  type DraftFrame,
  indexByName,
  sequenceNameOf,
  sortNames,
  stepOf,
} from './draft.js';
import { SubTextureFields } from './schema.js';

/** The `SubTexture` elements of an atlas in the XML of Starling and Sparrow. */
export function subTexturesOf(atlas: XmlElement, place: Place): XmlElement[] {
  const elements = atlas.children.filter((child): child is XmlElement => 'attributes' in child);
  if (elements.some(({ name }) => name === 'sprite')) {
    const cure = 'Publish it for Sparrow / Starling, or as JSON.';
    throw place.error('unsupported', `TexturePacker's generic XML is not read. ${cure}`);
  }
  return elements.filter(({ name }) => name === 'SubTexture');
}

/** The format lists no animations. As in Starling, frames whose names differ only in a last number make one. */
export function readSubTextures(attributes: readonly unknown[], image: ImageRef, place: Place): Draft {
  const stated = attributes.map((fields, index) => frameOf(fields, image, place.at('SubTexture', index)));
  const sequences = new Map<string, string[]>();
  const pivots = new Map<string | undefined, Point>();
  for (const { name, pivot } of stated) {
    const sequence = sequenceNameOf(name);
    if (sequence === undefined) continue;
    if (!sequences.has(sequence)) sequences.set(sequence, []);
    sequences.get(sequence)!.push(name);
    if (pivot && !pivots.has(sequence)) pivots.set(sequence, pivot);
  }
  // Adobe Animate writes the pivot on the first frame of an animation only.
  const frames = stated.map((frame) => ({ ...frame, pivot: frame.pivot ?? pivots.get(sequenceNameOf(frame.name)) }));

  const indices = indexByName(frames);
  const animations = new Map<string, Animation>();
  for (const [sequence, names] of sequences) {
    const steps = sortNames(names).map((name) => stepOf(frames, indices.get(name)!));
    animations.set(sequence || 'all', { steps, loop: true });
  }
  return { frames, animations };
}

function frameOf(attributes: unknown, image: ImageRef, place: Place): DraftFrame {
  const fields = check(SubTextureFields, attributes, place);
  const { name, x, y, rotated, frameWidth, frameHeight, pivotX, pivotY } = fields;
  if (fields.flipX || fields.flipY) {
    throw place.error('unsupported', 'flipped frames are not read. Export the atlas again without flipping.');
  }
  // Unlike JSON atlases, this gives the size of a rotated frame as it lies in the image.
  const [width, height] = rotated ? [fields.height, fields.width] : [fields.width, fields.height];
  const isTrimmed = frameWidth > 0 && frameHeight > 0;
  return {
    name,
    image,
    x,
    y,
    width,
    height,
    rotated,
    untrimmed: isTrimmed ? { width: frameWidth, height: frameHeight } : { width, height },
    trim: isTrimmed ? { x: -fields.frameX, y: -fields.frameY } : { x: 0, y: 0 },
    pivot: (pivotX ?? pivotY) === undefined ? undefined : { x: pivotX ?? 0, y: pivotY ?? 0 },
    duration: DEFAULT_DURATION,
  };
}
