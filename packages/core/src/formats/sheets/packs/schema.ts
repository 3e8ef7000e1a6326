import * as v from 'valibot';
import { flag, number, oneOf, text, uncheckedList, whole } from '../../input/fields.js';
import { type Fields, isFields } from '../../input/parse-file.js';

/* Aseprite writes TexturePacker's layout, with durations, tags and slices added, so one set of schemas reads both. */

const pixels = whole(0, 65_536);
const offset = v.pipe(
  number,
  v.check((value) => Math.abs(value) <= 65_536, 'a number from -65536 to 65536'),
);
const point = v.object({ x: offset, y: offset });
const scale = v.nullish(
  v.pipe(
    number,
    v.check((value) => value >= 1 / 1024 && value <= 1024, 'a number from 1/1024 to 1024'),
  ),
);
const fields = v.custom<Fields>(isFields, 'an object');
const frameTable = v.custom<Fields | readonly unknown[]>(
  (input) => typeof input === 'object' && input !== null,
  'a list or an object',
);

export const AtlasFile = v.object({
  textures: v.optional(uncheckedList),
  animations: v.nullish(fields, {}),
  meta: v.nullish(
    v.object({
      app: v.optional(v.unknown()),
      image: v.nullish(text),
      scale,
      related_multi_packs: v.nullish(uncheckedList, []),
      frameTags: v.nullish(uncheckedList, []),
      layers: v.nullish(uncheckedList, []),
      slices: v.nullish(uncheckedList, []),
    }),
    {},
  ),
});

export const PageFields = v.object({ image: v.nullish(text), scale, frames: frameTable });

export const FrameFields = v.object({
  filename: v.nullish(v.union([text, v.number()], 'text')),
  frame: v.object({ x: pixels, y: pixels, w: pixels, h: pixels }),
  rotated: v.nullish(flag, false),
  spriteSourceSize: v.nullish(v.object({ ...point.entries, w: v.nullish(number), h: v.nullish(number) }), {
    x: 0,
    y: 0,
  }),
  sourceSize: v.nullish(v.object({ w: pixels, h: pixels })),
  pivot: v.nullish(point),
  anchor: v.nullish(point),
  duration: v.nullish(v.pipe(number, v.minValue(0, 'a number of 0 or more'))),
  triangles: v.optional(v.unknown()),
});

export const SubTextureFields = v.object({
  name: text,
  x: pixels,
  y: pixels,
  width: pixels,
  height: pixels,
  rotated: v.optional(flag, false),
  frameX: v.optional(offset, 0),
  frameY: v.optional(offset, 0),
  frameWidth: v.optional(offset, 0),
  frameHeight: v.optional(offset, 0),
  pivotX: v.optional(offset),
  pivotY: v.optional(offset),
  flipX: v.optional(flag, false),
  flipY: v.optional(flag, false),
});

export const LayerFields = v.object({
  name: text,
  blendMode: v.optional(text),
  cels: v.nullish(v.array(v.object({ frame: whole(0, 65_535), zIndex: v.nullish(offset, 0) }), 'a list'), []),
});

export const TagFields = v.object({
  name: text,
  from: whole(0, 65_535),
  to: whole(0, 65_535),
  direction: v.nullish(oneOf(['forward', 'reverse', 'pingpong', 'pingpong_reverse']), 'forward'),
  repeat: v.nullish(whole(0, 65_535), 0),
});

export const SliceFields = v.object({
  name: v.nullish(text, ''),
  keys: v.nullish(v.array(v.object({ frame: whole(0, 65_535), bounds: point, pivot: v.nullish(point) }), 'a list'), []),
});

export type Atlas = v.InferOutput<typeof AtlasFile>;
export interface Tag extends v.InferOutput<typeof TagFields> {
  /** What the names of frames call it, where its own name includes its sprite's title. */
  readonly nameInItems?: string;
}
