import type { Eye, Vector } from '../../support/tracer/eyes.js';
import type { Canvas } from '../frames.js';
import { FILLS, TILE, idAt } from '../views/scene.js';

/** Every contender draws these many frames of the same path, however long they take. */
export const FRAMES = 120;
/** The default colour of the fog, and the share of the range at which it begins. */
export const FOG = { colour: 0xcfe6f2, start: 0.25 };

export interface TourOptions {
  readonly contender: 'tileprism' | 'three' | 'three-shader';
  readonly view: 'flat' | 'mode7' | 'raycast';
  readonly cells: number;
  readonly width?: number;
  readonly actors?: number;
}

export interface Pose extends Vector {
  readonly heading: number;
}

/** A land of columns, and a path through it. Lengths are in world pixels. */
export interface Tour {
  readonly range: number;
  heightAt(column: number, row: number): number;
  /** The tiles that a column wears, from the bottom layer up, with 0 for none. */
  tilesAt(column: number, row: number): number[];
  /** Where the camera is. */
  poseAt(frame: number): Pose;
  /** Where that puts the eye. A flat view has none. */
  eyeAt(frame: number): Eye | undefined;
}

/** A renderer with the land loaded. */
export interface Stage extends Canvas {
  look(frame: number): void;
}

export function tilesAt(column: number, row: number): number[] {
  return FILLS.map((_, layer) => idAt(layer, column, row));
}

export function cellOf({ x, y }: Vector): { column: number; row: number } {
  return { column: Math.floor(x / TILE), row: Math.floor(y / TILE) };
}
