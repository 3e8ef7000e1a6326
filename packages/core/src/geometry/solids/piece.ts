import type { Cell } from '../../map/grid.js';
import type { MapObject } from '../../map/object-layer.js';
import type { Bounds, Convex } from '../polygons/convex.js';
import { FULL_HEIGHT, type SolidSpan } from './solid-span.js';

/**
 * A `side` is a line that cannot be crossed one way. A `ladderTop` is a one-way platform for actors that have gravity,
 * and nothing to the rest.
 */
export type Role = 'solid' | 'oneWay' | 'side' | 'ladderTop' | 'ladder' | 'sensor';

/** A convex part of the map, in world pixels. */
export interface Piece extends Convex {
  readonly role: Role;
  /** The cell whose tile it belongs to, or else the object. */
  readonly cell: Cell | undefined;
  readonly object: MapObject | undefined;
  readonly span: SolidSpan;
  readonly run: RampRun | undefined;
}

/** Of the outline that a ramp's piece was cut from: where it begins along the ramp's axis, and its length. */
export interface RampRun {
  readonly start: number;
  readonly length: number;
}

/** Every piece is made here, so that they share one hidden class and reading them stays fast. */
export function createPiece(parts: Partial<Piece> & Bounds): Piece {
  const { role = 'solid', left, top, right, bottom, slants = [], cell, object, span = FULL_HEIGHT, run } = parts;
  return { role, left, top, right, bottom, slants, cell, object, span, run };
}

/** What a square of the lattice holds, as bits. */
export const WALL = 1;
/** Pieces that can block: solid ones, one-way ones, closed sides and the tops of ladders. */
export const BARRIER = 2;
export const LADDER = 4;
export const SENSOR = 8;
/** A ledge is a `BARRIER` too. */
export const LEDGE = 16;

/** The bit that a piece sets in each square that it reaches. */
export const FLAG_OF: Readonly<Record<Role, number>> = {
  solid: BARRIER,
  oneWay: BARRIER,
  side: BARRIER,
  ladderTop: BARRIER,
  ladder: LADDER,
  sensor: SENSOR,
};
