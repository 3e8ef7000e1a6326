import type { Point } from '@tileprism/core';
import type { CellTops } from '../layers/heights.js';
import type { Sprite } from './sprite.js';

/** In world pixels: boxes that overlap by less only touch. */
export const TOUCHING = 1 / 64;

/**
 * The ground under a sprite, seen from a corner as a diamond. The world's axes are mirrored as needed so that both grow
 * towards the eye, which makes all four turns of the view alike. A picture that is wider than the diamond overhangs its
 * two side corners: `overhangX` is the side that is nearest along x, and `overhangY` the other.
 */
export class Footprint {
  farX = 0;
  farY = 0;
  nearX = 0;
  nearY = 0;
  z = 0;
  /** How far each overhang is from a wall behind it and from one in front, once `findWalls` has looked. */
  readonly overhangX = { behind: Infinity, ahead: Infinity };
  readonly overhangY = { behind: Infinity, ahead: Infinity };
  /** How far to look for walls, in world pixels. */
  span = 0;
  #signX = 1;
  #signY = 1;

  set(sprite: Sprite, towardsEye: Point): this {
    this.#signX = towardsEye.x;
    this.#signY = towardsEye.y;
    this.farX = sprite.x * towardsEye.x - sprite.width / 2;
    this.farY = sprite.y * towardsEye.y - sprite.height / 2;
    this.nearX = this.farX + sprite.width;
    this.nearY = this.farY + sprite.height;
    this.z = sprite.z + sprite.sunk;
    return this;
  }

  /** The top of a cell of the mirrored world, on the sprite's own storey. */
  heightAt(heights: CellTops, column: number, row: number): number {
    const ownColumn = this.#signX > 0 ? column : ~column;
    const ownRow = this.#signY > 0 ? row : ~row;
    const top = heights.topAt(ownColumn, ownRow);
    return heights.storeys?.exist ? Math.max(top, heights.storeys.topFrom(ownColumn, ownRow, this)) : top;
  }

  /** Whether that rises above the sprite's feet. */
  isWall(heights: CellTops, column: number, row: number): boolean {
    return this.heightAt(heights, column, row) > this.z + TOUCHING;
  }

  findWalls(heights: CellTops): void {
    const { cellWidth, cellHeight } = heights.map.grid;
    const { overhangX, overhangY, span } = this;
    const firstColumn = Math.floor((this.farX + TOUCHING) / cellWidth) | 0;
    const lastColumn = Math.floor((this.nearX - TOUCHING) / cellWidth) | 0;
    const firstRow = Math.floor((this.farY + TOUCHING) / cellHeight) | 0;
    const lastRow = Math.floor((this.nearY - TOUCHING) / cellHeight) | 0;
    overhangX.behind = overhangX.ahead = overhangY.behind = overhangY.ahead = Infinity;
    // Each loop comes inwards, so that the nearest wall counts.
    for (let row = Math.floor((this.farY - span) / cellHeight) | 0; row < firstRow; row++) {
      if (this.isWall(heights, lastColumn, row)) overhangX.behind = this.farY - (row + 1) * cellHeight;
    }
    for (let column = Math.floor((this.nearX + span) / cellWidth) | 0; column > lastColumn; column--) {
      if (this.isWall(heights, column, firstRow)) overhangX.ahead = column * cellWidth - this.nearX;
    }
    for (let column = Math.floor((this.farX - span) / cellWidth) | 0; column < firstColumn; column++) {
      if (this.isWall(heights, column, lastRow)) overhangY.behind = this.farX - (column + 1) * cellWidth;
    }
    for (let row = Math.floor((this.nearY + span) / cellHeight) | 0; row > lastRow; row--) {
      if (this.isWall(heights, firstColumn, row)) overhangY.ahead = row * cellHeight - this.nearY;
    }
  }
}
