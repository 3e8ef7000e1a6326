import type { TileLayer, TileMap } from '@tileprism/core';
import { surveyOf } from '../scene/survey.js';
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
    let kinds = 0;
    for (const layer of map.tileLayers) kinds += surveyOf(map, layer).ids.size;
    if (kinds === this.#kinds) return;
    this.#kinds = kinds;
    this.withLamps = [];
    this.withCeilings = [];
    for (const layer of map.tileLayers) {
      if (hasParallax(layer)) continue;
      const traits = Array.from(surveyOf(map, layer).ids, (id) => map.traitsOfTile(layer, id));
      if (traits.some(({ light }) => light)) this.withLamps.push(layer);
      if (traits.some(({ form }) => form === 'ceiling')) this.withCeilings.push(layer);
      for (const { light } of traits) this.radius = Math.max(this.radius, light?.radius ?? 0);
    }
  }
}
