import type { TileLayer, TileMap } from '@tileprism/core';
import { geometryOf } from '@tileprism/core/internal';
import { hasParallax } from '../scene/tile-roles.js';

/** The layers that matter to light, so that no other is ever scanned. */
export class LitLayers {
  withLamps: TileLayer[] = [];
  withCeilings: TileLayer[] = [];
  /** The largest radius of a tile's lamp. */
  radius = 0;
  readonly #map: TileMap;
  /** Edits only add kinds of tile, so their count says whether the rest is up to date. */
  #kinds = 0;

  constructor(map: TileMap) {
    this.#map = map;
  }

  update(): void {
    const map = this.#map;
    const geometry = geometryOf(map);
    let kinds = 0;
    for (const layer of map.tileLayers) kinds += geometry.contentsOf(layer).ids.size;
    if (kinds === this.#kinds) return;
    this.#kinds = kinds;
    this.withLamps = [];
    this.withCeilings = [];
    for (const layer of map.tileLayers) {
      if (hasParallax(layer)) continue;
      const { hasLamps, hasCeilings, lampRadius } = geometry.contentsOf(layer);
      if (hasLamps) this.withLamps.push(layer);
      if (hasCeilings) this.withCeilings.push(layer);
      this.radius = Math.max(this.radius, lampRadius);
    }
  }
}
