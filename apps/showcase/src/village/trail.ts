import type { Point } from '@tileprism/core';
import { distanceBetween } from '../island/places.js';

/** In pixels, between two footprints. */
const STRIDE = 1;

/** The way that someone has come, so that others can follow it round corners and over bridges. */
export class Trail {
  /** The newest first. */
  readonly #footprints: Point[];
  readonly #length: number;

  /** @param length How many pixels of it are remembered. */
  constructor({ x, y }: Point, length: number) {
    this.#footprints = [{ x, y }];
    this.#length = length;
  }

  extendTo(to: Point): void {
    for (let last = this.#footprints[0]!; distanceBetween(last, to) >= STRIDE; last = this.#footprints[0]!) {
      const share = STRIDE / distanceBetween(last, to);
      this.#footprints.unshift({ x: last.x + (to.x - last.x) * share, y: last.y + (to.y - last.y) * share });
    }
    this.#footprints.splice(this.#length / STRIDE + 1);
  }

  /** The point so many pixels back along it, or its far end. */
  behind(distance: number): Point {
    return this.#footprints[Math.round(distance / STRIDE)] ?? this.#footprints.at(-1)!;
  }
}
