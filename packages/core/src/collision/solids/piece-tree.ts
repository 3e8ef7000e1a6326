import { type Bounds, boundsMeet, boundsOf, meets } from './convex.js';
import type { Piece } from './piece.js';

const MOST_IN_A_LEAF = 8;

/** Pieces that never change, halved again and again by where they lie. Its size does not depend on theirs. */
export class PieceTree {
  readonly #bounds: Bounds;
  readonly #pieces: readonly Piece[] = [];
  readonly #halves: readonly PieceTree[] = [];

  constructor(pieces: readonly Piece[]) {
    const { left, top, right, bottom } = (this.#bounds = boundsOf(pieces));
    if (pieces.length <= MOST_IN_A_LEAF) {
      this.#pieces = pieces;
      return;
    }
    const [start, end] = right - left > bottom - top ? (['left', 'right'] as const) : (['top', 'bottom'] as const);
    const ordered = pieces.toSorted((a, b) => a[start] + a[end] - (b[start] + b[end]));
    const half = ordered.length >> 1;
    this.#halves = [new PieceTree(ordered.slice(0, half)), new PieceTree(ordered.slice(half))];
  }

  /** Adds the pieces that overlap or touch an area to `found`. */
  collect(area: Bounds, found: Piece[]): void {
    if (!boundsMeet(this.#bounds, area)) return;
    for (const piece of this.#pieces) if (meets(piece, area)) found.push(piece);
    for (const half of this.#halves) half.collect(area, found);
  }
}
