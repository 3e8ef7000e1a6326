import { type BaseLayer, type LayerStyle, firstStyleOf } from '../../map/layer.js';
import type { SavedStyle } from './model/format.js';

export function saveStyles(layers: readonly BaseLayer[]): SavedStyle[] {
  return layers.flatMap((layer, index) => {
    const changes = changesOfStyle(layer);
    return changes ? { layer: index, ...changes } : [];
  });
}

/** Gives the layers these changes of style, and takes back all others. */
export function writeStyles(layers: readonly BaseLayer[], styles: readonly SavedStyle[]): void {
  const byIndex = new Map(styles.map((style) => [style.layer, style]));
  for (const [index, layer] of layers.entries()) restyle(layer, byIndex.get(index));
}

/** Only what the game has changed is saved, so that an updated map's other values show. */
export function changesOfStyle(layer: BaseLayer): Partial<LayerStyle> | undefined {
  const { visible, opacity, tint, blendMode } = layer;
  const first = firstStyleOf(layer);
  const changes = {
    ...(visible !== first.visible && { visible }),
    ...(opacity !== first.opacity && { opacity }),
    ...((tint.rgb !== first.tint.rgb || tint.alpha !== first.tint.alpha) && { tint: { ...tint } }),
    ...(blendMode !== first.blendMode && { blendMode }),
  };
  return Object.keys(changes).length > 0 ? changes : undefined;
}

/** Gives a layer its first style, with these changes. */
export function restyle(layer: BaseLayer, changes: Partial<LayerStyle> = {}): void {
  const first = firstStyleOf(layer);
  layer.visible = changes.visible ?? first.visible;
  layer.opacity = changes.opacity ?? first.opacity;
  layer.tint = changes.tint ?? first.tint;
  layer.blendMode = changes.blendMode ?? first.blendMode;
}
