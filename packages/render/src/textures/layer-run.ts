import { type BlendMode, type Rect, type TileLayer, type TileMap, TileprismError } from '@tileprism/core';
import { cellPictureSize } from '../art/cell-picture.js';
import type { TileArt } from '../art/tile-art.js';
import { placeTile } from '../art/tile-placement.js';
import { blendMacro } from '../gpu/material.js';
import { areaOf, editorBounds } from '../layers/cells.js';
import { styleOf } from '../layers/layer-sets.js';
import type { Popped } from '../layers/popped.js';
import { hasStandInFloor, surveyOf } from '../layers/survey.js';
import { type Reach, reachesOf } from '../layers/tile-parts.js';
import type { TileRole } from '../layers/tile-roles.js';
import { createRect, widen } from '../maths/rect.js';

/** Their tints must fit the 224 uniform vectors that every WebGL2 device has. */
export const MAX_INDEXED_LAYERS = 200;
/** A tile-index texture holds a square of two to this power cells a side. */
export const INDEX_BITS = 7;
export const INDEX_CELLS = 1 << INDEX_BITS;
export const CHANNELS_PER_TEXEL = 4;

/** One channel of a tile-index texture: what a layer's tiles put on the cells at one reach from their own. */
export interface Channel extends Reach {
  readonly layer: TileLayer;
}

/** Consecutive tile layers that are shown as one picture. `MapTextures.run` makes one of each, which views share. */
export class LayerRun {
  readonly id: number;
  readonly layers: readonly TileLayer[];
  /** Which of their tiles it shows: those with this role, or all. */
  readonly role: TileRole | undefined;
  /** Whether the picture is a plan in world pixels, for raised views. Otherwise it is the editor's. */
  readonly isPlan: boolean;
  /** With it, the picture leaves out what has popped up. */
  readonly popped: Popped | undefined;

  // `refresh` keeps these up to date.
  /** Changes whenever its picture does without an edit to the cells that show the change. */
  style = '';
  /** How it meets what is under it. Several layers are blended with one another, and then lie normally. */
  blend: BlendMode = 'normal';
  /** The part of the picture outside which it draws nothing. */
  bounds: Rect = createRect();
  /** How far, in the editor's pixels, its tiles may reach out of their cells. */
  overhang = 0;
  /** The level of detail that keeps all of the art's. It is below 0 if some art is finer than the picture's pixels. */
  finestLevel = 0;
  animatedTiles: ReadonlySet<number> = new Set();
  channels: readonly Channel[] = [];

  constructor(id: number, layers: readonly TileLayer[], role: TileRole | undefined, isPlan: boolean, popped?: Popped) {
    this.id = id;
    this.layers = layers;
    this.role = role;
    this.isPlan = isPlan;
    this.popped = popped;
  }

  refresh(art: TileArt): this {
    const { map } = art;
    const { layers } = this;
    const ids = layers.flatMap((layer) => [...surveyOf(map, layer).ids]);
    const floor = layers.some((layer) => hasStandInFloor(map, layer)) ? Object.values(map.bounds) : [];
    const isUnskewed = this.isPlan && map.grid.orientation !== 'orthogonal';
    this.style = [styleOf(layers), ...floor].join();
    this.blend = layers.length === 1 ? layers[0]!.blendMode : 'normal';
    this.overhang = Math.max(0, ...layers.map((layer) => overhangOf(map, layer)));
    this.bounds = this.isPlan ? areaOf(map) : widen(editorBounds(map), this.overhang);
    this.finestLevel = isUnskewed
      ? -Math.ceil(Math.log2(cellPictureSize(map).width / map.grid.cellWidth))
      : ids.reduce((finest, id) => Math.min(finest, finestLevelOf(map, id)), 0);
    this.animatedTiles = new Set(ids.filter((id) => art.isAnimated(id)));
    this.channels = layers.flatMap((layer) => reachesOf(map, layer).map((reach) => ({ ...reach, layer })));
    return this;
  }

  /** The macros with which `tile-index.glsl` draws it. */
  defines(map: TileMap): Record<string, boolean | number | string> {
    const { channels } = this;
    if (channels.length > MAX_INDEXED_LAYERS) {
      const problem = `A view draws at most ${MAX_INDEXED_LAYERS} tile layers, not ${channels.length}.`;
      throw new TileprismError('limit-exceeded', `${problem} Merge or hide some.`);
    }
    // A texel's spare channels are empty, so a layer can be added to them without compiling another shader.
    const count = Math.ceil(channels.length / CHANNELS_PER_TEXEL) * CHANNELS_PER_TEXEL;
    const modes = Array.from({ length: count }, (_, index) => channels[index]?.layer.blendMode ?? 'normal');
    return {
      INDEX_CELLS,
      LAYERS: count,
      INTERLOCKING: channels.length > 1 && map.grid.orientation === 'isometric',
      LAYER_BLENDS: modes.slice(1).some((mode) => mode !== 'normal') && modes.map(blendMacro).join(),
    };
  }
}

/** How far a layer's tiles may reach out of their cells. A tile of an odd size is a pixel larger than a staggered cell. */
export function overhangOf(map: TileMap, layer: TileLayer): number {
  const { skew, stagger } = map.grid;
  return surveyOf(map, layer).overhang + (stagger ? 1 : 0) + (skew ? Math.abs(skew.x) + Math.abs(skew.y) : 0);
}

/** The most that `overhangOf` gives for any of a map's layers. */
export function greatestOverhang(map: TileMap): number {
  return map.tileLayers.reduce((most, layer) => Math.max(most, overhangOf(map, layer)), 0);
}

/** Art that is scaled by a fraction has borders between the picture's pixels. */
function finestLevelOf(map: TileMap, id: number): number {
  const { width, height } = placeTile(map, id, 0);
  const picture = map.tile(id)?.art ?? { width, height };
  if (width % picture.width === 0 && height % picture.height === 0) return 0;
  return Math.floor(Math.log2(Math.min(width / picture.width, height / picture.height, 1))) - 2;
}
