import type { Geometry } from 'pixi.js';

/** Pixi unloads geometry that has been idle for a minute, and the next switch of view would have to upload it again. */
export function keepLoaded(geometry: Geometry): Geometry {
  for (const resource of [geometry, ...geometry.buffers]) resource.autoGarbageCollect = false;
  return geometry;
}
