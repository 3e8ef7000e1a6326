import type { TileLayer, TileMap } from '@tileprism/core';
import { geometryOf } from '@tileprism/core/internal';

/** The tile layers that have lamps or ceilings, so that light never scans the others. */
export class LitLayers {
  withLamps: TileLayer[] = [];
  withCeilings: TileLayer[] = [];
  /** The largest radius of a tile's lamp. */
  radius = 0;
  readonly #map: TileMap;
  /** How many distinct tiles the layers have used. Edits never lower this, so the lists are current while it holds. */
  #tileCount = 0;
  #layers: readonly TileLayer[] = [];

  constructor(map: TileMap) {
    this.#map = map;
  }

  update(): void {
    const { tileLayers } = this.#map;
    const geometry = geometryOf(this.#map);
    let tileCount = 0;
    for (let index = 0; index < tileLayers.length; index++)
      tileCount += geometry.contentsOf(tileLayers[index]!).ids.size;
    if (tileCount === this.#tileCount && tileLayers === this.#layers) return;
    this.#layers = tileLayers;
    this.#tileCount = tileCount;
    this.withLamps = [];
    this.withCeilings = [];
    for (const layer of tileLayers) {
      // A layer with parallax is a backdrop, and has no place in the world.
      const { x, y } = layer.effective.parallax;
      if (x !== 1 || y !== 1) continue;
      const { hasLamps, hasCeilings, lampRadius } = geometry.contentsOf(layer);
      if (hasLamps) this.withLamps.push(layer);
      if (hasCeilings) this.withCeilings.push(layer);
      this.radius = Math.max(this.radius, lampRadius);
    }
  }
}
