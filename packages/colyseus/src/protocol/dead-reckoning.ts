// Most actors stand or go straight, so a replica says where one was and how it goes on. Nothing more is sent until that is wrong.

import type { Place, Point } from '@tileprism/core';
import type { Replica } from './state.js';

/** Places are sent in eighths of a pixel. As whole numbers they take 3 bytes for the first 8,192 pixels. */
const STEPS_PER_PIXEL = 8;
/** In pixels: how far a replica may be from its actor along an axis. */
export const TOLERANCE = 1 / STEPS_PER_PIXEL;
/** In pixels: how much two strides may differ by rounding. */
const ROUNDING = 1e-4;

/** Where a replica puts its actor at the time of a patch. */
export function placeAt({ x, y, z, strideX, strideY, since }: Replica, patch: number): Required<Place> {
  return {
    x: x / STEPS_PER_PIXEL + strideX * (patch - since),
    y: y / STEPS_PER_PIXEL + strideY * (patch - since),
    z: z / STEPS_PER_PIXEL,
  };
}

/** Keeps the place of one replica within `TOLERANCE` of its actor's. */
export class Reckoner {
  readonly #replica: Replica;
  readonly #last = { x: NaN, y: NaN };
  readonly #stride = { x: NaN, y: NaN };

  constructor(replica: Replica) {
    this.#replica = replica.assign({ x: 0, y: 0, z: 0, strideX: 0, strideY: 0, since: 0 });
  }

  /** Call once for each patch. A stride is sent only when two in a row agree, so a curve costs no more than its places. */
  follow({ x, y, z }: Required<Place>, patch: number): void {
    const replica = this.#replica;
    const [strideX, strideY] = [x - this.#last.x, y - this.#last.y];
    const isSteady = isWithin(ROUNDING, this.#stride, strideX, strideY);
    Object.assign(this.#last, { x, y });
    Object.assign(this.#stride, { x: strideX, y: strideY });
    replica.z = Math.round(z * STEPS_PER_PIXEL);
    if (isWithin(TOLERANCE, placeAt(replica, patch), x, y)) return;
    replica.x = Math.round(x * STEPS_PER_PIXEL);
    replica.y = Math.round(y * STEPS_PER_PIXEL);
    replica.strideX = isSteady ? Math.fround(strideX) : 0;
    replica.strideY = isSteady ? Math.fround(strideY) : 0;
    if (isSteady) replica.since = patch;
  }
}

function isWithin(distance: number, point: Point, x: number, y: number): boolean {
  return Math.abs(point.x - x) <= distance && Math.abs(point.y - y) <= distance;
}
