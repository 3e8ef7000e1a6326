import type { Ray } from './eyes.js';
import type { Surface } from './surfaces.js';
import { type Vector, along, dot } from './vectors.js';

export interface Hit {
  readonly surface: Surface;
  readonly colour: number;
  readonly distance: number;
  readonly point: Vector;
  /** Which of its two sides the ray met. */
  readonly isBack: boolean;
}

/** As a share of a surface. It keeps a ray from slipping between two that abut. */
const OVERLAP = 1e-9;

/** Tries every surface and keeps the nearest. */
export function trace(surfaces: readonly Surface[], ray: Ray): Hit | undefined {
  let nearest: Hit | undefined;
  for (const surface of surfaces) {
    const isBack = dot(ray.direction, surface.normal) > 0;
    if (isBack && surface.isOneSided) continue;
    const { distance, u, v } = surface.locate(ray);
    const colour = distance > 0 && isWithin(u, v) ? surface.art(u, v) : undefined;
    if (colour === undefined || distance >= (nearest?.distance ?? Infinity)) continue;
    nearest = { surface, colour, distance, point: along(ray.origin, ray.direction, distance), isBack };
  }
  return nearest;
}

export function isWithin(u: number, v: number, margin = OVERLAP): boolean {
  return Math.max(Math.abs(u - 0.5), Math.abs(v - 0.5)) <= 0.5 + margin;
}
