import type { Point, Rect } from '../../maths/rect.js';

/** A part of an entity's art, and where in its box that goes. */
export interface Piece extends Point {
  readonly art: Rect;
}

/** Along one axis: `length` pixels of the art from `from`, repeated to fill `fill` pixels of the box from `to`. */
type Band = readonly [from: number, length: number, to: number, fill: number];

/**
 * Fills a box as LDtk does: corners stay, while edges and the middle repeat and are cut off, never stretched.
 *
 * @param borders Top, right, bottom and left. With none, the whole art repeats.
 */
export function* piecesOf(art: Rect, box: Rect, borders: readonly number[]): Generator<Piece> {
  const [top = 0, right = 0, bottom = 0, left = 0] = borders;
  const across = bandsOf(art.width, box.width, left, right);
  for (const [artY, height, y] of repeats(bandsOf(art.height, box.height, top, bottom))) {
    for (const [artX, width, x] of repeats(across)) {
      yield { x, y, art: { x: art.x + artX, y: art.y + artY, width, height } };
    }
  }
}

function bandsOf(art: number, box: number, before: number, after: number): Band[] {
  const [first, last] = [Math.min(before, art, box), Math.min(after, art, box)];
  return [
    [0, first, 0, first],
    [first, art - first - last, first, box - first - last],
    [art - last, last, box - last, last],
  ];
}

function* repeats(bands: readonly Band[]): Generator<[from: number, length: number, to: number]> {
  for (const [from, length, to, fill] of bands) {
    if (length <= 0) continue;
    for (let done = 0; done < fill; done += length) yield [from, Math.min(length, fill - done), to + done];
  }
}
