import type { Storeys } from '../layers/storeys.js';
import type { Lamp, LampContext } from './lamp.js';
import type { LightBatch } from './light-batch.js';
import { LAMP_HEIGHT } from './occluders.js';
import { TexelBox } from './patch.js';

/** Keeps a lamp out of the cells of one level's light map in which a floor lies between the two. */
export class FloorMask {
  readonly #storeys: Storeys;
  readonly #context: LampContext;
  readonly #part = new TexelBox();
  /** The z from which the lamp in hand shines. */
  #z = 0.5;

  constructor(storeys: Storeys, context: LampContext) {
    this.#storeys = storeys;
    this.#context = context;
  }

  /** Takes a lamp in hand, and says whether any floor can be in its way. */
  begin({ column, row, x, y, z }: Lamp): boolean {
    const { map, levels } = this.#storeys;
    if (levels.length === 1 || this.#context.density < 1) return false;
    this.#z = Math.max(z, map.elevationAt(column + (x | 0), row + (y | 0))) + LAMP_HEIGHT * map.grid.cellHeight;
    return true;
  }

  hides(column: number, row: number): boolean {
    const storeys = this.#storeys;
    const slabs = storeys.slabsAt(column, row);
    for (let index = 0; index < slabs.length; index++) {
      const slab = slabs[index]!;
      const isUnderLevel = storeys.levelOf(slab.base) <= this.#context.level;
      if (storeys.dividesLight(slab) && slab.bottom < this.#z !== isUnderLevel) return true;
    }
    return false;
  }

  /** As the batch's own `addQuad` for a floor, but without the cells that are hidden. */
  addQuads(batch: LightBatch, box: TexelBox, indoors: number, lamp: number): void {
    const { density } = this.#context;
    const firstColumn = Math.floor(box.left / density) | 0;
    const endColumn = Math.ceil(box.right / density) | 0;
    const part = this.#part;
    for (let row = Math.floor(box.top / density) | 0; row * density < box.bottom; row++) {
      for (let column = firstColumn, start = firstColumn; column <= endColumn; column++) {
        if (column < endColumn && !this.hides(column, row)) continue;
        part.left = Math.max(start * density, box.left);
        part.right = Math.min(column * density, box.right);
        part.top = Math.max(row * density, box.top);
        part.bottom = Math.min((row + 1) * density, box.bottom);
        if (column > start) batch.addQuad(part, indoors, lamp, 0);
        start = column + 1;
      }
    }
  }
}
