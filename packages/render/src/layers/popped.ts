import type { CellRect, Layer, MapObject, PopUpKind } from '@tileprism/core';
import type { TilePart } from '../art/cell-picture.js';

/**
 * What pop-up took a part of the art for. `pick` gives it as `thing`.
 *
 * The guess has known weaknesses. A thing that shares a tile with another, such as a tree painted into a wall's tile,
 * stays part of it. What nothing blocks and nothing names, such as a castle that can be walked over, may lie flat. A
 * wood is told from a building by its green, so one of another colour, painted as a single mass, may get a roof. Wall
 * tops that are drawn with a layer's offset are misplaced.
 */
export interface PopUpThing {
  /**
   * What it has become:
   *
   * - A `building` is a volume. Its front stands on its southern edge, and its other walls are plain.
   * - A `cut-out`, such as a tree, a sign or a statue, is a billboard of its whole height, with ground filled in behind
   *   it.
   * - A `box`, such as a crate or a table, has a front and a flat top.
   * - A `wall`, which may be a hedge, stands along its line, and a `fence` is a thin sheet along its own.
   * - A `bank` is rock that leans back. To raise what lies above it, state an `elevation`.
   * - A `block`, for art seen from straight above or plain solid tiles, is its outline extruded, with the art on top.
   * - A `canopy` is overhead art with nothing under it, and hangs level above the actors.
   * - What is `flat`, such as ground, water, lava, flowers, rugs and shadows, stays down even where it blocks.
   */
  readonly kind: PopUpKind;
  /** Why, as a sentence. */
  readonly reason: string;
  /**
   * The name that it shares with every equal thing, for `guess.popUp.patterns`. Ground has none.
   *
   * It stays the same when the thing is moved or put on other layers, and when tilesets are added.
   */
  readonly pattern: string | undefined;
  /** The cells that its art covers. */
  readonly cells: CellRect;
}

/** Names a part of a thing's art without keeping it in memory: its cell, and its place among the parts there. */
export interface PatchAddress {
  readonly column: number;
  readonly row: number;
  readonly index: number;
}

/**
 * How pop-up has changed a map's cells for raised views. A cell that it has not yet reached is unchanged. Being only a
 * type, it lets flat views share code with raised ones and download none of pop-up's.
 */
export interface Popped {
  /** Whether the world is seen from the side. None of its cells is changed then. */
  readonly isSideOn: boolean;
  /** No thing rises more than this above its ground. */
  readonly tallest: number;
  /** Whether the solid tiles and objects of a cell still rise as blocks. */
  keepsBlock(column: number, row: number): boolean;
  /** How far above its ground the things in a cell reach, not counting cut-outs. */
  heightAt(column: number, row: number): number;
  /** Whether a tile object has become part of a thing. */
  hasLifted(object: MapObject): boolean;
  thingOf(address: PatchAddress): PopUpThing | undefined;
  /** Whether any art has left a cell's ground. */
  hasChanged(column: number, row: number): boolean;
  forEachChanged(cells: CellRect, visit: (column: number, row: number) => void): void;
  /** What stays on the ground of the parts that a layer puts on a cell, with the floor that is laid in under them. */
  groundOf(layer: Layer, column: number, row: number, parts: readonly TilePart[]): readonly TilePart[];
}
