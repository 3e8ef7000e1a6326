import type { XmlElement } from '@rgrove/parse-xml';
import { checkLimit } from '../input/limits.js';
import type { Fields } from '../input/parse-file.js';
import type { Place } from '../input/place.js';

/* Rearranges TMX, TSX and TX as Tiled's JSON. Attributes stay text: the schemas convert and check them. */

const LAYER_TAGS = ['layer', 'objectgroup', 'imagelayer', 'group'];

export function mapFromXml(map: XmlElement, place: Place): Fields {
  return {
    ...map.attributes,
    editorsettings: editorSettingsOf(childOf(map, 'editorsettings')),
    properties: propertiesOf(map, place),
    tilesets: childrenOf(map, 'tileset').map((tileset) => tilesetFromXml(tileset, place)),
    layers: layersOf(map, place, 0),
  };
}

export function tilesetFromXml(tileset: XmlElement, file: Place): Fields {
  const place = file.at('tileset', tileset.attributes.name);
  return {
    ...tileset.attributes,
    ...pictureOf(tileset),
    tileoffset: childOf(tileset, 'tileoffset')?.attributes,
    grid: childOf(tileset, 'grid')?.attributes,
    transformations: childOf(tileset, 'transformations')?.attributes,
    properties: propertiesOf(tileset, place),
    terrains: ownersOf(childOf(tileset, 'terraintypes'), 'terrain', place),
    wangsets: childrenOf(childOf(tileset, 'wangsets'), 'wangset').map((set) => wangSetOf(set, place)),
    tiles: childrenOf(tileset, 'tile').map((tile) => ({
      ...tile.attributes,
      ...pictureOf(tile),
      terrain: tile.attributes.terrain?.split(',').map((corner) => corner || -1),
      animation: childrenOf(childOf(tile, 'animation'), 'frame').map((frame) => frame.attributes),
      objectgroup: shapesOf(childOf(tile, 'objectgroup'), place),
      properties: propertiesOf(tile, place),
    })),
  };
}

export function templateFromXml(template: XmlElement, place: Place): Fields {
  const tileset = childOf(template, 'tileset');
  return { tileset: tileset && tilesetFromXml(tileset, place), object: objectsOf(template, place)[0] };
}

function editorSettingsOf(settings: XmlElement | undefined): Fields | undefined {
  return (
    settings && {
      chunksize: childOf(settings, 'chunksize')?.attributes,
      export: childOf(settings, 'export')?.attributes,
    }
  );
}

function shapesOf(group: XmlElement | undefined, place: Place): Fields | undefined {
  return group && { objects: objectsOf(group, place), properties: propertiesOf(group, place) };
}

function wangSetOf(set: XmlElement, place: Place): Fields {
  return {
    ...set.attributes,
    properties: propertiesOf(set, place),
    colors: ownersOf(set, 'wangcolor', place),
    edgecolors: ownersOf(set, 'wangedgecolor', place),
    cornercolors: ownersOf(set, 'wangcornercolor', place),
    wangtiles: childrenOf(set, 'wangtile').map(({ attributes }) => ({
      ...attributes,
      wangid: wangIdOf(attributes.wangid ?? ''),
    })),
  };
}

/** Before Tiled 1.5 the eight colours were the digits of one hexadecimal number, with the first in the lowest. */
function wangIdOf(text: string): unknown[] {
  if (!/^0x[\da-f]{1,8}$/i.test(text)) return text.split(',');
  return Array.from({ length: 8 }, (_, index) => (Number(text) >>> (4 * index)) & 0xf);
}

/** Children that have attributes and properties, and nothing else. */
function ownersOf(parent: XmlElement | undefined, tag: string, place: Place): Fields[] {
  return childrenOf(parent, tag).map((child) => ({ ...child.attributes, properties: propertiesOf(child, place) }));
}

function layersOf(parent: XmlElement, file: Place, depth: number): Fields[] {
  checkLimit('nesting', depth, file);
  return childrenOf(parent, ...LAYER_TAGS).map((layer) => {
    const place = file.at('layer', layer.attributes.name);
    return {
      ...layer.attributes,
      ...pictureOf(layer),
      ...cellsOf(childOf(layer, 'data')),
      type: layer.name === 'layer' ? 'tilelayer' : layer.name,
      properties: propertiesOf(layer, place),
      objects: objectsOf(layer, place),
      layers: layer.name === 'group' ? layersOf(layer, file, depth + 1) : undefined,
    };
  });
}

function cellsOf(data: XmlElement | undefined): Fields {
  if (!data) return {};
  const { encoding, compression } = data.attributes;
  const chunks = childrenOf(data, 'chunk').map((chunk) => ({ ...chunk.attributes, data: cellDataOf(chunk) }));
  return chunks.length > 0 ? { encoding, compression, chunks } : { encoding, compression, data: cellDataOf(data) };
}

/** Tiled reads `<tile>` elements whichever encoding is stated. */
function cellDataOf(element: XmlElement): unknown {
  const tiles = childrenOf(element, 'tile');
  return tiles.length > 0 ? tiles.map(({ attributes: { gid = '0' } }) => gid) : textOf(element);
}

function pictureOf(parent: XmlElement): Fields {
  const image = childOf(parent, 'image');
  if (!image) return {};
  const { source, width, height, trans } = image.attributes;
  return { image: source || embeddedUrlOf(image), imagewidth: width, imageheight: height, transparentcolor: trans };
}

function embeddedUrlOf(image: XmlElement): string | undefined {
  const data = childOf(image, 'data');
  const base64 = data && textOf(data).replaceAll(/\s+/g, '');
  // Tiled writes empty data for a tile that has no picture.
  if (!base64) return undefined;
  const format = /\w+$/.exec(image.attributes.format?.slice(0, 32).toLowerCase() ?? '')?.[0] ?? 'png';
  return `data:image/${format === 'jpg' ? 'jpeg' : format};base64,${base64}`;
}

function objectsOf(group: XmlElement, place: Place): Fields[] {
  return childrenOf(group, 'object').map((object) => {
    const text = childOf(object, 'text');
    return {
      ...object.attributes,
      ellipse: childOf(object, 'ellipse') !== undefined,
      capsule: childOf(object, 'capsule') !== undefined,
      point: childOf(object, 'point') !== undefined,
      polygon: pointsOf(childOf(object, 'polygon')),
      polyline: pointsOf(childOf(object, 'polyline')),
      text: text && { ...text.attributes, text: textOf(text) },
      properties: propertiesOf(object, place),
    };
  });
}

function pointsOf(outline: XmlElement | undefined): Fields[] | undefined {
  if (!outline) return undefined;
  return (outline.attributes.points?.match(/\S+/g) ?? []).map((pair) => {
    // Whatever is not a pair of numbers ends up in a coordinate, where the schema refuses it.
    const [x, ...y] = pair.split(',');
    return { x, y: y.join(',') };
  });
}

function propertiesOf(owner: XmlElement, place: Place, depth = 0): Fields[] {
  return childrenOf(owner, 'properties')
    .flatMap((properties) => childrenOf(properties, 'property'))
    .map((property) => propertyOf(property, place, depth));
}

function propertyOf(property: XmlElement, place: Place, depth: number): Fields {
  checkLimit('nesting', depth, place);
  const { attributes } = property;
  if (attributes.type === 'class') return { ...attributes, value: propertiesOf(property, place, depth + 1) };
  if (attributes.type === 'list') {
    return { ...attributes, value: childrenOf(property, 'item').map((item) => propertyOf(item, place, depth + 1)) };
  }
  // Text of several lines is the element's content.
  return { ...attributes, value: attributes.value ?? textOf(property) };
}

function childrenOf(parent: XmlElement | undefined, ...tags: readonly string[]): XmlElement[] {
  return (parent?.children ?? []).filter(
    (child): child is XmlElement => 'attributes' in child && tags.includes(child.name),
  );
}

function childOf(parent: XmlElement, tag: string): XmlElement | undefined {
  return childrenOf(parent, tag)[0];
}

/** The element's own text. Unlike `element.text`, it does not descend, which no limit on nesting would guard. */
function textOf(element: XmlElement): string {
  return element.children.map((child) => (!('attributes' in child) && 'text' in child ? child.text : '')).join('');
}
