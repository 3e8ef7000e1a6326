import type { Bounds } from '../polygons/convex.js';
import { type Piece, createPiece } from './piece.js';

/** Finds the ladders that end at their top, where an actor can stand. */
export class LadderTops {
  readonly #gap: number;
  readonly #piecesIn: (area: Bounds) => readonly Piece[];
  readonly #tops = new WeakMap<Piece, readonly Piece[]>();
  #hasAny = false;

  /** @param gap A ladder goes on across a gap of this many pixels, as shapes drawn by hand leave between tiles. */
  constructor(gap: number, piecesIn: (area: Bounds) => readonly Piece[]) {
    this.#gap = gap;
    this.#piecesIn = piecesIn;
  }

  /** The piece's top, which has the same shape, if it is a ladder with none above it. */
  of(piece: Piece): readonly Piece[] {
    if (piece.role !== 'ladder') return [];
    let tops = this.#tops.get(piece);
    if (!tops) {
      const { left, top, right } = piece;
      const goesOn = this.#piecesIn({ left, top: top - this.#gap, right, bottom: top }).some((above) =>
        continues(above, piece),
      );
      tops = goesOn ? [] : [createPiece({ ...piece, role: 'ladderTop' })];
      this.#tops.set(piece, tops);
      this.#hasAny = true;
    }
    return tops;
  }

  /** Forgets, and gives, the ladders whose tops depend on a piece that has come or gone. */
  forgetUnder(piece: Piece): Piece[] {
    if (piece.role !== 'ladder') return [];
    const { left, top, right, bottom } = piece;
    const near = this.#piecesIn({ left, top, right, bottom: bottom + 2 * this.#gap });
    return near.filter((below) => continues(piece, below) && this.#tops.delete(below));
  }

  /** The same for any pieces in an area. */
  forgetIn(area: Bounds): Piece[] {
    const near = this.#hasAny ? this.#piecesIn({ ...area, bottom: area.bottom + 2 * this.#gap }) : [];
    return near.filter((piece) => this.#tops.delete(piece));
  }
}

/** Ladders that only meet side by side are separate, unless one is an upright line such as a rope. */
function continues(above: Piece, below: Piece): boolean {
  const shared = Math.min(above.right, below.right) - Math.max(above.left, below.left);
  const isLine = above.left === above.right || below.left === below.right;
  return above.role === 'ladder' && above.top < below.top && (shared > 0 || isLine);
}
