import type { TileMap } from '@tileprism/core';
import { geometryOf } from '@tileprism/core/internal';
import { createBox } from '../optics/faces.js';
import { type Lens, projectLevel } from '../optics/lens.js';
import { Quad } from '../optics/quad.js';
import { sheetBox } from './sheets.js';
import { type Figure, actorBox } from './figure.js';

const quad = new Quad();
const box = createBox();

/** The rectangle that holds something's picture, through a lens without perspective. */
export class ScreenArea {
  left = 0;
  top = 0;
  right = 0;
  bottom = 0;

  get size(): number {
    return (this.right - this.left) * (this.bottom - this.top);
  }

  /** The size of what it shares with another. */
  shared(other: ScreenArea): number {
    const width = Math.min(this.right, other.right) - Math.max(this.left, other.left);
    return Math.max(width, 0) * Math.max(Math.min(this.bottom, other.bottom) - Math.max(this.top, other.top), 0);
  }

  set(figure: Figure, lens: Lens, map: TileMap): this {
    this.left = this.top = Infinity;
    this.right = this.bottom = -Infinity;
    if (figure.frame || (figure.layer && !figure.isSheet)) {
      lens.stand(quad, figure, figure.billboard);
      return this.#include();
    }
    if (figure.isSheet) sheetBox(figure, box);
    else actorBox(figure, lens, box);
    if (figure.isBlock) box.top = figure.z + heightOfBlock(figure, map);
    projectLevel(lens, quad, box, box.bottom);
    this.#include();
    projectLevel(lens, quad, box, box.top);
    return this.#include();
  }

  #include(): this {
    const { corners } = quad;
    for (let at = 0; at < 16; at += 4) {
      this.left = Math.min(this.left, corners[at]!);
      this.right = Math.max(this.right, corners[at]!);
      this.top = Math.min(this.top, corners[at + 1]!);
      this.bottom = Math.max(this.bottom, corners[at + 1]!);
    }
    return this;
  }
}

export function heightOfBlock({ x, y }: Figure, map: TileMap): number {
  return geometryOf(map).structureAt(Math.floor(x / map.grid.cellWidth), Math.floor(y / map.grid.cellHeight))
    .blockHeight;
}
