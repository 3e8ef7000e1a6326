import * as v from 'valibot';
import { CELL_LIMIT } from '../../map/cell-chunks.js';
import { MAX_TILE_ID } from '../../map/flips.js';
import { colour, flag, number, oneOf, text, uncheckedList, whole } from '../input/fields.js';

/*
 * The one form in which Tiled's files are read: that of its JSON, into which XML is first turned. Each schema covers
 * one level and leaves its lists unchecked, so that a refusal can name the layer, tile or object. Cells never pass
 * through a schema. A choice for which a default is harmless is plain text here, so that a newer value only warns.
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
const owner = { class: name, properties: unchecked, propertytypes: unchecked };
/** The tile that stands for a terrain in the editor, or -1. */
const icon = v.nullish(whole(-1, MAX_TILE_ID), -1);
/** Only the editor uses it, so one that makes no sense is dropped. */
const editorOnly = <Output>(schema: v.GenericSchema<unknown, Output>): v.GenericSchema<unknown, Output | undefined> =>
  v.fallback(v.optional(schema), undefined);
const picture = {
  image: name,
  imagewidth: v.nullish(size, 0),
  imageheight: v.nullish(size, 0),
  transparentcolor: v.nullish(colour),
};

export const schemas = {
  map: v.object({
    ...owner,
    orientation: v.nullish(text, 'orthogonal'),
    renderorder: name,
    width: size,
    height: size,
    tilewidth: whole(1, MAX_INT32),
    tileheight: whole(1, MAX_INT32),
    infinite: no,
    backgroundcolor: v.nullish(colour),
    parallaxoriginx: zero,
    parallaxoriginy: zero,
    skewx: zero,
    skewy: zero,
    nextlayerid: editorOnly(size),
    nextobjectid: editorOnly(size),
    compressionlevel: editorOnly(number),
    editorsettings: editorOnly(
      v.object({
        chunksize: editorOnly(v.object({ width: size, height: size })),
        export: editorOnly(v.object({ target: name, format: name })),
      }),
    ),
    tilesets: list,
    layers: uncheckedList,
  }),

  stagger: v.object({
    tilewidth: whole(2, MAX_INT32),
    tileheight: whole(2, MAX_INT32),
    staggeraxis: v.nullish(oneOf(['x', 'y']), 'y'),
    staggerindex: v.nullish(oneOf(['odd', 'even']), 'odd'),
    hexsidelength: v.nullish(size, 0),
  }),

  tilesetEntry: v.object({ firstgid: whole(1, MAX_TILE_ID), source: name }),

  tileset: v.object({
    ...owner,
    ...picture,
    name,
    tilewidth: size,
    tileheight: size,
    margin: v.nullish(size, 0),
    spacing: v.nullish(size, 0),
    tileoffset: v.nullish(point, {}),
    objectalignment: name,
    tilerendersize: name,
    fillmode: name,
    tiles: list,
    wangsets: list,
    terrains: list,
    columns: editorOnly(size),
    backgroundcolor: editorOnly(text),
    grid: editorOnly(v.object({ orientation: text, width: size, height: size })),
    transformations: editorOnly(v.object({ hflip: no, vflip: no, rotate: no, preferuntransformed: no })),
  }),

  tile: v.object({
    ...owner,
    ...picture,
    id: localId,
    type: name,
    probability: one,
    terrain: v.nullish(v.array(icon, 'a list'), []),
    x: v.nullish(size, 0),
    y: v.nullish(size, 0),
    width: v.nullish(size, 0),
    height: v.nullish(size, 0),
    animation: v.nullish(v.array(v.object({ tileid: localId, duration: size }), 'a list'), []),
    objectgroup: v.nullish(v.object({ ...owner, objects: list }), {}),
  }),

  wangSet: v.object({
    ...owner,
    name,
    type: name,
    tile: icon,
    colors: list,
    edgecolors: list,
    cornercolors: list,
    wangtiles: v.nullish(
      v.array(
        v.object({ tileid: localId, wangid: v.array(size, 'a list'), hflip: no, vflip: no, dflip: no }),
        'a list',
      ),
      [],
    ),
  }),

  wangColour: v.object({ ...owner, name, color: v.nullish(colour), tile: icon, probability: one }),

  layer: v.object({
    ...owner,
    type: text,
    id,
    name,
    visible: yes,
    locked: no,
    opacity: one,
    // Unlike a colour key, a tint without its `#` is no colour to Tiled.
    tintcolor: v.nullish(
      v.pipe(
        v.unknown(),
        v.transform((value) => (typeof value === 'string' && !value.startsWith('#') ? '' : value)),
        colour,
      ),
    ),
    mode: name,
    x: zero,
    y: zero,
    offsetx: v.nullish(number),
    offsety: v.nullish(number),
    parallaxx: one,
    parallaxy: one,
    layers: list,
    objects: list,
    draworder: name,
    color: v.nullish(colour),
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
      v.array(v.object({ x: position, y: position, width: size, height: size, data: unchecked }), 'a list'),
    ),
  }),

  /** What an instance of a template leaves to it is empty, zero or absent here. */
  object: v.object({
    ...owner,
    id,
    name,
    type: name,
    template: name,
    x: zero,
    y: zero,
    width: zero,
    height: zero,
    rotation: v.nullish(number),
    visible: v.nullish(flag),
    opacity: v.nullish(number),
    gid: id,
    ellipse: no,
    capsule: no,
    point: no,
    polygon: v.nullish(v.array(point, 'a list')),
    polyline: v.nullish(v.array(point, 'a list')),
    text: v.nullish(
      v.object({
        text: name,
        fontfamily: v.nullish(text, 'sans-serif'),
        pixelsize: v.nullish(number, 16),
        color: v.nullish(colour),
        bold: no,
        italic: no,
        underline: no,
        strikeout: no,
        kerning: yes,
        wrap: no,
        halign: name,
        valign: name,
      }),
    ),
  }),

  template: v.object({ tileset: unchecked, object: v.unknown() }),

  property: v.object({ name: text }),

  /** A property or an item of a list. Maps spell the custom type's field in lower case, and projects do not. */
  typedValue: v.object({ type: name, propertytype: name, propertyType: name, value: unchecked }),

  project: v.object({ propertyTypes: list }),

  customType: v.object({ name: text, type: name, members: list, useAs: v.nullish(v.array(text, 'a list')) }),
};

export type Checked<Name extends keyof typeof schemas> = v.InferOutput<(typeof schemas)[Name]>;
