import type { TileArt } from '../art/tile-art.js';

/**
 * Animates tiles by repainting their place in an atlas when their frame changes. The cost is per kind of tile,
 * however many cells show it, and the shaders need know nothing of it.
 */
export class Animations {
  readonly #art: TileArt;
  readonly #tiles = new Map<number, { frame: number; repaints: (() => void)[] }>();

  constructor(art: TileArt) {
    this.#art = art;
  }

  /** Calls `repaint` whenever the tile shows another frame. Does nothing for a still tile. */
  watch(id: number, repaint: () => void): void {
    if (!this.#art.isAnimated(id)) return;
    const tile = this.#tiles.get(id) ?? { frame: this.#art.frameOf(id), repaints: [] };
    tile.repaints.push(repaint);
    this.#tiles.set(id, tile);
  }

  /** Catches up with the art's time. */
  update(): void {
    for (const [id, tile] of this.#tiles) {
      const frame = this.#art.frameOf(id);
      if (frame !== tile.frame) for (const repaint of tile.repaints) repaint();
      tile.frame = frame;
    }
  }
}
