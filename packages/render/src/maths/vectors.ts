import type { Point } from '@tileprism/core';

/** In world pixels: x east, y south, z up. */
export interface WorldPoint extends Point {
  /** The height, in world pixels. */
  readonly z: number;
}

/** The points `origin + t * direction`, with t growing away from the eye. */
export interface Ray {
  /** The point at a `t` of 0. */
  readonly origin: WorldPoint;
  /** The step for each unit of `t`. It need not be of length 1. */
  readonly direction: WorldPoint;
}

/** Drawing reuses its objects from frame to frame, so that it makes no garbage. */
export type Writable<Value> = { -readonly [Key in keyof Value]: Value[Key] };

/**
 * A point to write into again and again. An object literal would share its hidden class with every other `{ x, y }` in
 * the program, and V8 allocates each number stored in that once any of them has held something else.
 */
export class ScratchPoint {
  x = 0;
  y = 0;
}

export function pointAlong({ origin, direction }: Ray, t: number): WorldPoint {
  return { x: origin.x + direction.x * t, y: origin.y + direction.y * t, z: origin.z + direction.z * t };
}

/** Where a ray meets the level plane at a height. */
export function pointAtHeight(ray: Ray, z: number): WorldPoint {
  return { ...pointAlong(ray, (z - ray.origin.z) / ray.direction.z), z };
}

export function clamp(value: number, least: number, most: number): number {
  return Math.min(Math.max(value, least), most);
}
