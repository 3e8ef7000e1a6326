import type { Point, Rect } from '../maths/rect.js';
import type { StatedTraits } from './traits.js';

/* What a level of an LDtk project keeps for `paintTerrain`. It is plain data, so that a baked map holds it too. */

/** Square cells: those of a map, or a layer's own, which may be larger. */
export interface LayerGrid {
  /** In pixels. */
  readonly cellSize: number;
  readonly columns: number;
  readonly rows: number;
}

export interface IntGrid {
  /** Of the layer's definition. */
  readonly uid: number;
  readonly grid: LayerGrid;
  /** The one on which all the level's layers are laid. */
  readonly levelGrid: LayerGrid;
  /** The id of the tile that stands for the value 1. */
  readonly firstId: number;
  readonly values: readonly IntGridValue[];
  /** Those that its values feed, its own tiles included. */
  readonly autoLayers: readonly AutoLayer[];
}

export interface IntGridValue {
  readonly value: number;
  /** Empty if it has none. */
  readonly name: string;
  /** The uid of its group, which is 0 for the ungrouped values. */
  readonly group: number;
}

/** What decides where the editor draws a layer's tiles. */
export interface TileLayout {
  readonly gridSize: number;
  readonly tileSize: number;
  readonly pivot: Point;
  /** Whether it is a Tiles layer. */
  readonly isByHand: boolean;
  /** The level, in the layer's own pixels. */
  readonly shown: Rect;
}

export interface AutoLayer {
  /** Of the layer's definition. */
  readonly uid: number;
  readonly grid: LayerGrid;
  readonly layout: TileLayout;
  /** What its name and its settings say of collisions, if its tiles are larger than the map's cells. */
  readonly footprintTraits?: StatedTraits;
  readonly seed: number;
  /** Those in force in this level, from the one that is tried first and drawn last. */
  readonly rules: readonly AutoRule[];
  /** The cells, counted along the rows, in which the tiles of another layer switch the rules off. */
  readonly killedCells: ReadonlySet<number>;
  /** Since LDtk 1.3.0, a rule draws each of its flips that matches, and not only the first. */
  readonly drawsEveryFlip: boolean;
  /** Since LDtk 1.3.4, each flip of a rule makes random choices of its own. */
  readonly seedsEachFlip: boolean;
}

export interface AutoRule {
  readonly uid: number;
  /** The side of its pattern: an odd number of cells. */
  readonly size: number;
  /**
   * Row by row, what each cell must hold, or with a minus sign must not: a value; from 1,000 on, a group's uid plus 1,
   * times 1,000; or 1,000,001 for any value. 0 asks for nothing.
   */
  readonly pattern: readonly number[];
  /** What lies beyond the level. Without it, a pattern that asks about those cells does not match. */
  readonly outOfBoundsValue?: number;
  readonly flipX: boolean;
  readonly flipY: boolean;
  readonly chance: number;
  readonly perlin?: { readonly seed: number; readonly scale: number; readonly octaves: number };
  /** It applies in every so many columns and rows, counted from `moduloOffset`. */
  readonly modulo: Point;
  readonly moduloOffset: Point;
  readonly checker: 'None' | 'Horizontal' | 'Vertical';
  readonly breakOnMatch: boolean;
  /** It draws one of these, chosen at random. */
  readonly stamps: readonly Stamp[];
  /** The range of the random offset of its tiles, in pixels and with both ends. */
  readonly leastOffset: Point;
  readonly mostOffset: Point;
  readonly opacity: number;
}

export interface Stamp {
  /** Each with its pixels from the cell that matched. */
  readonly tiles: readonly (Point & { readonly id: number })[];
  /** Whether it hides its cell, so that later rules draw nothing there. */
  readonly isOpaque: boolean;
}

/** More than the tiles of a rule in one cell, in any real project. */
const ORDERS_PER_CELL = 1024;

/**
 * The lowest `order` among the stacked tiles that a rule draws for a cell. It depends on no other tile, so those that
 * are painted later take their right places among those that were loaded.
 */
export function firstOrderOf(ruleIndex: number, ruleCount: number, cell: number, grid: LayerGrid): number {
  return ((ruleCount - 1 - ruleIndex) * grid.columns * grid.rows + cell) * ORDERS_PER_CELL;
}
