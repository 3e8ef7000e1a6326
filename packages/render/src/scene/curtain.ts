import type { TileMap } from '@tileprism/core';
import type { ParallelLens } from '../optics/parallel-lens.js';
import { Quad } from '../optics/quad.js';
import type { Figure } from './figure.js';
import { Footprint, TOUCHING } from './footprint.js';

/** Each wing has its corner, two bends and its end. */
const POINTS = 8;

/**
 * Gives a picture its depth among blocks that are seen from a corner. The picture hangs like a curtain from one side
 * corner of its footprint to the other. What is wider than that goes straight on, until it meets a wall and follows it.
 */
export class Curtain {
  /** The upright rectangles of the screen into which the picture is cut. Only the first `count` are in use. */
  readonly pieces = Array.from({ length: 2 * (POINTS - 1) }, () => new Quad());
  count = 0;
  readonly #map: TileMap;
  readonly #ground = new Footprint();
  readonly #probe = new Quad();
  /** Its line on the ground in the footprint's axes, and then each point's screen x and depth. */
  readonly #line = new Float64Array(2 * POINTS);
  /** The height of what the figure stands on, and the depth of that level as a plane over the screen. */
  readonly #floor = { z: 0, depth: 0, perX: 0, perY: 0 };

  constructor(map: TileMap) {
    this.#map = map;
  }

  /** Cuts a figure's picture into pieces. False if it has the right depth as it is. */
  hang(lens: ParallelLens, figure: Figure, picture: Quad): boolean {
    if (figure.lying || figure.revealed || figure.billboard.rotation !== 0) return false;
    const ground = this.#ground.set(figure, lens.towardsEye);
    const { wingX, wingY } = ground;
    const { billboard } = figure;
    const hasMoved = this.#settle();
    ground.span = ((Math.abs(billboard.x) + billboard.width) * lens.zoom) / lens.leastStep;
    ground.findWalls(this.#map);
    const isClear = Math.min(wingX.behind, wingX.ahead, wingY.behind, wingY.ahead) === Infinity;
    if (isClear && !hasMoved && figure.width === figure.height && !this.#isOnFace()) return false;
    this.#trace(lens);
    if (this.#isOnFace()) this.#measureFloor(lens, figure);
    this.#cut(picture);
    return true;
  }

  /** The lowest ground is no face, and hides nothing. */
  #isOnFace(): boolean {
    return this.#floor.z > this.#map.elevation.lowest;
  }

  /** Finds the floor, and steps out to the front of any block whose middle the figure is past, as a torch on a wall is. */
  #settle(): boolean {
    const map = this.#map;
    const ground = this.#ground;
    const { cellWidth, cellHeight } = map.grid;
    const lastColumn = Math.floor((ground.nearX - TOUCHING) / cellWidth) | 0;
    const lastRow = Math.floor((ground.nearY - TOUCHING) / cellHeight) | 0;
    const middle = (ground.farX + ground.nearX + ground.farY + ground.nearY) / 2;
    let stepX = 0;
    let stepY = 0;
    this.#floor.z = map.elevation.lowest;
    for (let row = Math.floor((ground.farY + TOUCHING) / cellHeight) | 0; row <= lastRow; row++) {
      for (let column = Math.floor((ground.farX + TOUCHING) / cellWidth) | 0; column <= lastColumn; column++) {
        const height = ground.heightAt(map, column, row);
        if (height <= ground.z + TOUCHING) {
          this.#floor.z = Math.max(this.#floor.z, height);
        } else if ((column + 0.5) * cellWidth + (row + 0.5) * cellHeight <= middle + TOUCHING) {
          const outX = (column + 1) * cellWidth - ground.farX;
          const outY = (row + 1) * cellHeight - ground.farY;
          const isOpenX = !ground.isWall(map, column + 1, row);
          if (isOpenX === !ground.isWall(map, column, row + 1) ? outX < outY : isOpenX) stepX = Math.max(stepX, outX);
          else stepY = Math.max(stepY, outY);
        }
      }
    }
    ground.farX += stepX;
    ground.nearX += stepX;
    ground.farY += stepY;
    ground.nearY += stepY;
    return stepX + stepY > 0;
  }

  /** Lays the line from the end of one wing to the end of the other, and projects it. */
  #trace(lens: ParallelLens): void {
    const line = this.#line;
    const { farX, farY, nearX, nearY, wingX, wingY, span } = this.#ground;
    // It keeps this clear of the walls that it follows, or rounding would decide which of the two shows.
    const clearance = Math.min(0.25 + 0.25 / lens.zoom, (nearX - farX) / 2.5, (nearY - farY) / 2.5);
    const length = 2 * span + this.#map.grid.cellWidth + this.#map.grid.cellHeight + nearX - farX + nearY - farY;
    for (let side = 0; side < 2; side++) {
      const wing = side === 0 ? wingY : wingX;
      const ahead = Math.min(Math.max(wing.ahead, 0), length);
      const behind = Math.min(Math.max(wing.behind, 0), ahead);
      for (let point = 0; point < POINTS / 2; point++) {
        const back = (point === 0 ? 0 : point < 3 ? behind : behind + length) - clearance;
        const forth = (point === 0 ? 0 : point === 1 ? behind : ahead) - clearance;
        const at = 2 * (side === 0 ? POINTS / 2 - 1 - point : POINTS / 2 + point);
        line[at] = side === 0 ? farX - back : nearX + forth;
        line[at + 1] = side === 0 ? nearY + forth : farY - back;
      }
    }
    const { towardsEye } = lens;
    for (let at = 0; at < 2 * POINTS; at += 2) {
      lens.project(this.#probe, 0, line[at]! * towardsEye.x, line[at + 1]! * towardsEye.y, 0);
      line[at] = this.#probe.corners[0]!;
      line[at + 1] = this.#probe.corners[2]!;
    }
  }

  #measureFloor(lens: ParallelLens, { x, y }: Figure): void {
    const floor = this.#floor;
    const c = this.#probe.corners;
    const z = floor.z + 0.25 + 0.25 / lens.zoom;
    lens.project(this.#probe, 0, x, y, z);
    lens.project(this.#probe, 1, x + 1, y, z);
    lens.project(this.#probe, 2, x, y + 1, z);
    for (let at = 4; at < 12; at++) c[at]! -= c[at & 3]!;
    const determinant = c[4]! * c[9]! - c[5]! * c[8]!;
    floor.perX = (c[6]! * c[9]! - c[5]! * c[10]!) / determinant;
    floor.perY = (c[4]! * c[10]! - c[6]! * c[8]!) / determinant;
    floor.depth = c[2]! - floor.perX * c[0]! - floor.perY * c[1]!;
  }

  /** What would hang below the floor lies on it instead. */
  #cut({ corners }: Quad): void {
    const line = this.#line;
    const floor = this.#floor;
    const top = corners[1]!;
    const bottom = corners[9]!;
    this.count = 0;
    for (let at = 0; at + 2 < 2 * POINTS; at += 2) {
      const left = Math.max(Math.min(line[at]!, line[at + 2]!), corners[0]!);
      const right = Math.min(Math.max(line[at]!, line[at + 2]!), corners[4]!);
      if (right <= left) continue;
      const slope = (line[at + 3]! - line[at + 1]!) / (line[at + 2]! - line[at]!);
      const leftDepth = line[at + 1]! + slope * (left - line[at]!);
      const rightDepth = line[at + 1]! + slope * (right - line[at]!);
      const leftHem = (leftDepth - floor.depth - floor.perX * left) / floor.perY;
      const rightHem = (rightDepth - floor.depth - floor.perX * right) / floor.perY;
      const hem = this.#isOnFace() ? Math.min(Math.max(Math.min(leftHem, rightHem), top), bottom) : bottom;
      for (let part = hem > top ? 0 : 1; part < (hem < bottom ? 2 : 1); part++) {
        const piece = this.pieces[this.count++]!.corners;
        for (let corner = 0; corner < 4; corner++) {
          const isRight = corner === 1 || corner === 2;
          const x = isRight ? right : left;
          const y = corner < 2 ? (part === 0 ? top : hem) : part === 0 ? hem : bottom;
          const depth = isRight ? rightDepth : leftDepth;
          piece[4 * corner] = x;
          piece[4 * corner + 1] = y;
          piece[4 * corner + 2] = part === 0 ? depth : Math.min(depth, floor.depth + floor.perX * x + floor.perY * y);
          piece[4 * corner + 3] = 1;
        }
      }
    }
  }
}
