import type { Cell } from '../../map/grid.js';
import type { MapObject } from '../../map/object-layer.js';

/** A `ladderTop` is a one-way platform for actors that have gravity, and nothing to the rest. */
export type Role = 'solid' | 'oneWay' | 'ladderTop' | 'ladder' | 'sensor';

/** A side that is neither level nor upright. A point is inside it when `x * normalX + y * normalY < offset`. */
export interface Slant {
  /** Of length 1, pointing outwards. */
  readonly normalX: number;
  readonly normalY: number;
  readonly offset: number;
}

/** A convex part of the map, in world pixels: the smallest rectangle that holds it, cut by slants. It may be a line. */
export interface Piece {
  readonly role: Role;
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
  readonly slants: readonly Slant[];
  /** The cell whose tile it belongs to, or else the object. */
  readonly cell: Cell | undefined;
  readonly object: MapObject | undefined;
}

/** What a square of the lattice holds, as bits. */
export const WALL = 1;
/** Pieces that can block: solid ones, one-way ones and the tops of ladders. */
export const BARRIER = 2;
export const LADDER = 4;
export const SENSOR = 8;

/** The bit that a piece sets in each square that it reaches. */
export const FLAG_OF: Readonly<Record<Role, number>> = {
  solid: BARRIER,
  oneWay: BARRIER,
  ladderTop: BARRIER,
  ladder: LADDER,
  sensor: SENSOR,
};
