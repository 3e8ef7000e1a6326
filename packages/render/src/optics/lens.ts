import type { Point, Rect } from '@tileprism/core';
import { Quad } from './quad.js';

/** In world pixels: x east, y south, z up. */
export interface WorldPoint extends Point {
  readonly z: number;
}

/** The size of a view, in CSS pixels. */
export interface ViewSize {
  readonly width: number;
  readonly height: number;
  /** Device pixels to a CSS pixel. */
  readonly resolution: number;
}

/** The points `origin + t * direction`, with t growing away from the eye. */
export interface Ray {
  readonly origin: WorldPoint;
  readonly direction: WorldPoint;
}

/** Where something stands: the middle of the ground it covers. */
export interface Footing extends WorldPoint {
  /** From the middle to the southern edge of that ground. */
  readonly reach: number;
}

/** A picture that faces the eye, measured from the feet, y down. */
export interface Billboard extends Rect {
  /** Radians, clockwise about the feet. */
  readonly rotation: number;
  /** World pixels to one of the picture's. Views that draw art at its own size ignore it. */
  readonly worldScale: number;
}

/**
 * The maths between the world and the screen. The methods that take a quad write into it and allocate nothing.
 * Programs may implement it, so whatever it gains is optional.
 */
export interface Lens {
  readonly screen: ViewSize;
  /** Whether the eye looks straight down, and so sees the sides of nothing. */
  readonly overhead: boolean;
  /** Whether it shows all ground level, as an editor does. Heights then count from the ground. */
  readonly flattens?: boolean;
  /** Sets one corner of `quad` to a point of the world. */
  project(quad: Quad, corner: number, x: number, y: number, z: number): void;
  /** @internal Projects all four corners, which hold points of the world. V8 may allocate for each number given to `project`. */
  projectCorners?(quad: Quad): void;
  /**
   * Says that `quad` belongs to something standing at x, y, or without them to the ground. A lens that keeps
   * painter's order gives the whole quad the depth of that place.
   */
  rank(quad: Quad, x?: number, y?: number): void;
  /** Sets `quad` to a billboard. False if it is behind the eye. */
  stand(quad: Quad, footing: Footing, billboard: Billboard): boolean;
  /** Things are drawn from the largest distance to the smallest. */
  distanceTo(footing: Footing): number;
  /** The angle on screen (0 right, π/2 towards the viewer) in which something with this heading faces. */
  facing(footing: Footing, heading: number): number;
  /** @internal Whether something is within the range of a lens that has one. */
  reaches?(footing: Footing): boolean;
  ray(screenX: number, screenY: number): Ray;
  /** A rectangle of the world, in pixels, that holds all the visible ground. */
  footprint(): Rect;
}

/** Where a point is on screen, or `null` behind the eye. */
export function worldToScreen(lens: Lens, point: WorldPoint): Point | null {
  const quad = new Quad();
  lens.project(quad, 0, point.x, point.y, point.z);
  const [x = 0, y = 0, , w = 0] = quad.corners;
  return w > 0 ? { x: x / w, y: y / w } : null;
}

/** Sets `quad` to a level rectangle of the world. */
export function projectLevel(lens: Lens, quad: Quad, rect: Rect, z: number): void {
  const { corners } = quad;
  corners[0] = corners[12] = rect.x;
  corners[4] = corners[8] = rect.x + rect.width;
  corners[1] = corners[5] = rect.y;
  corners[9] = corners[13] = rect.y + rect.height;
  corners[2] = corners[6] = corners[10] = corners[14] = z;
  projectCorners(lens, quad);
}

/** Projects a quad whose corners hold the x, y and z of points of the world. */
export function projectCorners(lens: Lens, quad: Quad): void {
  if (lens.projectCorners) return lens.projectCorners(quad);
  const { corners } = quad;
  for (let at = 0; at < 16; at += 4) lens.project(quad, at / 4, corners[at]!, corners[at + 1]!, corners[at + 2]!);
}

/** Sets `quad` to a billboard whose feet are at a point of the screen, with w = 1 and no depth. */
export function spreadBillboard(quad: Quad, billboard: Billboard, feetX: number, feetY: number, scale: number): void {
  const cos = Math.cos(billboard.rotation) * scale;
  const sin = Math.sin(billboard.rotation) * scale;
  for (let corner = 0; corner < 4; corner++) {
    const x = billboard.x + (corner === 1 || corner === 2 ? billboard.width : 0);
    const y = billboard.y + (corner >= 2 ? billboard.height : 0);
    quad.set(corner, feetX + x * cos - y * sin, feetY + x * sin + y * cos, 0, 1);
  }
}

export function pointAlong({ origin, direction }: Ray, t: number): WorldPoint {
  return { x: origin.x + direction.x * t, y: origin.y + direction.y * t, z: origin.z + direction.z * t };
}
