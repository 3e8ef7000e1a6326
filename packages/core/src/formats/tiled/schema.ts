import * as v from 'valibot';
import { CELL_LIMIT } from '../../map/cell-chunks.js';
import { MAX_TILE_ID } from '../../map/flips.js';
import { colour, flag, number, oneOf, text, uncheckedList, whole } from '../fields.js';

/*
 * The one form in which Tiled's files are read: that of its JSON, into which XML is first turned. Each schema covers
 * one level and leaves its lists unchecked, so that a refusal can name the layer, tile or object. Cells never pass
 * through a schema.
 */

const MAX_UINT32 = 0xffffffff;
const MAX_INT32 = 0x7fffffff;

const name = v.nullish(text, '');
const list = v.nullish(uncheckedList, []);
const id = v.nullish(whole(0, MAX_UINT32), 0);
const localId = whole(0, MAX_TILE_ID);
const size = whole(0, MAX_INT32);
const position = whole(-CELL_LIMIT, CELL_LIMIT);
const zero = v.nullish(number, 0);
const one = v.nullish(number, 1);
const no = v.nullish(flag, false);
const yes = v.nullish(flag, true);
const unchecked = v.optional(v.unknown());
const point = v.object({ x: zero, y: zero });
const picture = {
  image: name,
  imagewidth: v.nullish(size, 0),
  imageheight: v.nullish(size, 0),
  transparentcolor: v.nullish(colour),
};

export const schemas = {
  map: v.object({
    orientation: v.nullish(text, 'orthogonal'),
    renderorder: v.nullish(oneOf(['right-down', 'right-up', 'left-down', 'left-up'])),
    width: size,
    height: size,
    tilewidth: whole(1, MAX_INT32),
    tileheight: whole(1, MAX_INT32),
    infinite: no,
    backgroundcolor: v.nullish(colour),
    parallaxoriginx: zero,
    parallaxoriginy: zero,
    properties: unchecked,
    tilesets: list,
    layers: uncheckedList,
  }),

  tilesetEntry: v.object({ firstgid: whole(1, MAX_TILE_ID), source: name }),

  tileset: v.object({
    ...picture,
    name,
    tilewidth: size,
    tileheight: size,
    margin: v.nullish(size, 0),
    spacing: v.nullish(size, 0),
    tileoffset: v.nullish(point, {}),
    objectalignment: name,
    tilerendersize: v.nullish(text, 'tile'),
    fillmode: v.nullish(text, 'stretch'),
    properties: unchecked,
    tiles: list,
  }),

  tile: v.object({
    ...picture,
    id: localId,
    type: name,
    class: name,
    x: v.nullish(size, 0),
    y: v.nullish(size, 0),
    width: v.nullish(size, 0),
    height: v.nullish(size, 0),
    animation: v.nullish(v.array(v.object({ tileid: localId, duration: size }), 'a list'), []),
    objectgroup: v.nullish(v.object({ objects: list }), {}),
    properties: unchecked,
  }),

  layer: v.object({
    type: text,
    id,
    name,
    class: name,
    visible: yes,
    opacity: one,
    tintcolor: v.nullish(colour),
    mode: v.nullish(text, 'normal'),
    x: zero,
    y: zero,
    offsetx: v.nullish(number),
    offsety: v.nullish(number),
    parallaxx: one,
    parallaxy: one,
    properties: unchecked,
    layers: list,
    objects: list,
    draworder: v.nullish(oneOf(['topdown', 'index'])),
    image: name,
    transparentcolor: v.nullish(colour),
    repeatx: no,
    repeaty: no,
  }),

  cells: v.object({
    x: v.nullish(position, 0),
    y: v.nullish(position, 0),
    width: v.nullish(size),
    height: v.nullish(size),
    encoding: name,
    compression: name,
    data: unchecked,
    chunks: v.nullish(
      v.array(v.object({ x: position, y: position, width: size, height: size, data: v.unknown() }), 'a list'),
    ),
  }),

  object: v.object({
    id,
    name,
    type: name,
    class: name,
    template: name,
    x: zero,
    y: zero,
    width: zero,
    height: zero,
    rotation: zero,
    visible: yes,
    opacity: one,
    gid: id,
    ellipse: no,
    capsule: no,
    point: no,
    polygon: v.nullish(v.array(point, 'a list')),
    polyline: v.nullish(v.array(point, 'a list')),
    text: v.nullish(v.object({ text: name })),
    properties: unchecked,
  }),

  property: v.object({ name: text, type: name, value: unchecked }),

  listItem: v.object({ type: name, value: unchecked }),
};

export type Checked<Name extends keyof typeof schemas> = v.InferOutput<(typeof schemas)[Name]>;
