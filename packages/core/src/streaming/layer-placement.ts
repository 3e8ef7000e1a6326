// Where a level's layers lie once the level is put in its world.

import { paletteUrl } from '../formats/ldtk/palette.js';
import { editorSizeOf } from '../map/editor-size.js';
import type { Grid } from '../map/grid.js';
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
  if (node.kind === 'image') return plan(pictureOf(node, placement), (options) => new ImageLayer(options));
  const { drawOrder, colour } = node;
  return plan({ drawOrder }, (options) => new ObjectLayer({ ...options, colour, objects: [] }));
}

/** A layer of a level's background colour, unless that is the world's, or the level is no rectangle. */
export function backgroundOf(world: TileMap, source: TileMap, level: Level): ImageLayer | undefined {
  const { background } = source;
  if (world.grid.orientation !== 'orthogonal') return undefined;
  if (!background || JSON.stringify(background) === JSON.stringify(world.background)) return undefined;
  return new ImageLayer({
    name: 'Background colour',
    image: { url: paletteUrl([background.rgb], 1) },
    size: { width: level.width, height: level.height },
    opacity: background.alpha,
  });
}

/** Where the top-left of a level's own picture is in the picture of its world. */
export function cornerOf({ x, y }: Level, own: Grid, world: Grid): Point {
  return { x: world.worldToEditorX(x, y) - own.worldToEditorX(0, 0), y: world.worldToEditorY(x, y) };
}

function offsetOf(node: Layer | LayerGroup, { world, source, level }: Placement): Point {
  if (node.kind === 'group' || isSky(node)) return node.offset;
  const { column, row } = originOf(level, world.grid);
  const corner = cornerOf(level, source.grid, world.grid);
  // Cells move by whole cells, objects the whole way and pictures not at all. The offset makes up the rest.
  const rest = {
    tiles: { x: level.x - column * world.grid.cellWidth, y: level.y - row * world.grid.cellHeight },
    objects: { x: 0, y: 0 },
    image: corner,
  }[node.kind];
  const along = (axis: keyof Point): number => {
    // A layer with parallax is at rest when the view is on its own level's origin.
    const origins = corner[axis] + source.parallaxOrigin[axis] - world.parallaxOrigin[axis];
    return node.offset[axis] + rest[axis] - (1 - node.effective.parallax[axis]) * origins;
  };
  return { x: along('x'), y: along('y') };
}

/** A picture that repeats and scrolls at its own speed belongs to no place, so the levels that have it share one. */
function isSky(layer: Layer): boolean {
  const { x, y } = layer.effective.parallax;
  return layer.kind === 'image' && (layer.repeatX || layer.repeatY) && !layer.clip && (x !== 1 || y !== 1);
}

/** Any other picture that repeats ends with its level. */
function pictureOf(layer: ImageLayer, { source, level }: Placement): ImageLayerOptions {
  const { image, crop, size, repeatX, repeatY, effective } = layer;
  const isEndless = (repeatX || repeatY) && !isSky(layer);
  const ofLevel = { x: 0 - effective.offset.x, y: 0 - effective.offset.y, ...editorSizeOf(source.grid, level) };
  return { image, crop, size, repeatX, repeatY, clip: layer.clip ?? (isEndless ? ofLevel : undefined) };
}
