import type { LayerStyle } from '../map/layer.js';
import { changesOfStyle, restyle } from '../world/snapshot/layer-styles.js';
import type { MergedLayer } from './world-layers.js';

/** What the game has changed of each layer's style, by a key for the layer. */
export type SavedStyles = Record<string, Partial<LayerStyle>>;

/** Keeps the styles that the game has given to layers that are not in the map now. */
export class LayerStyles {
  #kept = new Map<string, Partial<LayerStyle>>();

  /** Call when a layer has joined the map. */
  dress(layer: MergedLayer): void {
    restyle(layer.node, this.#kept.get(keyOf(layer)));
    this.#kept.delete(keyOf(layer));
  }

  /** Call before it leaves. */
  keep(layer: MergedLayer): void {
    const changes = changesOfStyle(layer.node);
    if (changes) this.#kept.set(keyOf(layer), changes);
  }

  save(present: Iterable<MergedLayer>): SavedStyles {
    const styles = new Map(this.#kept);
    for (const layer of present) {
      const changes = changesOfStyle(layer.node);
      if (changes) styles.set(keyOf(layer), changes);
    }
    return Object.fromEntries(styles);
  }

  restore(styles: SavedStyles, present: Iterable<MergedLayer>): void {
    this.#kept = new Map(Object.entries(styles));
    for (const layer of present) this.dress(layer);
  }
}

function keyOf({ family, signature, stays }: MergedLayer): string {
  return stays ? family : `${family} ${signature}`;
}
