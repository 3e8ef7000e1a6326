// Where a level's layers lie once the level is put in its world.

import { paletteUrl } from '../formats/ldtk/palette.js';
import { ImageLayer, type ImageLayerOptions } from '../map/image-layer.js';
import { type Layer, LayerGroup } from '../map/layer-group.js';
import type { LayerSettings } from '../map/layer.js';
import type { Level } from '../map/level.js';
import { ObjectLayer } from '../map/object-layer.js';
import { TileLayer } from '../map/tile-layer.js';
import type { TileMap } from '../map/tile-map.js';
import type { Point } from '../maths/rect.js';
import { originOf } from './level-slot.js';
import { withSide } from './shifted-tileset.js';

export interface Placement {
  readonly world: TileMap;
  /** The level by itself. */
  readonly source: TileMap;
  readonly level: Level;
  readonly plainIdOf: (id: number) => number;
}

/** How to make an empty layer for one of a level's. */
export interface LayerPlan {
  /** The same for layers that can be merged into one. */
  readonly signature: string;
  make(id: number): Layer | LayerGroup;
}

export function planLayer(node: Layer | LayerGroup, placement: Placement): LayerPlan {
  const { visible, opacity, tint, blendMode, parallax, uid, name, locked, properties } = node;
  const traits = withSide(node.traits, placement.plainIdOf);
  const look = { visible, opacity, tint, blendMode, parallax, traits, offset: offsetOf(node, placement) };
  const plan = <Own>(own: Own, make: (options: Own & LayerSettings) => Layer | LayerGroup): LayerPlan => ({
    signature: JSON.stringify([look, own], (key, value: unknown) => (key === 'namedBy' ? undefined : value)),
    make: (id) => make({ ...look, ...own, id, uid, name, class: node.class, locked, properties }),
  });
  if (node.kind === 'tiles') return plan({}, (options) => new TileLayer(options));
  if (node.kind === 'group') return plan({}, (options) => new LayerGroup(options));
  if (node.kind === 'image') return plan(pictureOf(node, placement.level), (options) => new ImageLayer(options));
  const { drawOrder, colour } = node;
  return plan({ drawOrder }, (options) => new ObjectLayer({ ...options, colour, objects: [] }));
}

/** A layer of a level's background colour, unless that is the world's. */
export function backgroundOf(world: TileMap, source: TileMap, level: Level): ImageLayer | undefined {
  const { background } = source;
  if (!background || JSON.stringify(background) === JSON.stringify(world.background)) return undefined;
  return new ImageLayer({
    name: 'Background colour',
    image: { url: paletteUrl([background.rgb], 1) },
    size: { width: level.width, height: level.height },
    opacity: background.alpha,
  });
}

function offsetOf(node: Layer | LayerGroup, { world, source, level }: Placement): Point {
  if (node.kind === 'group' || isSky(node)) return node.offset;
  const { column, row } = originOf(level, world.grid);
  // Cells move by whole cells and objects by the whole way. The offset makes up the rest.
  const moved = {
    tiles: { x: column * world.grid.cellWidth, y: row * world.grid.cellHeight },
    objects: level,
    image: { x: 0, y: 0 },
  }[node.kind];
  const along = (axis: keyof Point): number => {
    // A layer with parallax is at rest when the view is on its own level's origin.
    const origins = level[axis] + source.parallaxOrigin[axis] - world.parallaxOrigin[axis];
    return node.offset[axis] + (level[axis] - moved[axis]) - (1 - node.effective.parallax[axis]) * origins;
  };
  return { x: along('x'), y: along('y') };
}

/** A picture that repeats and scrolls at its own speed belongs to no place, so the levels that have it share one. */
function isSky(layer: Layer): boolean {
  const { x, y } = layer.effective.parallax;
  return layer.kind === 'image' && (layer.repeatX || layer.repeatY) && !layer.clip && (x !== 1 || y !== 1);
}

/** Any other picture that repeats ends with its level. */
function pictureOf(layer: ImageLayer, { width, height }: Level): ImageLayerOptions {
  const { image, crop, size, repeatX, repeatY, effective } = layer;
  const isEndless = (repeatX || repeatY) && !isSky(layer);
  const ofLevel = { x: 0 - effective.offset.x, y: 0 - effective.offset.y, width, height };
  return { image, crop, size, repeatX, repeatY, clip: layer.clip ?? (isEndless ? ofLevel : undefined) };
}
