import type { Layer, TileLayer, TileMap } from '@tileprism/core';
import { surveyOf } from './survey.js';
import { type TileRole, hasParallax } from './tile-roles.js';

/** Tells the layers that depict the world from those that only mean something in the editor's picture. */
export class Scenery {
  readonly #map: TileMap;
  readonly #isSeeThrough: (id: number) => boolean;

  /** @internal `isSeeThrough` says whether a tile's art is mostly translucent. */
  constructor(map: TileMap, isSeeThrough: (id: number) => boolean) {
    this.#map = map;
    this.#isSeeThrough = isSeeThrough;
  }

  /** @internal Whether a layer is all marks, or is solid and see-through, as collisions drawn over art are. */
  isMarker(layer: Layer): boolean {
    if (layer.kind !== 'tiles') return false;
    const { ids, roles, isSolid } = surveyOf(this.#map, layer);
    if (!isSolid || roles.size === 0) return roles.size === 0 && ids.size > 0;
    return layer.effective.opacity < 1 || (ids.size > 0 && [...ids].every(this.#isSeeThrough));
  }

  /** Whether a layer has a place in the world: it is visible, is no marker, and scrolls with the map. */
  includes(layer: Layer): boolean {
    return layer.effective.visible && !hasParallax(layer) && !this.isMarker(layer);
  }

  /** The layers that make up the ground and dress the blocks. */
  groundLayers(): TileLayer[] {
    return this.#layersWith('surface');
  }

  /** The layers that have ceiling tiles. */
  ceilingLayers(): TileLayer[] {
    return this.#layersWith('ceiling');
  }

  #layersWith(role: TileRole): TileLayer[] {
    return this.#map.tileLayers.filter((layer) => surveyOf(this.#map, layer).roles.has(role) && this.includes(layer));
  }
}
