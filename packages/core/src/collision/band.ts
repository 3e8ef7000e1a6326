import type { SolidSpan } from '../geometry/solids/solid-span.js';
import { SKIN } from './axis.js';
import type { Body } from './body.js';

/**
 * The heights that a box takes up, and the collision layers of the map that it meets. In a world with height the heights
 * are z values. In any other only `head` counts, and it is measured from the ground.
 */
export class Band {
  feet = 0;
  head = 0;
  mask = -1;
  /** Whether it meets what blocks and yet lies flat. A line of sight does not. */
  meetsFlat = true;

  load(body: Body): void {
    this.feet = body.z;
    this.head = body.z + body.sizeZ;
    this.mask = body.mask;
  }

  /** Whether a part of the map exists for it, at whatever height. */
  heeds({ layer, isFlat }: SolidSpan): boolean {
    return (layer === 0 || (layer & this.mask) !== 0) && (this.meetsFlat || !isFlat);
  }

  /** Makes it take up every height. */
  open(): void {
    this.feet = -Infinity;
    this.head = Infinity;
  }

  /** Whether a body is in it by more than a skin. */
  holds(body: Body): boolean {
    return body.z < this.head - SKIN && body.z + body.sizeZ > this.feet + SKIN;
  }
}
