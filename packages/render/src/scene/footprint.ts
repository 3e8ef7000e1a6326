import type { Point, TileMap } from '@tileprism/core';
import type { Lens } from '../optics/lens.js';
import { ParallelLens } from '../optics/parallel-lens.js';
import { topOf } from './columns.js';
import type { Figure } from './figure.js';

/** In world pixels: boxes that overlap by less only touch. */
export const TOUCHING = 1 / 64;

/** Whether a lens sees boxes from a corner, as an isometric one does: a top and two sides. */
export function seesCorners(lens: Lens): lens is ParallelLens {
  return lens instanceof ParallelLens && !lens.overhead && lens.towardsEye.x !== 0 && lens.towardsEye.y !== 0;
}

/**
 * The ground under a figure, seen from a corner. The world's axes are mirrored as needed so that both grow towards the
 * eye, which makes all four corners alike. Each axis then has a wing: the part of a picture that reaches past the
 * footprint's corner which is nearest on that axis and farthest on the other.
 */
export class Footprint {
  farX = 0;
  farY = 0;
  nearX = 0;
  nearY = 0;
  z = 0;
  /** How far each wing is from a wall behind it and from one in front, once `findWalls` has looked. */
  readonly wingX = { behind: Infinity, ahead: Infinity };
  readonly wingY = { behind: Infinity, ahead: Infinity };
  /** How far to look for walls, in world pixels. */
  span = 0;
  #signX = 1;
  #signY = 1;

  set(figure: Figure, towardsEye: Point): this {
    this.#signX = towardsEye.x;
    this.#signY = towardsEye.y;
    this.farX = figure.x * towardsEye.x - figure.width / 2;
    this.farY = figure.y * towardsEye.y - figure.height / 2;
    this.nearX = this.farX + figure.width;
    this.nearY = this.farY + figure.height;
    this.z = figure.z;
    return this;
  }

  /** The top of a cell of the mirrored world. */
  heightAt(map: TileMap, column: number, row: number): number {
    return topOf(map, this.#signX > 0 ? column : ~column, this.#signY > 0 ? row : ~row);
  }

  /** Whether that rises above the figure's feet. */
  isWall(map: TileMap, column: number, row: number): boolean {
    return this.heightAt(map, column, row) > this.z + TOUCHING;
  }

  findWalls(map: TileMap): void {
    const { cellWidth, cellHeight } = map.grid;
    const { wingX, wingY, span } = this;
    const firstColumn = Math.floor((this.farX + TOUCHING) / cellWidth) | 0;
    const lastColumn = Math.floor((this.nearX - TOUCHING) / cellWidth) | 0;
    const firstRow = Math.floor((this.farY + TOUCHING) / cellHeight) | 0;
    const lastRow = Math.floor((this.nearY - TOUCHING) / cellHeight) | 0;
    wingX.behind = wingX.ahead = wingY.behind = wingY.ahead = Infinity;
    // Each loop comes inwards, so that the nearest wall counts.
    for (let row = Math.floor((this.farY - span) / cellHeight) | 0; row < firstRow; row++) {
      if (this.isWall(map, lastColumn, row)) wingX.behind = this.farY - (row + 1) * cellHeight;
    }
    for (let column = Math.floor((this.nearX + span) / cellWidth) | 0; column > lastColumn; column--) {
      if (this.isWall(map, column, firstRow)) wingX.ahead = column * cellWidth - this.nearX;
    }
    for (let column = Math.floor((this.farX - span) / cellWidth) | 0; column < firstColumn; column++) {
      if (this.isWall(map, column, lastRow)) wingY.behind = this.farX - (column + 1) * cellWidth;
    }
    for (let row = Math.floor((this.nearY + span) / cellHeight) | 0; row > lastRow; row--) {
      if (this.isWall(map, firstColumn, row)) wingY.ahead = row * cellHeight - this.nearY;
    }
  }
}
