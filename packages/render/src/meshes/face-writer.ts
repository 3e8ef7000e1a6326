import type { Grid, Point } from '@tileprism/core';
import type { Wall } from '../layers/prisms.js';
import { OUTWARD, SIDES } from '../maths/box.js';
import { clamp } from '../maths/vectors.js';
import type { CellRegion } from '../textures/cell-atlas.js';
import { type FaceBuffer, FaceDraft, FaceKind } from './face-buffer.js';

/** The heights of a terrain that is drawn coarser in the distance, and that carries what stands on it up and down. */
export interface TerrainLevels {
  /** The height of the column of a level that lies over a cell. Level 0 is the cell's own. */
  heightOver(level: number, column: number, row: number): number;
}

/** A wall repeats its art once for each cell of height, and past this many times stretches it instead. */
const MOST_COURSES = 64;
/** In cells. */
const NOISE = 1e-6;

/** Turns the tops and walls of one cell at a time into faces. Points are in cells from its north-west corner. */
export class FaceWriter {
  readonly draft = new FaceDraft();
  /**
   * The solid in hand. Its top is at `top` in the cell's corner, and rises by `perX` and `perY` across the cell. The art
   * of its walls repeats upwards and downwards from `base`.
   */
  readonly solid = { bottom: 0, top: 0, perX: 0, perY: 0, base: 0 };
  readonly #grid: Grid;
  readonly #terrain: TerrainLevels | undefined;
  readonly #out: FaceBuffer;
  /** The course of the wall in hand: where its art begins and how tall that is, and the shares of its length to add. */
  readonly #course = { floor: 0, height: 0, start: 0, end: 0 };

  constructor(grid: Grid, terrain: TerrainLevels | undefined, out: FaceBuffer) {
    this.#grid = grid;
    this.#terrain = terrain;
    this.#out = out;
  }

  /** Gives the faces that follow to a cell, whose ground a terrain may carry up and down. */
  moveTo(column: number, row: number): void {
    const { draft } = this;
    const terrain = this.#terrain;
    draft.column = column;
    draft.row = row;
    if (!terrain) return;
    for (let level = 0; level < draft.lifts.length; level++) {
      draft.lifts[level] = terrain.heightOver(level + 1, column, row) - terrain.heightOver(level, column, row);
    }
  }

  /** Unless a terrain is level around them, two neighbours on it move apart in the distance. */
  movesWithNeighbour(side: number): boolean {
    const { column, row, lifts } = this.draft;
    const { x, y } = OUTWARD[SIDES[side]!];
    const terrain = this.#terrain;
    if (!terrain) return true;
    const ground = terrain.heightOver(0, column, row);
    for (let level = 0; level <= lifts.length; level++) {
      const isLevel = terrain.heightOver(level, column, row) === ground;
      if (!isLevel || terrain.heightOver(level, column + x, row + y) !== ground) return false;
    }
    return true;
  }

  /** Adds a convex, clockwise polygon of the solid's top. */
  addTop(kind: number, polygon: readonly Point[], art: CellRegion): void {
    const { normal } = this.draft;
    const east = this.solid.perX / this.#grid.cellWidth;
    const south = this.solid.perY / this.#grid.cellHeight;
    normal[2] = 1 / Math.sqrt(1 + east * east + south * south);
    normal[0] = 0 - east * normal[2];
    normal[1] = 0 - south * normal[2];
    this.#addFan(kind, polygon, art);
  }

  /** Adds the same at the solid's bottom, to be seen from below. */
  addUnderside(kind: number, polygon: readonly Point[], art: CellRegion): void {
    const { normal } = this.draft;
    normal[0] = normal[1] = 0;
    normal[2] = -1;
    this.#addFan(kind, polygon, art);
  }

  /** Adds a face for each course of one of the solid's walls. Those below its base are ground. */
  addWall(kind: number, wall: Wall, art: CellRegion): void {
    const { from, to } = wall;
    const { bottom, top, perX, perY, base } = this.solid;
    const left = top + perX * from.x + perY * from.y;
    const right = top + perX * to.x + perY * to.y;
    const highest = Math.max(left, right);
    if (highest <= bottom) return;
    const { cellWidth, cellHeight } = this.#grid;
    const { draft } = this;
    const alongX = (to.x - from.x) * cellWidth;
    const alongY = (to.y - from.y) * cellHeight;
    const length = Math.sqrt(alongX * alongX + alongY * alongY);
    draft.normal[0] = -alongY / length;
    draft.normal[1] = alongX / length;
    draft.normal[2] = 0;
    draft.floor = bottom;
    const course = this.#course;
    const height = (course.height = Math.max(cellHeight, (highest - bottom) / MOST_COURSES));
    for (let index = Math.floor((bottom - base) / height); base + index * height < highest; index++) {
      const floor = (course.floor = base + index * height);
      draft.kind = index < 0 ? FaceKind.ground : kind;
      // A sloping top leaves a part of the course whole, and cuts a wedge from the part next to that.
      const low = left === right ? 0 : clamp((Math.max(floor, bottom) - left) / (right - left), 0, 1);
      const high = left === right ? 0 : clamp((floor + height - left) / (right - left), 0, 1);
      course.start = Math.min(low, high);
      course.end = Math.max(low, high);
      this.#addCourse(wall, art);
      course.start = left > right ? 0 : high;
      course.end = left > right ? high : 1;
      this.#addCourse(wall, art);
    }
  }

  #addCourse({ from, to }: Wall, art: CellRegion): void {
    const { floor, height, start, end } = this.#course;
    if (end - start < NOISE) return;
    const { bottom, top, perX, perY } = this.solid;
    const { corners, normal } = this.draft;
    const foot = Math.max(floor, bottom);
    for (let at = 0; at < 20; at += 5) {
      const share = at === 5 || at === 10 ? end : start;
      const x = (corners[at] = share === 1 ? to.x : from.x + (to.x - from.x) * share);
      const y = (corners[at + 1] = share === 1 ? to.y : from.y + (to.y - from.y) * share);
      const z = (corners[at + 2] = at < 10 ? clamp(top + perX * x + perY * y, foot, floor + height) : foot);
      // The art runs from left to right along the axis that the wall follows most.
      const isAlongX = Math.abs(normal[1]!) >= Math.abs(normal[0]!);
      corners[at + 3] = isAlongX ? (normal[1]! > 0 ? x : 1 - x) : normal[0]! < 0 ? y : 1 - y;
      corners[at + 4] = 1 - (z - floor) / height;
    }
    // A triangle must repeat its last corner, as the first three say which way it faces.
    if (corners[7]! - foot < NOISE && corners[2]! > corners[7]!) corners.copyWithin(10, 15, 20);
    this.#out.add(this.draft, art);
  }

  #addFan(kind: number, polygon: readonly Point[], art: CellRegion): void {
    const { draft } = this;
    const { corners, normal } = draft;
    const { bottom, top, perX, perY } = this.solid;
    const last = polygon.length - 1;
    const looksUp = normal[2]! > 0;
    draft.kind = kind;
    draft.floor = Infinity;
    for (let skipped = 0; skipped + 2 <= last; skipped += 2) {
      for (let corner = 0, at = 0; corner < 4; corner++, at += 5) {
        const index = corner === 0 ? 0 : Math.min(skipped + corner, last);
        const { x, y } = polygon[looksUp ? index : last - index]!;
        corners[at] = corners[at + 3] = x;
        corners[at + 1] = corners[at + 4] = y;
        corners[at + 2] = looksUp ? top + perX * x + perY * y : bottom;
      }
      this.#out.add(draft, art);
    }
  }
}

/** Whether a wall lies on one side of its cell. */
export function liesAlong({ from, to }: Wall, side: number): boolean {
  const { x, y } = OUTWARD[SIDES[side]!];
  const edge = Math.max(x + y, 0);
  return Math.min(from.x * x + from.y * y, to.x * x + to.y * y) > edge - NOISE;
}
