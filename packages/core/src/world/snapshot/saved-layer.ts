import { checkPoint, flag, notNegative, oneOf, record, whole } from '../../checks/arguments.js';
import { ImageLayer, type ImageLayerOptions } from '../../map/image-layer.js';
import type { ImageRef } from '../../map/image.js';
import { LayerGroup } from '../../map/layer-group.js';
import type { LayerNode } from '../../map/layer-tree.js';
import { checkTint, firstStyleOf } from '../../map/layer.js';
import { ObjectLayer } from '../../map/object-layer.js';
import { checkTraits } from '../../map/stated-traits.js';
import { TileLayer } from '../../map/tile-layer.js';
import type { TileMap } from '../../map/tile-map.js';
import type { Rect } from '../../maths/rect.js';
import { copyPlain } from '../plain-data.js';
import { count, text, within } from './checks.js';
import type { AddedLayer } from './model/changes.js';
import { readProperties, saveProperties } from './saved-properties.js';

declare const location: { readonly origin: string } | undefined;

const KINDS = ['tiles', 'objects', 'image', 'group'] as const;

/** A layer's or a group's settings, without what it holds. */
export function saveLayer(node: LayerNode): AddedLayer {
  const { kind, id, name, class: className, locked, offset, parallax, traits } = node;
  const settings = { id, name, class: className, locked, offset, parallax, traits, ...firstStyleOf(node) };
  const own =
    node.kind === 'objects'
      ? { drawOrder: node.drawOrder, colour: node.colour }
      : node.kind === 'image' && pictureOf(node);
  const copy = copyPlain(`The layer "${name}"`, { ...settings, ...own });
  return { kind, ...settings, ...copy, properties: saveProperties(node.properties) };
}

function pictureOf({ image, crop, size, repeatX, repeatY, clip }: ImageLayer): ImageLayerOptions {
  return { image: image && { url: image.url, colourKey: image.colourKey }, crop, size, repeatX, repeatY, clip };
}

/** Checks saved settings, and makes an empty layer or group for this map that has them. */
export function readLayer(saved: AddedLayer, map: TileMap): LayerNode {
  const kind = oneOf('kind', saved.kind, KINDS);
  const { visible, opacity, tint, blendMode, colour } = saved;
  const settings = {
    id: count('id', saved.id, 1),
    name: text('name', saved.name),
    class: text('class', saved.class),
    locked: flag('locked', saved.locked),
    offset: checkPoint('offset', saved.offset),
    parallax: checkPoint('parallax', saved.parallax),
    traits: checkTraits(record('traits', saved.traits), 'of a layer'),
    properties: readProperties('properties', saved.properties),
    // The layer checks these itself.
    visible,
    opacity,
    tint,
    blendMode,
  };
  if (kind === 'tiles') return new TileLayer(settings);
  if (kind === 'group') return new LayerGroup(settings);
  if (kind === 'image') return new ImageLayer({ ...settings, ...readPicture(saved, map) });
  const drawOrder = oneOf('drawOrder', saved.drawOrder, ['topdown', 'index'] as const);
  return new ObjectLayer({ ...settings, drawOrder, colour: colour === undefined ? colour : checkTint(colour) });
}

function readPicture({ image, crop, size, repeatX, repeatY, clip }: AddedLayer, map: TileMap): ImageLayerOptions {
  return {
    image: image === undefined ? image : within('image', image, (saved) => readImage(saved, map)),
    crop: crop === undefined ? crop : within('crop', crop, readRect),
    size: size === undefined ? size : within('size', size, readSize),
    repeatX: flag('repeatX', repeatX!),
    repeatY: flag('repeatY', repeatY!),
    clip: clip === undefined ? clip : within('clip', clip, readRect),
  };
}

/** A save may come from a stranger, so views fetch a picture that it names only from a host that the game uses. */
function readImage({ url, colourKey }: ImageRef, map: TileMap): ImageRef {
  const page = typeof location === 'undefined' ? '' : location.origin;
  const known = ['', page, map.url ?? '', ...map.tilesets.flatMap(({ images }) => images[0]?.url ?? [])].map(originOf);
  return {
    url: text('url', url),
    ...(colourKey !== undefined && { colourKey: whole('colourKey', colourKey, 0, 0xffffff) }),
    ...(!known.includes(originOf(url)) && { needsRead: true, namedBy: 'A snapshot' }),
  };
}

/** `''` for a path, and for a URL that holds its own bytes. Browsers skip spaces and controls, and take `\` for `/`. */
function originOf(url: string): string {
  const plain = url.replaceAll(/[^!-\uffff]/g, '').replaceAll('\\', '/');
  return /^(?!data:)(?:[a-z][a-z\d+.-]*:|(?=\/\/))\/*[^/?#]*/i.exec(plain)?.[0] ?? '';
}

function readSize({ width, height }: Pick<Rect, 'width' | 'height'>): Pick<Rect, 'width' | 'height'> {
  return { width: notNegative('width', width), height: notNegative('height', height) };
}

function readRect(rect: Rect): Rect {
  return { ...checkPoint('corner', rect), ...readSize(rect) };
}
